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
        const right = left + maze.width * size
        let cell = 0
        for (let row = 0; row < maze.height; row++) {
            const y = 58 + (row - (maze.height >> 1)) * size
            for (let x = left; x < right; x += size) {
                const tile = tiles[cell++]
                if (tile > Tile.Gate) box(x, y, size, size, maze.lineColour)
                else if (tile > Tile.Dot) box(x, y, size, size, markColour(tile))
            }
        }
        text(maze.name, 124 - 3 * maze.name.length, 96, Colour.Cream)
    }
}
