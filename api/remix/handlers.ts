// Runs a remix's handlers beside the game. Arcade's own event queue is short, and would drop what a slow handler misses.
namespace pocket.remix {
    /** READY waits this long at most for the handlers of a start. */
    const MOST_HELD_TICKS = 5 * TICKS_PER_SECOND

    export class Listener {
        /** The times that the handler has yet to run, and the ghosts that it will be about. */
        waiting = 0
        ghosts: Actor[] = []
        running = false

        /** `key` is a pac.Event, an item's name or a button. */
        constructor(
            public key: string,
            public handler: Action
        ) {}

        raise(ghost?: Actor): void {
            this.waiting++
            if (ghost) this.ghosts.push(ghost)
            if (this.running) return
            this.running = true
            control.runInParallel(() => {
                while (this.waiting > 0 && play.game) this.runOnce()
                this.running = false
            })
        }

        private runOnce(): void {
            const ghost = this.ghosts.shift()
            this.waiting--
            foundGhost = undefined
            if (ghost) subjects.push(ghost)
            if (this.handler) this.handler()
            subjects.removeElement(ghost)
        }
    }

    const listeners: Listener[] = []
    /** The level's start has yet to be told, and the ticks since it began. */
    let levelIsNew: boolean
    let heldTicks: number
    let endIsTold: boolean
    let lastCell: number

    export function listenerFor(key: string): Listener | undefined {
        return listeners.find(listener => listener.key == key)
    }

    /** A key has one handler. */
    export function listen(key: string, handler: Action): void {
        hook(onGameStart, startGame)
        const listener = listenerFor(key)
        if (listener) listener.handler = handler
        else listeners.push(new Listener(key, handler))
    }

    /** Gives false if nothing listens. */
    export function raise(key: string, ghost?: Actor): boolean {
        const listener = listenerFor(key)
        if (listener) listener.raise(ghost)
        return listener !== undefined
    }

    export function eventKey(event: pac.Event): string {
        return "event " + event
    }

    export function listenToEvent(event: pac.Event, handler: Action): void {
        listen(eventKey(event), handler)
        hook(onEvent, passOn)
        hook(onTick, watchGame)
    }

    export function isRunning(event: pac.Event): boolean {
        const listener = listenerFor(eventKey(event))
        return listener !== undefined && listener.running
    }

    /** The call comes from a handler of the game's or the level's start, and nobody has moved yet. */
    export function isStarting(game: Game): boolean {
        return game.phase == Phase.Ready && (isRunning(pac.Event.GameStarted) || isRunning(pac.Event.LevelStarted))
    }

    function startGame(): void {
        // What the last game left waiting must not count in this one.
        for (const listener of listeners) {
            listener.waiting = 0
            listener.ghosts = []
        }
        endIsTold = false
        startLevel()
        raise(eventKey(pac.Event.GameStarted))
    }

    function startLevel(): void {
        levelIsNew = true
        heldTicks = 0
    }

    /** Up to LevelCleared, a pac.Event has the number of the engine's own. */
    function passOn(_game: Game, event: Happened, actor?: Actor): void {
        if (event == Happened.NewLevel) startLevel()
        else if (event <= Happened.Cleared) raise(eventKey(event as number), actor)
    }

    function watchGame(game: Game): void {
        if (game.phase == Phase.Playing) {
            if (game.pac.arrival === lastCell) return
            lastCell = game.pac.arrival
            raise(eventKey(pac.Event.TileEntered))
        } else if (game.phase == Phase.Ready) {
            lastCell = NOWHERE
            holdReady(game)
        } else if (game.phase >= Phase.Won && !endIsTold) tellOfEnd(game)
    }

    export function tellOfEnd(game: Game): void {
        endIsTold = true
        raise(eventKey(game.phase == Phase.Won ? pac.Event.GameWon : pac.Event.GameLost))
    }

    /** The level's handler follows the game's, and play waits for both. */
    function holdReady(game: Game): void {
        const isLate = ++heldTicks > MOST_HELD_TICKS
        if (levelIsNew && (isLate || !isRunning(pac.Event.GameStarted))) {
            levelIsNew = false
            raise(eventKey(pac.Event.LevelStarted))
        }
        if (!isLate && isStarting(game)) game.phaseLeft = Math.max(game.phaseLeft, 2)
    }
}
