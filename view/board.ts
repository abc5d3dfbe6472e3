/*
 * The maze on the backdrop. Walls are lines through the centres of wall tiles, with inner edges left out, which
 * leaves corridors of nearly two tiles for thick and thin walls alike.
 */
namespace pocket {
    export const enum Zoom {
        /** All of the maze, as large as fits. */
        Whole,
        Close,
        /** All of the maze, as large as leaves room for a panel beside it. */
        BesidePanel
    }
}

namespace pocket.board {
    /** Where a panel beside the maze begins, and the height of one above it. */
    export const PANEL_X = 112
    export const BAR_HEIGHT = 9
    const CAMERA_SPEED = 8

    export let maze: Maze
    export let skin: Skin
    /** A tile's side in pixels: 4 or 8. */
    export let size = 0
    /** The maze fits beside a panel. Otherwise it has the screen's width, under a bar, and may scroll. */
    export let hasPanel = false
    /** In the editor, the pictures that show the starts and the house, by tile. */
    export let markers: Image[] | undefined
    let pelletFrame = 0
    /** When above 0, the colour of all walls. */
    let flash = 0

    /** The area that the maze has. It begins at the left edge. */
    export let areaWidth = 0
    export let areaTop = 0
    export let areaBottom = 0
    /** Where the centre of the first tile is drawn, and where the camera wants it. */
    let originX = 0
    let originY = 0
    let cameraX = 0
    let cameraY = 0

    function fits(side: number, width: number, height: number): boolean {
        return (maze.width - 1) * side < width && (maze.height - 1) * side <= height
    }

    /** Chooses the size and place of a maze, leaving `footer` pixels free below it. */
    export function open(shown: Maze, zoom: Zoom, footer: number): void {
        maze = shown
        areaBottom = HEIGHT - footer
        areaTop = footer > 0 ? 0 : BAR_HEIGHT
        size = zoom == Zoom.Close || fits(8, zoom == Zoom.Whole ? WIDTH : PANEL_X, areaBottom - areaTop) ? 8 : 4
        hasPanel = footer == 0 && fits(size, PANEL_X, HEIGHT)
        if (hasPanel) areaTop = 0
        areaWidth = hasPanel ? PANEL_X : WIDTH
        skin = new Skin(size == 8 ? art.largeActors() : art.smallActors(), options.isOn(Option.TextLook))
        flash = pelletFrame = 0
        markers = undefined
    }

    /** Where the first tile goes on one axis, to have `focus` in the middle as far as the maze's edges allow. */
    function place(focus: number, tiles: number, from: number, to: number): number {
        const spare = to - from - (tiles - 1) * size
        if (spare >= 0) return from + (Math.max(0, spare - (size >> 3)) >> 1)
        return Math.clamp(from + spare - size, from + size, ((from + to) >> 1) - focus)
    }

    /** Moves the camera toward a point of the maze, in pixels from the first tile: a little, or all the way. */
    export function look(x: number, y: number, atOnce: boolean): void {
        const most = atOnce ? 1000 : CAMERA_SPEED
        cameraX += Math.clamp(-most, most, place(x, maze.width, 0, areaWidth) - cameraX)
        cameraY += Math.clamp(-most, most, place(y, maze.height, areaTop, areaBottom) - cameraY)
    }

    export function xOf(cell: number): number {
        return originX + maze.column(cell) * size
    }

    export function yOf(cell: number): number {
        return originY + maze.row(cell) * size
    }

    export function draw(): void {
        originX = cameraX
        originY = cameraY
        drawArea(0, 0, areaWidth, areaBottom, false)
    }

    /** Whether some of the maze is out of sight. */
    export function scrolls(): boolean {
        return !fits(size, areaWidth, areaBottom - areaTop)
    }

    /** Draws the maze again with all its walls in one colour, or with black in their own. */
    export function recolour(colour: Colour): void {
        flash = colour
        draw()
    }

    export function pulse(frame: number): void {
        pelletFrame = frame
        drawArea(0, 0, areaWidth, areaBottom, true)
    }

    /** Brings the backdrop up to the camera, by shifting it and drawing only what comes into view. */
    export function scroll(): void {
        const dx = cameraX - originX
        const dy = cameraY - originY
        if ((dx | dy) == 0) return
        originX = cameraX
        originY = cameraY
        screen.drawImage(backdrop, dx, dy)
        backdrop.drawImage(screen, 0, 0)
        if (dx != 0) drawArea(dx > 0 ? 0 : WIDTH + dx, 0, Math.abs(dx), areaBottom, false)
        if (dy != 0) drawArea(0, dy > 0 ? 0 : areaBottom + dy, WIDTH, Math.abs(dy), false)
    }

    /** Draws the tiles that reach into a rectangle of the screen, or only the power pellets among them. */
    function drawArea(x: number, y: number, width: number, height: number, pelletsOnly: boolean): void {
        if (!pelletsOnly) box(x, y, width, height, Colour.Black)
        const shift = (size >> 2) + 1
        const reach = size == 8 ? 4 : 2
        const tiles = maze.tiles
        const left = Math.max(0, (x - originX + size - 1 - reach) >> shift)
        const right = Math.min(maze.width - 1, (x + width - 1 - originX + reach) >> shift)
        const bottom = Math.min(maze.height - 1, (y + height - 1 - originY + reach) >> shift)
        for (let row = Math.max(0, (y - originY + size - 1 - reach) >> shift); row <= bottom; row++) {
            const last = row * maze.width + right
            for (let cell = last - right + left; cell <= last; cell++) {
                if (tiles[cell] == Tile.PowerPellet) drawTile(cell)
                else if (pelletsOnly) continue
                else if (tiles[cell] != Tile.Floor) drawTile(cell)
            }
        }
    }

    /** Draws a changed tile again, and the walls that join it. */
    export function drawRound(cell: number): void {
        const x = xOf(cell) - size - 2
        drawArea(x, yOf(cell) - size - 2, Math.min(2 * size + 4, areaWidth - x), 2 * size + 4, false)
    }

    /** Rubs out what a tile shows, to `reach` pixels from its centre. */
    export function erase(cell: number, reach: number): void {
        box(xOf(cell) - reach, yOf(cell) - reach, 2 * reach + 1, 2 * reach + 1, Colour.Black)
    }

    function drawTile(cell: number): void {
        const tile = maze.tiles[cell]
        const x = xOf(cell)
        const y = yOf(cell)
        const quarter = size >> 2
        if (tile == Tile.Dot) box(x, y, quarter, quarter, Colour.Cream)
        else if (tile == Tile.PowerPellet) {
            erase(cell, quarter + 1)
            stamp(skin.frames[Frame.Pellet + pelletFrame], x, y)
        } else if (tile >= Tile.Teleporter) {
            const pair = tile - Tile.Teleporter
            label(String.fromCharCode(65 + pair), x - 2, y - 2, hex`07 03 04 09 05 02`[pair % 6])
        } else if (tile >= Tile.Gate) drawWall(cell, tile, x, y)
        else if (markers) stamp(markers[tile], x, y)
    }

    /** A bit for each wall or gate round a cell: up, up-left, left and so on round, and then all eight again. */
    function wallsRound(cell: number): number {
        const width = maze.width
        const column = cell % width
        let walls = 0
        for (let i = 0; i < 8; i++) {
            const dx = hex`01 00 00 00 01 02 02 02`[i] - 1
            // Past the top or the bottom a buffer reads as 0, which is floor.
            const tile = maze.tiles.getUint8(cell + dx + (hex`00 00 01 02 02 02 01 00`[i] - 1) * width)
            if (tile < Tile.Gate) continue
            if (tile < Tile.Teleporter) if (column + dx >= 0) if (column + dx < width) walls |= 0x101 << i
        }
        return walls
    }

    function drawWall(cell: number, tile: Tile, x: number, y: number): void {
        const half = size >> 1
        let line = tile == Tile.Gate ? Colour.Pink : tile == Tile.HouseWall ? Colour.Purple : maze.lineColour
        if (flash > 0) line = flash
        const inside = skin.asText ? line : tile == Tile.BorderWall ? Colour.Black : maze.fillColour
        // Thirty-one rows need 121 pixels, so the last line is drawn one higher.
        if (hasPanel) y = Math.min(y, HEIGHT - (size >> 2))
        const walls = wallsRound(cell)
        let lines = 0
        for (let dir = 0; dir < 4; dir++) {
            // Five in a row, round this direction: all of them walls makes it an inner edge.
            const round = (walls >> ((dir * 2 + 6) & 7)) & 31
            if (round >= 28) box(dir < 2 ? x - half : x, (dir + 1) & 2 ? y : y - half, half, half, inside)
            if (round & 4) if (round != 31) lines |= 1 << dir
        }
        if (tile == Tile.Gate) {
            // Striped, so that a ghosts-only wall is not told by its colour alone.
            const upright = (walls & 0x44) != 0x44 && (walls & 0x11) > 0
            for (let i = 1 - half; i < half; i += 2) {
                if (upright) box(x - 1, y + i, 3, 1, line)
                else box(x + i, y - 1, 1, 3, line)
            }
            return
        }
        // Lines are two pixels thick in the close view.
        const thick = size >> 2
        if ((walls & 0x55) == 0) return frame(x - 1, y - 1, thick + 2, thick + 2, line, line)
        if (lines & 1) box(x, y - half, thick, half + thick, line)
        if (lines & 2) box(x - half, y, half + thick, thick, line)
        if (lines & 4) box(x, y, thick, half, line)
        if (lines & 8) box(x, y, half, thick, line)
        // A corner loses its outermost pixel, which rounds it.
        const behind = (walls & 0x55) == 0x55 ? inside : Colour.Black
        if (has(0x1248, lines)) box(lines & 2 ? x + thick - 1 : x, lines & 1 ? y + thick - 1 : y, 1, 1, behind)
    }
}
