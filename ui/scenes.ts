// Joins the frame loop to Arcade's scenes. A remix may have scenes of its own, and each dialog is one too.
namespace pocket.scenes {
    /** In the data of a scene where the frame loop runs: what draws the game there. */
    const JOINED = "pocket-pac"

    /** The scene that the game is drawn in. Under a dialog, that is not the current one. */
    export let home: scene.Scene
    /** Knows more of Arcade's dialogs, for a remix that may use them. */
    export let isAsking: ((here: scene.Scene) => boolean) | undefined
    let waiting: boolean

    /** A dialog or the stock menu is open, and whatever joined its scene would end with it. */
    export function isCovered(): boolean {
        const here = game.currentScene()
        if (scene.systemMenu.isVisible() || here.flags & scene.Flag.SeeThrough) return true
        return isAsking ? isAsking(here) : false
    }

    /** Sees to it that the frame loop runs in the present scene, or once a dialog has closed, in the one under it. */
    export function join(): void {
        const here = game.currentScene()
        if (waiting || here.data[JOINED]) return
        if (isCovered()) return joinLater()
        buttons.listen()
        game.onUpdate(shell.update)
        here.data[JOINED] = scene.createRenderable(scene.ON_PAINT_Z, () => {
            home = here
            shell.draw()
        })
        // Arcade passes over a handler that it has already.
        game.addScenePushHandler(watchStockMenu)
        game.addScenePopHandler(shell.afterDialog)
    }

    /** What draws the game, among the sprites of its scene. */
    export function painter(): scene.Renderable {
        return home.data[JOINED]
    }

    function joinLater(): void {
        waiting = true
        control.runInParallel(() => {
            while (isCovered()) pause(20)
            waiting = false
            join()
        })
    }

    function watchStockMenu(): void {
        scene.createRenderable(scene.ON_PAINT_Z, saveSpace.countStockWrites)
    }
}
