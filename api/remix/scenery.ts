// Lets Arcade's own blocks work on a maze game: background colour and image, camera shake, the score box, tilemaps.
namespace pocket.remix {
    /** The height of Arcade's own score box and row of hearts. */
    const STOCK_HUD_HEIGHT = 10
    /** Where "ask for text" draws its keyboard. */
    const PROMPT_Z = -1

    /** As showBackdrop, but the scene's background shows where the maze is black. */
    export function showMazeOverBackground(): void {
        const background = scenes.home.background
        const hasImage = background.hasBackgroundImage()
        if (background.color == 0 && !hasImage) return showBackdrop()
        canvas = display
        display.fill(background.color)
        if (hasImage) display.drawTransparentImage(background.image, 0, 0)
        box(camera.areaWidth, 0, WIDTH, HEIGHT, Colour.Black)
        display.drawTransparentImage(backdrop, 0, 0)
    }

    export function shakeWithCamera(): void {
        const view = scenes.home.camera
        const dx = view.offsetX - view.drawOffsetX
        const dy = view.offsetY - view.drawOffsetY
        if ((dx | dy) != 0) display.scroll(dx, dy)
    }

    export function makeRoomForArcade(): void {
        const home = scenes.home
        let hudTop = 0
        for (const drawn of home.allSprites) if (drawn.z == scene.HUD_Z) hudTop = STOCK_HUD_HEIGHT
        if (hudTop != camera.hudTop) {
            camera.hudTop = hudTop
            if (playView.game) shell.redraw()
        }
        // The scene's tilemap would hide the game. It is no longer drawn, but its tiles can still be asked for.
        if (home.tileMap) home.allSprites.removeElement(home.tileMap.renderable)
    }

    /** "Ask" and "ask for text" are dialogs that do not say so. */
    export function isAsking(here: scene.Scene): boolean {
        if (control.eventContext() != here.eventContext) return true
        return !here.tileMap && here.allSprites.some(drawn => drawn instanceof scene.Renderable && drawn.z == PROMPT_Z)
    }
}
