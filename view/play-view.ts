// A game as pixels. What it shows depends on the game's ticks alone, never on the frame rate.
namespace pocket.playView {
    /** The camera looks up to this many pixels ahead of Pac. */
    const LEAD = 16
    /** Ticks that an item blinks before it goes. */
    const FADE_TICKS = 2 * TICKS_PER_SECOND

    /** The game on view, which may be the demo's. */
    export let game: Game
    /** A remix puts the scene's background behind the maze here. */
    export let showMaze = showBackdrop
    /** A remix draws here what is over the actors, and under the HUD and READY. */
    export let drawOverActors: (() => void) | undefined
    /** Whom the camera follows. In a remix, player 1 may steer a ghost. */
    export let followed = (): Actor => game.pac
    export let view: GameView
    let leadX: number
    let leadY: number

    /** Draws the maze and its panel on the backdrop. */
    export function open(shown: Game, gameView: GameView, zoom: Zoom, highScore: number): void {
        game = shown
        view = gameView
        board.open(game.maze, zoom, view.footer, view.wallColour)
        game.onTileChanged = drawChange
        leadX = leadY = 0
        follow(true)
        board.draw()
        hud.open(highScore)
        view.drawStill(game)
    }

    export function close(): void {
        if (game) game.onTileChanged = undefined
        game = null as never
        board.close()
    }

    function drawChange(cell: number, before: Tile): void {
        // A remix may change a tile between two frames.
        drawOnBackdrop()
        if (Math.max(before, game.maze.tiles[cell]) >= Tile.Gate) board.drawChanged(cell)
        else board.drawRound(cell, (camera.tileSize >> 2) + 1)
    }

    function follow(atOnce: boolean): void {
        const actor = followed()
        const dir = actor.dir
        const isDue = game.phase == Phase.Playing ? (game.ticks & 1) == 0 : false
        if (isDue) {
            leadX = Math.clamp(-LEAD, LEAD, leadX + stepX(dir))
            leadY = Math.clamp(-LEAD, LEAD, leadY + stepY(dir))
        }
        actors.locate(actor)
        camera.look(actors.x - camera.originX + leadX, actors.y - camera.originY + leadY, atOnce)
    }

    /** Follows one tick of the game on the backdrop. */
    export function tick(): void {
        // A remixer's code in that tick may have left the screen.
        if (!game) return
        drawOnBackdrop()
        if (camera.scrolls()) follow(false)
        if (game.phase == Phase.Cleared) {
            if (game.phaseLeft % 16 == 0) board.recolour(game.phaseLeft & 16 ? Colour.Black : Colour.White)
        } else if ((game.ticks & 15) == 0) board.pulse((game.ticks >> 4) & 1)
    }

    /**
     * Draws a frame: the backdrop, brought up to date, and then all that moves.
     * @param waiting the game stands still under READY, after a pause
     */
    export function draw(waiting: boolean): void {
        if (camera.hasPanel) hud.update(game)
        else board.scroll()
        view.updateStill(game)
        showMaze()
        for (let i = game.items.length - 1; i >= 0; i--) drawItem(game.items[i])
        if (game.ticks < game.popupUntil) drawPopup()
        actors.drawAll(game, waiting)
        if (drawOverActors) drawOverActors()
        view.drawOver(game)
        if (game.phase == Phase.Ready) drawReady(false)
        else if (waiting) drawReady(true)
    }

    function drawItem(item: Item): void {
        if (item.ticksLeft < FADE_TICKS) if (game.ticks % 12 < 4) return
        const x = camera.xOf(item.cell)
        const y = camera.yOf(item.cell)
        if (item.draw) item.draw(x, y)
        else stamp(hud.fruitOf(game), x, y)
    }

    /** Below Pac, or above him where there is no room. After a pause it is far from him, and hides no ghost that is near. */
    function drawReady(afterPause: boolean): void {
        actors.locate(followed())
        const y = actors.y
        const bottom = camera.areaBottom
        let top = y < bottom - 30 ? y + 9 : y - 29
        if (afterPause) top = 2 * y < bottom ? bottom - 22 : camera.areaTop + 1
        const x = camera.areaWidth >> 1
        // A remix may have longer words.
        const half = halfWidth("READY!")
        const reach = Math.max(half, 21) + 4
        roundBox(x - reach, top, 2 * reach, camera.hasPanel ? 13 : 21, Colour.Yellow, Colour.Black)
        text("READY!", x + 1 - half, top + 3, Colour.Yellow)
        if (camera.hasPanel) return
        hud.drawPauseHint(x + 1, top + 13)
    }

    /** A step from a place toward the middle, on one axis of the screen. */
    function inward(place: number, size: number, distance: number): number {
        return 2 * place < size ? distance : -distance
    }

    /** The points stand diagonally off their tile, clear of whoever is on it or leaves it along a corridor. */
    function drawPopup(): void {
        const font = view.pointsFont
        const points = game.popup
        const cell = game.popupCell
        const halfDigit = (font[0].width + 1) >> 1
        const reach = halfDigit * digitCount(points)
        const halfHeight = halfDigit + 1
        const clearX = camera.tileSize + reach
        const clearY = camera.tileSize + halfHeight
        let x = camera.xOf(cell)
        let y = camera.yOf(cell)
        const down = inward(y, camera.areaBottom, clearY)
        x += inward(x, camera.areaWidth, clearX)
        y += down
        // If Pac comes their way, they go to the other side of the corridor.
        actors.locate(game.pac)
        if (Math.abs(actors.x - x) < clearX) if (Math.abs(actors.y - y) < clearY) y -= 2 * down
        box(x - reach, y - halfHeight, 2 * reach + 1, 2 * halfHeight + 1, Colour.Black)
        drawNumber(points, x + reach - halfDigit, y, font)
    }
}
