/*
 * Walls are lines through the centres of wall tiles, with inner edges left out. That leaves corridors of nearly two
 * tiles, for thick and thin walls alike.
 */
namespace pocket.walls {
    /** In `wallsRound`: the walls above and below, and those to the left and right. */
    const ABOVE_AND_BELOW = 0b00010001
    const LEFT_AND_RIGHT = 0b01000100
    const FOUR_SIDES = 0b01010101
    const LEFT_THREE = 0b00001110
    const RIGHT_THREE = 0b11100000
    /** Of five neighbours in a row: the middle one, the last three, and all. */
    const MIDDLE = 0b00100
    const LAST_THREE = 0b11100
    const ALL_FIVE = 0b11111

    /** The lines that leave a tile's centre. */
    const enum Line {
        Up = 1 << Dir.Up,
        Left = 1 << Dir.Left,
        Down = 1 << Dir.Down,
        Right = 1 << Dir.Right,
        Vertical = Up | Down,
        Horizontal = Left | Right,
        /** A bit for each set of lines that makes a corner. */
        Corners = (1 << (Up | Left)) | (1 << (Left | Down)) | (1 << (Down | Right)) | (1 << (Right | Up))
    }

    /** The steps from a cell to its neighbours: up, up-left, left and so on round. */
    let around: number[] = []

    /** A bit for each wall or gate round a cell, and then all eight again. */
    function wallsRound(maze: Maze, cell: number): number {
        const tiles = maze.tiles
        const width = maze.width
        if (around[0] !== -width) around = [-width, -width - 1, -1, width - 1, width, width + 1, 1, 1 - width]
        let walls = 0
        for (let i = 0; i < 8; i++) {
            // Past the top or the bottom a buffer reads as 0, which is floor.
            const tile = tiles.getUint8(cell + around[i])
            if (tile >= Tile.Gate) if (tile < Tile.Teleporter) walls |= 1 << i
        }
        // At the sides, the cells that were read belong to the other edge.
        const column = cell % width
        if (column == 0) walls &= ~LEFT_THREE
        if (column == width - 1) walls &= ~RIGHT_THREE
        return walls | (walls << 8)
    }

    /** Draws the wall or gate of a cell, whose centre is at x, y. */
    export function draw(maze: Maze, cell: number, x: number, y: number, line: Colour, inside: Colour): void {
        const half = camera.tileSize >> 1
        // Lines are two pixels thick in the close view.
        const thick = half >> 1
        const walls = wallsRound(maze, cell)
        let lines = 0
        for (let dir = 0; dir < 4; dir++) {
            // The five neighbours on this side. The last three enclose a quarter of the tile; all five, an inner edge.
            const five = (walls >> (((dir << 1) + 6) & 7)) & ALL_FIVE
            if (five >= LAST_THREE) {
                const above = dir == Dir.Up ? true : dir == Dir.Right
                box(dir < Dir.Down ? x - half : x, above ? y - half : y, half, half, inside)
            }
            if (five & MIDDLE) if (five != ALL_FIVE) lines |= 1 << dir
        }
        if (maze.tiles[cell] == Tile.Gate) return drawGate(walls, x, y, half, line)
        // A lone post is square and hollow, so that it is not taken for a dot.
        if ((walls & FOUR_SIDES) == 0) return canvas.drawRect(x - thick, y - thick, 3 * thick, 3 * thick, line)
        const up = lines & Line.Up ? half : 0
        const left = lines & Line.Left ? half : 0
        if (lines & Line.Vertical) box(x, y - up, thick, up + (lines & Line.Down ? half : thick), line)
        if (lines & Line.Horizontal) box(x - left, y, left + (lines & Line.Right ? half : thick), thick, line)
        if (((Line.Corners >> lines) & 1) == 0) return
        // A corner loses its outermost pixel, which rounds it.
        const behind = (walls & FOUR_SIDES) == FOUR_SIDES ? inside : Colour.Black
        box(lines & Line.Left ? x + thick - 1 : x, lines & Line.Up ? y + thick - 1 : y, 1, 1, behind)
    }

    /** Striped, so that a ghosts-only wall is not told by its colour alone. */
    function drawGate(walls: number, x: number, y: number, half: number, colour: Colour): void {
        const upright = (walls & LEFT_AND_RIGHT) == LEFT_AND_RIGHT ? false : (walls & ABOVE_AND_BELOW) > 0
        for (let i = 1 - half; i < half; i += 2) {
            if (upright) box(x - 1, y + i, 3, 1, colour)
            else box(x + i, y - 1, 1, 3, colour)
        }
    }
}
