// The maze's tiles on the backdrop.
namespace pocket.board {
    /** Gives the colour of the wall in a cell, which otherwise has the `usual` one. */
    export type WallColour = (cell: number, usual: Colour) => Colour

    export let skin: Skin
    export let maze: Maze
    /** In the editor, the pictures that show the starts and the house, by tile. */
    let markers: Image[] | undefined
    let pelletFrame: number
    let tint: WallColour | undefined
    /** When above 0, the colour of all walls. */
    export let flash: number
    /** A remix with painted mazes puts its own in place of these two: see api/painted/view.ts. */
    export let afterOpen: (shown: Maze) => void = nothing
    export let drawTiles = drawNeon

    /** Gets ready to show a maze, with `footer` pixels free below it. */
    export function open(
        shown: Maze,
        zoom: Zoom,
        footer: number,
        wallColour?: WallColour,
        tileMarkers?: Image[]
    ): void {
        maze = shown
        tint = wallColour
        markers = tileMarkers
        flash = pelletFrame = 0
        camera.fit(maze, zoom, footer)
        skin = new Skin(camera.tileSize == 8 ? art.largeActors() : art.smallActors(), options.isOn(Option.TextLook))
        afterOpen(maze)
    }

    export function close(): void {
        maze = skin = markers = null as never
    }

    export function draw(): void {
        camera.arrive()
        drawArea(0, 0, camera.areaWidth, camera.areaBottom, false)
    }

    /** Draws the maze again with all its walls in one colour, or with black in their own. */
    export function recolour(colour: Colour): void {
        flash = colour
        draw()
    }

    /** Draws the maze again on a floor of this picture, of 8 by 8 pixels. The floor stays until the maze is next drawn or changed. */
    export function drawOnFloor(picture: Image): void {
        const last = maze.cells - 1
        for (let y = camera.originY; y < camera.yOf(last); y += 8) {
            for (let x = camera.originX; x < camera.xOf(last); x += 8) backdrop.drawImage(picture, x, y)
        }
        for (let cell = 0; cell <= last; cell++) drawTile(cell)
    }

    export function pulse(frame: number): void {
        pelletFrame = frame
        drawArea(0, 0, camera.areaWidth, camera.areaBottom, true)
    }

    /** Brings the backdrop up to the camera, by shifting it and drawing only what comes into view. */
    export function scroll(): void {
        const dx = camera.wantedX - camera.originX
        const dy = camera.wantedY - camera.originY
        if ((dx | dy) == 0) return
        camera.arrive()
        // A picture is stored column by column, so it shifts sideways ten times as fast.
        if (dy == 0) backdrop.scroll(dx, 0)
        else {
            display.drawImage(backdrop, dx, dy)
            backdrop.drawImage(display, 0, 0)
        }
        if (dx != 0) drawArea(dx > 0 ? 0 : WIDTH + dx, 0, Math.abs(dx), camera.areaBottom, false)
        if (dy != 0) drawArea(0, dy > 0 ? 0 : camera.areaBottom + dy, WIDTH, Math.abs(dy), false)
    }

    /** Draws the tiles that reach into a rectangle of the screen, or only the power pellets among them. */
    function drawArea(x: number, y: number, width: number, height: number, pelletsOnly: boolean): void {
        if (!pelletsOnly) box(x, y, width, height, Colour.Black)
        drawTiles(x, y, width, height, pelletsOnly)
    }

    /** The same in the game's own look, on a rectangle that is clear. */
    export function drawNeon(x: number, y: number, width: number, height: number, pelletsOnly: boolean): void {
        x -= camera.originX
        y -= camera.originY
        // A tile is drawn up to half its size from its centre. Shifting divides by its size, and rounds down.
        const reach = camera.tileSize >> 1
        const shift = camera.tileSize == 8 ? 3 : 2
        const tiles = maze.tiles
        const left = Math.max(0, (x + reach - 1) >> shift)
        const right = Math.min(maze.width - 1, (x + width + reach - 1) >> shift)
        // The camera may draw the next row a pixel higher.
        const bottom = Math.min(maze.height - 1, (y + height + reach) >> shift)
        for (let row = Math.max(0, (y + reach - 1) >> shift); row <= bottom; row++) {
            const last = row * maze.width + right
            for (let cell = last - right + left; cell <= last; cell++) {
                if (tiles[cell] == Tile.PowerPellet) drawTile(cell)
                else if (pelletsOnly) continue
                else if (tiles[cell] != Tile.Floor) drawTile(cell)
            }
        }
    }

    /** Draws the maze again, to `reach` pixels round the centre of a tile. */
    export function drawRound(cell: number, reach: number): void {
        const x = camera.xOf(cell) - reach
        drawArea(x, camera.yOf(cell) - reach, Math.min(2 * reach + 1, camera.areaWidth - x), 2 * reach + 1, false)
    }

    /** Draws a changed tile again, and the walls that join it. */
    export function drawChanged(cell: number): void {
        drawRound(cell, camera.tileSize + (camera.tileSize >> 1))
    }

    /** Draws one row of tiles again, as far as it is in view. */
    export function drawRow(row: number): void {
        const y = camera.yOf(row * maze.width) - (camera.tileSize >> 1)
        const height = Math.min(camera.tileSize, camera.areaBottom - y)
        if (height > 0 && y + height > 0) drawArea(0, y, camera.areaWidth, height, false)
    }

    /** The same for a column. */
    export function drawColumn(column: number): void {
        const x = camera.xOf(column) - (camera.tileSize >> 1)
        drawArea(x, 0, camera.tileSize, camera.areaBottom, false)
    }

    function teleporterColour(pair: number): Colour {
        // Green, pink, orange, cyan, yellow and red, and round again.
        return hex`07 03 04 09 05 02`[pair % 6]
    }

    /** A teleporter that leads straight across the border is drawn as any other gap in it, except in the editor. */
    function isTunnel(cell: number, tile: Tile): boolean {
        const borders = markers ? 0 : bordersAt(maze, cell)
        for (let dir = 0; dir < 4; dir++) {
            if (has(borders, dir)) if (maze.tiles[maze.beside(cell, dir)] == tile) return true
        }
        return false
    }

    function drawTile(cell: number): void {
        const tile = maze.tiles[cell]
        const x = camera.xOf(cell)
        const y = camera.yOf(cell)
        const quarter = camera.tileSize >> 2
        if (tile == Tile.Dot) box(x, y, quarter, quarter, Colour.Cream)
        else if (tile == Tile.PowerPellet) {
            // The small frame has to rub out the large one.
            const side = 2 * quarter + 3
            box(x - quarter - 1, y - quarter - 1, side, side, Colour.Black)
            stamp(skin.frames[Frame.Pellet + pelletFrame], x, y)
        } else if (tile >= Tile.Teleporter) {
            if (isTunnel(cell, tile)) return
            const pair = tile - Tile.Teleporter
            label(String.fromCharCode(LETTER_A + pair), x - 2, y - 2, teleporterColour(pair))
        } else if (tile >= Tile.Gate) {
            let line = tile == Tile.Gate ? Colour.Pink : tile == Tile.HouseWall ? Colour.Purple : maze.lineColour
            if (flash > 0) line = flash
            else if (tint) line = tint(cell, line)
            const inside = skin.asText ? line : tile == Tile.BorderWall ? Colour.Black : maze.fillColour
            walls.draw(maze, cell, x, y, line, inside)
        } else if (markers) stamp(markers[tile], x, y)
    }
}
