// What a remix adds to each frame.
namespace pocket.remix {
    const WARNING_MS = 6000

    /** Draw over the maze while a game is on view. */
    export const overlays: Change[] = []
    /** The same, but under the HUD and READY. */
    //% whenUsed
    const overActors: Change[] = []
    /** Run after every frame. The last of all may copy it to a larger screen. */
    export const onFrame: Action[] = []
    export let present: Action | undefined

    let warning: string | undefined
    let warningUntil = 0

    export function joinFrames(): void {
        shell.afterFrame = finishFrame
        playView.showMaze = showMazeOverBackground
        scenes.isAsking = isAsking
    }

    /** @param isOnTop it hides the others, as darkness does */
    export function drawOverActors(drawing: Change, isOnTop = false): void {
        join()
        if (overActors.indexOf(drawing) >= 0) return
        if (isOnTop) overActors.push(drawing)
        else overActors.unshift(drawing)
        playView.drawOverActors = () => {
            if (playView.game.mod) runAll(overActors, sessionOf(playView.game))
        }
    }

    /** Tells a remixer of a limit, in the console and in two lines of 24 letters on the screen. The game goes on. */
    export function warn(words: string): void {
        if (words != warning) console.log(words.split("\n").join(" "))
        warning = words
        warningUntil = control.millis() + WARNING_MS
    }

    /** Words at the foot of the screen would hide him. */
    export function isPacBelow(y: number): boolean {
        return play.isOnView() && camera.yOf(playView.followed().cell) > y
    }

    /** In a painted maze it makes way for Pac, and keeps below the title's banner. */
    function drawWarning(): void {
        page.noteAt(camera.hasFullTiles() && isPacBelow(80) ? 35 : 87, Colour.Plum, warning as string)
    }

    function finishFrame(): void {
        makeRoomForArcade()
        putPagesOnTop()
        if (play.isOnView()) runAll(overlays, sessionOf(play.game))
        shake(0, 0)
        for (const listener of onFrame) listener()
        if (control.millis() < warningUntil) drawWarning()
        if (present) present()
    }
}
