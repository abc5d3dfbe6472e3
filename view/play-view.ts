// A game as pixels. What it shows depends on the game's ticks alone, never on the frame rate.
namespace pocket.playView {
    /** The camera looks up to this many pixels ahead of Pac. */
    const LEAD = 16
    /** An item blinks for so many ticks before it goes. */
    const FADE_TICKS = 2 * TICKS_PER_SECOND

    /** The game on view, which may be the demo's. */
    export let game: Game
    /** A remix puts the scene's background behind the maze here. */
    export let showMaze = showBackdrop
    /** Draws the bar above a wide maze, after all that moves. Rush puts its own here. */
    export let drawBar = hud.drawBar
    let leadX: number
    let leadY: number

    /** Draws the maze and its panel on the backdrop. With a `footer`, the game draws a panel of its own there. */
    export function open(shown: Game, zoom: Zoom, footer: number, highScore: number): void {
        game = shown
        board.open(game.maze, zoom, footer)
        game.onTileChanged = drawChange
        leadX = leadY = 0
        follow(true)
        board.draw()
        hud.open(highScore)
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
        const dir = game.pac.dir
        const isDue = game.phase == Phase.Playing ? (game.ticks & 1) == 0 : false
        if (isDue) {
            leadX = Math.clamp(-LEAD, LEAD, leadX + stepX(dir))
            leadY = Math.clamp(-LEAD, LEAD, leadY + stepY(dir))
        }
        actors.locate(game.pac)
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
     * Draws a frame: the backdrop, brought up to date with the game's own `footer`, and then all that moves.
     * @param waiting the game stands still under READY, after a pause
     */
    export function draw(footer: () => void, waiting: boolean): void {
        if (camera.hasPanel) hud.update(game)
        else board.scroll()
        footer()
        showMaze()
        for (let i = game.items.length - 1; i >= 0; i--) drawItem(game.items[i])
        if (game.ticks < game.popupUntil) drawPopup()
        actors.drawAll(game, waiting)
        if (camera.areaTop > 0) drawBar(game)
        if (game.phase == Phase.Ready) {
            // Below Pac, or above him where there is no room.
            actors.locate(game.pac)
            drawReady(actors.y + (actors.y < camera.areaBottom - 30 ? 9 : -29))
        } else if (waiting) {
            // Far from Pac, where it hides no ghost that is after him.
            actors.locate(game.pac)
            drawReady(2 * actors.y < camera.areaBottom ? camera.areaBottom - 22 : camera.areaTop + 1)
        }
    }

    function drawItem(item: Item): void {
        if (item.ticksLeft < FADE_TICKS) if (game.ticks % 12 < 4) return
        const x = camera.xOf(item.cell)
        const y = camera.yOf(item.cell)
        if (item.draw) item.draw(x, y)
        else stamp(hud.fruit[game.fruit & 7], x, y)
    }

    function drawReady(top: number): void {
        const x = camera.areaWidth >> 1
        roundBox(x - 25, top, 50, camera.hasPanel ? 13 : 21, Colour.Yellow, Colour.Black)
        text("READY!", x - 17, top + 3, Colour.Yellow)
        if (camera.hasPanel) return
        hud.drawPauseHint(x + 1, top + 13)
    }

    /** Inward from a place on one axis of the screen. */
    function inward(place: number, size: number, distance: number): number {
        return 2 * place < size ? place + distance : place - distance
    }

    /** The points stand diagonally off their tile, clear of whoever is on it or leaves it along a corridor. */
    function drawPopup(): void {
        const reach = 2 * digitCount(game.popup)
        const x = inward(camera.xOf(game.popupCell), camera.areaWidth, camera.tileSize + reach - 1)
        const y = inward(camera.yOf(game.popupCell), camera.areaBottom, camera.tileSize + 2)
        box(x - reach, y - 3, 2 * reach + 1, 7, Colour.Black)
        drawNumber(game.popup, x + reach - 2, y, tinyDigits)
    }
}
