// A maze game from READY to its results.
namespace pocket.play {
    /** What a feed gives to hold the game where it is. */
    export const HOLD = -1
    const READY_AFTER_PAUSE = 45

    /** The game being played, from its start until its results are left. */
    export let game: Game
    let mode: Mode
    let firstLevel: number
    /** Where to go when the game is over. */
    let then: Action
    /** Gives each tick's input. */
    let feed: () => number
    /** Whether the score may enter the top five. */
    let ranked: boolean
    /** Ticks that the game has yet to stand still under READY after a pause. */
    let readyTicks: number
    let screen: Screen
    /** A remix that uses the buttons says whether a press pauses the game. Otherwise B does. */
    export let pauses: ((button: Button) => boolean) | undefined

    /** The web player records games here. It is given the player's feed, and gives one that listens to it. */
    export let listenToFeed: ((mode: Mode, feed: () => number) => () => number) | undefined

    /** A remix with painted mazes puts its own in place of these two: see api/painted/level.ts. */
    export let explainMistake = showMistake
    export let listOptions = listUsualOptions

    /** Starts a game on the mode's mazes, or on the player's own. `after` follows the results. */
    export function start(played: Mode, level: number, after: Action, ownMazes?: MazeLoader[]): void {
        shell.clear()
        begin(played, newGame(played, level, newSeed(), ownMazes), after)
    }

    /** Plays a game that is already made. */
    export function begin(played: Mode, made: Game, after: Action): void {
        shell.begin(release, getReady)
        mode = played
        game = made
        firstLevel = made.level
        then = after
        feed = buttons.steering
        offerFeed()
        ranked = !made.rules.hasOwnMaze
        readyTicks = 0
        bestScore.choose(mode, game)
        if (game.phase != Phase.Refused) sound.play(sounds.start)
        if (game.mod) game.mod.begin()
        resume()
    }

    /** A handheld's build drops this call. */
    //% shim=TD_NOOP
    function offerFeed(): void {
        if (listenToFeed) feed = listenToFeed(mode, feed)
    }

    /** A handheld's heap does not hold two large games, or one beside PacLife. */
    function release(): void {
        if (game.mod) game.mod.leave()
        game = null as never
    }

    export function leave(): void {
        shell.end()
        then()
    }

    /** In the next tick, when nothing holds the last game any more. */
    function playAgain(): void {
        shell.clear().onTick = () => {
            const ownMazes = game.rules.hasOwnMaze ? game.rules.mazes : undefined
            const seed = mode.keepsSeed ? game.seed : newSeed()
            shell.end()
            begin(mode, newGame(mode, firstLevel, seed, ownMazes), then)
        }
    }

    /** Takes the input from elsewhere than player 1's buttons. Such a game stays out of the top five. */
    export function feedFrom(source: () => number): void {
        feed = source
        ranked = false
    }

    /** Keeps the game out of the top five, so that its results offer to play again. */
    export function unrank(): void {
        ranked = false
    }

    /** Player 1's own buttons steer the game, on its mode's mazes. */
    export function isRanked(): boolean {
        return ranked
    }

    export function resume(): void {
        if (game.phase == Phase.Refused) return explainMistake()
        screen = shell.show(drawStill, onPress)
        screen.drawFrame = drawFrame
        screen.onTick = onTick
        screen.onLeave = playView.close
        if (options.isOn(Option.Slow)) shell.slowDown()
    }

    export function showMistake(): void {
        page.open(game.mistake == tableMistake ? "Table mistake" : "Maze mistake", game.mistake, leave)
    }

    /** The maze is on view: not the pause menu, a loading screen or the results. */
    export function isOnView(): boolean {
        return shell.isShowing(screen)
    }

    /** A game has begun, and its results have not been shown. */
    export function isUnderway(): boolean {
        return !!game && !!screen && game.phase != Phase.Refused
    }

    export function isMoving(): boolean {
        return isOnView() && game.phase == Phase.Playing && readyTicks == 0 && !isHeld()
    }

    function isHeld(): boolean {
        return game.mod ? game.mod.isHeld : false
    }

    function drawStill(): void {
        const zoom = hasCloseView() && options.isOn(Option.CloseView) ? Zoom.Close : Zoom.Whole
        playView.open(game, mode.view, zoom, bestScore.soFar())
    }

    /** Two players both need to see their Pac. */
    function hasCloseView(): boolean {
        return game.secondPac ? false : mode.hasCloseView
    }

    function drawFrame(): void {
        playView.draw(readyTicks > 0)
    }

    function onPress(button: Button): void {
        const isPause = pauses ? pauses(button) : button == Button.B
        if (isPause && !isHeld()) pause()
    }

    /** Opens the pause menu. It is for when the maze is on view. */
    export function pause(): void {
        menu.openAtTop("Paused", listPause, endPause)
    }

    /** A menu hides the maze, so the player gets a moment to find Pac and the ghosts again. */
    export function getReady(): void {
        if (game.phase == Phase.Playing) readyTicks = READY_AFTER_PAUSE
    }

    function endPause(): void {
        getReady()
        resume()
    }

    export function listUsualOptions(): void {
        optionsMenu.listForPlay(hasCloseView(), game.rules.ghostMode != GhostMode.None)
    }

    function listPause(): void {
        menu.item("Resume", endPause)
        listOptions()
        menu.item("Quit", showResults)
        centred(mode.title + ", score " + game.score, 92, Colour.Grey)
    }

    function showResults(): void {
        screen = null as never
        if (mode.showResults) mode.showResults(game, leave)
        else results.open(mode, game, ranked, leave, playAgain)
    }

    function onTick(): void {
        if (isHeld()) return
        if (readyTicks > 0) {
            readyTicks--
            return
        }
        const input = feed()
        if (input == HOLD) return
        if (game.phase >= Phase.Won) return showResults()
        game.tick(input)
        // A remixer's code in that tick may have left the game.
        if (!isOnView()) return
        if (game.phase == Phase.BetweenLevels) return nextLevel()
        playView.tick()
        mode.playSounds(game)
    }

    function nextLevel(): void {
        shell.clear()
        game.nextLevel()
        if (mode.interlude && game.phase != Phase.Refused) mode.interlude()
        else resume()
    }
}
