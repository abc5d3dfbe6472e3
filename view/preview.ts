namespace pocket {
    /** For a power pellet, a start or a gate. The house is left black. */
    function markColour(tile: Tile): Colour {
        if (tile == Tile.PowerPellet) return Colour.White
        if (tile == Tile.PacStart) return Colour.Yellow
        if (tile == Tile.Gate) return Colour.Pink
        return tile == Tile.House ? Colour.Black : ghostColour(tile - Tile.RedStart)
    }

    /** A maze in small with its name, at the right of a menu. */
    export function drawPreview(maze: Maze): void {
        const tiles = maze.tiles
        const size = Math.max(maze.width, maze.height) > 32 ? 1 : 2
        const left = 124 - ((maze.width * size) >> 1)
        const top = 58 - (maze.height >> 1) * size
        for (let cell = maze.cells - 1; cell >= 0; cell--) {
            const tile = tiles[cell]
            if (tile <= Tile.Dot) continue
            const colour = tile > Tile.Gate ? maze.lineColour : markColour(tile)
            box(left + maze.column(cell) * size, top + maze.row(cell) * size, size, size, colour)
        }
        text(maze.name, 124 - 3 * maze.name.length, 96, Colour.Cream)
    }
}
