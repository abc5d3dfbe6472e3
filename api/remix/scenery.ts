// Lets Arcade's own blocks work on a maze game: background colour and image, camera shake, the score box, tilemaps.
namespace pocket.remix {
    /** The height of Arcade's own score box and row of hearts. */
    const STOCK_HUD_HEIGHT = 10
    /** Where "ask for text" draws its keyboard. */
    const PROMPT_Z = -1
    /** Above whatever a remix or an extension draws. */
    const PAGE_Z = ENDLESS

    /** On a larger screen, copies what Arcade has drawn so far to the game's picture. */
    export let takeBackground: Action | undefined

    /** How far camera shake has moved the maze in the frame that is being drawn. */
    let shakeX = 0
    let shakeY = 0

    /** As showBackdrop, but where the maze is black, the scene's background shows, and whatever a remix draws under the game. */
    export function showMazeOverBackground(): void {
        const home = scenes.home
        const hasBackground = home.background.color != 0 || home.background.hasBackgroundImage()
        shake((home.camera.offsetX - home.camera.drawOffsetX) | 0, (home.camera.offsetY - home.camera.drawOffsetY) | 0)
        canvas = display
        if (hasBackground || home.allSprites[0] != scenes.painter()) {
            if (takeBackground) takeBackground()
            else if (camera.scrolls()) drawUnderGame(home)
            box(camera.areaWidth, 0, WIDTH, HEIGHT, Colour.Black)
            display.drawTransparentImage(backdrop, shakeX, shakeY)
        } else {
            if ((shakeX | shakeY) != 0) display.fill(Colour.Black)
            display.drawImage(backdrop, shakeX, shakeY)
        }
    }

    /** All that is drawn in the maze moves with its origin. Shifting the finished picture would take a copy of the screen. */
    export function shake(x: number, y: number): void {
        camera.originX += x - shakeX
        camera.originY += y - shakeY
        shakeX = x
        shakeY = y
    }

    /** Arcade has drawn all this already, but scrolling the maze has used the screen since. */
    function drawUnderGame(home: scene.Scene): void {
        home.background.draw()
        for (const drawn of home.allSprites) {
            if (drawn == scenes.painter()) return
            drawn.__draw(home.camera)
        }
    }

    /** The maze is under a remix's sprites, and a game's other pages, such as the pause and the results, are above them. */
    export function putPagesOnTop(): void {
        const z = play.game && !play.isOnView() ? PAGE_Z : scene.ON_PAINT_Z
        const painter = scenes.painter()
        if (painter.z == z) return
        painter.z = z
        scenes.home.flags |= scene.Flag.NeedsSorting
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
        return control.eventContext() != here.eventContext || isKeyboard(here)
    }

    export function isKeyboard(here: scene.Scene): boolean {
        return !here.tileMap && here.allSprites.some(drawn => drawn instanceof scene.Renderable && drawn.z == PROMPT_Z)
    }
}
