// What watching and racing share: each is a variant of a recorded game, with a tag on its picture.
namespace pocket.host {
    /** A game that looks, sounds and scores as `mode` does. Its caller gives it screens of its own. */
    export function variantOf(mode: Mode): Mode {
        const variant = new Mode(mode.id, mode.title, mode.open)
        variant.makeRules = mode.makeRules
        variant.highScores = mode.highScores
        variant.saveResults = mode.saveResults
        variant.hasCloseView = mode.hasCloseView
        variant.view = mode.view
        variant.playSounds = mode.playSounds
        return variant
    }

    /** Gives a variant a picture of its own. `draw` comes over the actors, and is given what draws the usual HUD. */
    export function drawOverVariant(variant: Mode, draw: (game: Game, drawUsual: (game: Game) => void) => void): void {
        const usual = variant.view
        const view = (variant.view = new GameView())
        view.footer = usual.footer
        view.pointsFont = usual.pointsFont
        view.wallColour = usual.wallColour
        view.drawStill = usual.drawStill
        view.updateStill = usual.updateStill
        view.drawOver = game => draw(game, usual.drawOver)
    }

    /** Ends whatever is being played. Rush's menu goes to the run's course, with a score to beat or 0. */
    export function openMenuOf(replay: Replay, toBeat: number): void {
        shell.clear()
        shell.endAll()
        if (hasCourses(replay.setup.mode)) openChallenge(replay.setup.seed % course.COURSES, toBeat)
    }

    /** Starts the run's game inside an activity that the caller has begun. Both end at the game's own menu. */
    export function beginVariant(variant: Mode, replay: Replay): void {
        shell.clear()
        play.begin(variant, replay.setup.newGame(), () => {
            shell.end()
            gameMenu.open(replay.setup.mode)
        })
    }

    /** A word on the side panel or, if there is none, at the maze's lower edge. */
    export function drawTag(words: string, colour: Colour): void {
        if (camera.hasPanel) drawTagAt(words, colour, Math.min(WIDTH - 23, WIDTH - 3 * words.length), 103)
        else drawTagAt(words, colour, WIDTH >> 1, camera.areaBottom - 6)
    }

    export function drawTagAt(words: string, colour: Colour, middle: number, y: number): void {
        const half = 3 * words.length
        box(middle - half - 1, y - 1, 2 * half + 1, 7, Colour.Night)
        label(words, middle - half, y, colour)
    }
}
