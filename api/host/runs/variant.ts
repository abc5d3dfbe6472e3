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

    /** Ends whatever is being played. Rush's menu goes to the run's course, with a score to beat or 0. */
    export function openMenuOf(replay: Replay, toBeat: number): void {
        shell.clear()
        shell.endAll()
        if (replay.setup.mode.id == "Rush") openChallenge(replay.setup.seed % course.COURSES, toBeat)
    }

    /** Starts the run's game inside an activity that the caller has begun. Both end at the game's own menu. */
    export function beginVariant(variant: Mode, replay: Replay): void {
        shell.clear()
        play.begin(variant, replay.setup.newGame(), () => {
            shell.end()
            gameMenu.open(replay.setup.mode)
        })
    }

    /** A word or a number, where it hides nothing: on the side panel, or else on the maze's lowest wall. */
    export function drawTag(words: string, colour: Colour): void {
        const half = 3 * words.length + 1
        const middle = camera.hasPanel ? Math.min(WIDTH - 23, WIDTH - half) : WIDTH >> 1
        const top = camera.hasPanel ? 102 : camera.areaBottom - 7
        box(middle - half, top, 2 * half, 7, Colour.Night)
        label(words, middle - half + 1, top + 1, colour)
    }
}
