// A maze game from READY to its results.
namespace pocket.play {
    /** What a feed gives to hold the game where it is. */
    export const HOLD = -1
    const READY_AFTER_PAUSE = 45

    export let game: Game
    let mode: Mode
    let leave: Action
    /** Gives each tick's input. */
    let feed: () => number
    /** Whether the score may enter the top five. */
    export let ranked = false
    const watchers: Action[] = []

    /** Starts a game of this mode, on its own mazes or on one that is given. `then` follows the results. */
    export function start(played: Mode, level: number, maze: Maze | undefined, then: Action): void {
        begin(played, new Game(newRules(played), level, newSeed(), maze), then)
    }

    export function newSeed(): number {
        return randint(0, 0xfffffff)
    }

    /** Plays a game that is already made. */
    export function begin(played: Mode, made: Game, then: Action): void {
        mode = played
        game = made
        leave = () => {
            release()
            then()
        }
        feed = buttons.steering
        shell.afterDialog = getReady
        ranked = made.ownMaze === undefined
        panel.best = scores.scoreAt(played.scores as saves.Record, 0)
        if (isPlayable()) {
            sound.play(Sound.Start)
            resume()
        }
    }

    /** Lets go of the last game. A handheld's heap does not hold two large ones, or one beside PacLife. */
    export function release(): void {
        game = null as never
        view.close()
    }

    /** A remixer's maze or an unfinished one may have a mistake. If so, this says what and where. */
    function isPlayable(): boolean {
        const fault = firstFault(game.maze, game.rules.needsDots)
        if (fault == "") return true
        page.open("Maze mistake", `The maze of level ${game.level} cannot be played.||${fault}.`, leave)
        return false
    }

    /** Takes the input from elsewhere than player 1's buttons. Such a game stays out of the top five. */
    export function feedFrom(source: () => number): void {
        feed = source
        ranked = false
    }

    /** Runs after each tick of every game. */
    export function watch(watcher: Action): void {
        watchers.push(watcher)
    }

    export function resume(): void {
        shell.show(drawStill, press, drawFrame, tick)
        if (options.isOn(Option.Slow)) shell.slowDown()
    }

    function drawStill(): void {
        view.open(game, options.isOn(Option.CloseView) && mode.footer == 0 ? Zoom.Close : Zoom.Whole, mode.footer)
        mode.drawFooter()
    }

    function drawFrame(): void {
        view.draw(mode.updateFooter)
    }

    function press(button: Button): void {
        if (button != Button.B) return
        menu.open("Paused", listPause, endPause)
        menu.pointAt(0)
    }

    /** A menu hides the maze, so the player gets a moment to find Pac and the ghosts again. */
    function getReady(): void {
        if (game) if (game.phase == Phase.Playing) view.readyTicks = READY_AFTER_PAUSE
    }

    function endPause(): void {
        getReady()
        resume()
    }

    function listPause(): void {
        menu.moveTo(34, 34)
        menu.item("Resume", endPause)
        if (mode.footer == 0) menu.toggle("View  ", Option.CloseView, "Whole", "Close")
        menu.toggle("Sound ", Option.Silent, "On", "Off")
        menu.item("Quit", () => results.open(mode, game, ranked, leave))
        centred(mode.name + ", score " + game.score, 92, Colour.Grey)
    }

    function tick(): void {
        if (view.readyTicks > 0) {
            view.readyTicks--
            return
        }
        const input = feed()
        if (input == HOLD) return
        if (game.phase >= Phase.Won) return results.open(mode, game, ranked, leave)
        // The next level may be about to load, and the view would keep this one in memory.
        if (game.phase == Phase.Cleared) if (game.phaseLeft == 1) if (game.level < game.rules.lastLevel()) view.close()
        game.tick(input)
        for (let i = 0; i < watchers.length; i++) watchers[i]()
        if (game.events & Happened.NewLevel) {
            if (isPlayable()) (mode.interlude || resume)()
            return
        }
        view.tick()
        playSounds()
    }

    function playSounds(): void {
        const events = game.events
        // A sound for each bit of Happened. The chomp takes turns with the one after it.
        for (let bit = 0; events >> bit > 0; bit++) {
            if (has(events, bit)) sound.play(hex`04 01 08 09 0b 0a 0c`[bit] + (bit == 0 ? game.dotsLeft & 1 : 0))
        }
        if (game.playTicks % 24 != 1) return
        if (game.phase != Phase.Playing) return
        // The siren rises as the dots run out; where there are none, with the level.
        const rise = game.dots > 0 ? Math.idiv(4 * (game.dots - game.dotsLeft), game.dots) : game.level - 1
        if (game.power > 0) sound.play(Sound.Fright)
        else sound.play(Sound.Siren, rise & 3)
    }
}
