// All that a remix has done to one game. It is made with the game and dropped with it, so nothing needs clearing.
namespace pocket.remix {
    export type Change = (session: Session) => void

    /*
     * Each part of the API adds its own hooks when it is first called, so a remix pays in flash only for what it uses.
     * The first two are for every game. The others are only for the one being played, and not for the demo or the self-test.
     */
    export const onNewRules: ((rules: Rules) => void)[] = []
    export const onLevel: Change[] = []
    export const onBegin: Change[] = []
    export const onTick: Change[] = []
    export const onLeave: Change[] = []

    /** These three are set only where they are needed, so that the plain cartridge, and a bare remix, go without their code. */
    export let beforeTitle: Action | undefined
    export let onEvent: ((session: Session, event: Happened, actor?: Actor) => void) | undefined
    export let setUpLevel: Change | undefined

    export class Session implements Mod {
        game: Game = null as never
        /** A player plays it. Otherwise it is the demo's or the self-test's. */
        isPlayed = false

        isHeld = false
        /** Frames until the hold ends by itself, or 0 if it does not. */
        heldFrames = 0
        /** The handler that began the hold. If that is a button's, it can end the hold too. */
        holder: Handler | undefined
        /** The set-up's commands that are not for the demo, until it is known that a player plays. */
        beforePlay: Change[] = []
        /** The level has begun, and READY waits for the handlers of its start. */
        isStarting = false
        startTicks = 0
        /** Won or Lost, once the flourish is over. */
        ending: Phase | undefined
        /** The handlers' notes: what they have been told of, and where Pac was then. */
        levelIsTold = false
        endIsTold = false
        lastCell = NOWHERE

        /** The turns of each event's handler, and the turns that wait for a fiber. */
        turns: Turns[] = []
        due: Turns[] = []
        timers: Timer[] = []
        countdown: Countdown | undefined
        /** The tick of play at which the shield ends. */
        safeUntil = 0
        freezes: Freeze[] = []

        /** The mazes that it plays, once it has some that no other game has. */
        mazes: MazeLoader[] | undefined
        /** The ghosts that were added in this game. They come in each of its levels. */
        ghosts: AddedGhost[] = []
        /** The added ghost that picked its target last, or joined last. */
        addedGhost: Actor | undefined
        /** The ghost that a sprite has just been found on. */
        touchedGhost: Actor | undefined
        sprites: PlacedSprites | undefined
        guide: Guide | undefined
        cards: Cards | undefined
        counters: Counter[] | undefined
        /** The torch's radius, in sixteenths of a tile. */
        torch: number | undefined
        /** The level that a remix has asked for, and the score when a painted level began. */
        nextLevel: number | undefined
        scoreAtLevel: number | undefined

        levelIsChecked = false
        /** A command has changed the maze or put something in it. */
        hasChangedLevel = false
        /** A dot has been taken away, so the level may be over. */
        lostADot = false
        /** For new wall colours, or many new tiles, which sweep down the maze. */
        rowsToRepaint = 0
        nextRow = 0
        /** What `stepsTo` has found, until the next tick or command. */
        search: LookAhead | undefined

        // Static TypeScript sets fields only in a class that has a constructor.
        constructor() {}

        startLevel(game: Game): void {
            this.game = game
            this.search = this.addedGhost = this.touchedGhost = undefined
            this.levelIsChecked = false
            runAll(onLevel, this)
            if (setUpLevel) setUpLevel(this)
        }

        begin(): void {
            if (!this.game || this.game.phase == Phase.Refused) return dropWaiting()
            this.isPlayed = true
            runAll(onBegin, this)
            runAll(this.beforePlay, this)
            this.beforePlay = []
            setUpGame(this)
        }

        afterEvent(event: Happened, actor?: Actor): void {
            if (this.isPlayed && onEvent) onEvent(this, event, actor)
        }

        endTick(): void {
            this.search = undefined
            if (this.isPlayed) runAll(onTick, this)
        }

        leave(): void {
            this.isPlayed = false
            runAll(onLeave, this)
        }
    }

    export function sessionOf(game: Game): Session {
        return game.mod as Session
    }

    /** That of the game being played, whoever asks. */
    export function sessionInPlay(): Session | undefined {
        return play.game && play.game.phase != Phase.Refused ? sessionOf(play.game) : undefined
    }

    export function hook<T>(list: T[], listener: T): void {
        join()
        placeIn(list, listener)
    }

    /** From now on, every game has a Session. */
    export function join(): void {
        if (newMod) return
        newMod = () => new Session()
        changeRules = rules => onNewRules.forEach(listener => listener(rules))
        beforeTitle = () => leaveGame(false)
        joinFrames()
        // The first call may come in the middle of a game.
        if (!play.game) return
        const session = new Session()
        session.game = play.game
        session.isPlayed = true
        play.game.mod = session
    }

    export function runAll(changes: Change[], session: Session): void {
        for (let i = 0; i < changes.length; i++) changes[i](session)
    }
}
