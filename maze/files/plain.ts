// A quick way to read a tidy maze for "add maze from text". readMaze gives the same, far more slowly.
namespace pocket {
    /** In Tile's order, with G for the first ghost's start. The wall comes next. */
    const PLAIN_TILES = " .oPG\n\n\n\n\n"
    const SPACE = 32

    /**
     * A maze of walls, . o P G and spaces, or of PacPac's tiles, in rows of one width with one indent. Any other text
     * gives undefined.
     */
    export function mazeFromPlainText(text: string): Maze | undefined {
        // The rows would take as much heap as the text is long.
        if (text.length > 3 * MAX_SIDE * MAX_SIDE || text.length == 0 || text.indexOf("\r") >= 0) return undefined
        const rows = splitAt(text, text.indexOf("\n") < 0 ? "/" : "\n")
        // A template begins with a line break, and ends with one and its indent.
        if (rows[0] == "") rows.removeAt(0)
        const last = rows[rows.length - 1]
        if (last.length != rows[0].length && last.trim() == "") rows.pop()
        const top = rows[0].trim()
        const corner = top.charAt(0)
        if (top.length < 2) return undefined
        const isSpaced = top.charAt(1) == " "
        if (isDigit(corner)) return ifPacPac(mazeFromLegend(rows, legendOf("pacpac"), isSpaced ? 2 : 1))
        // With a space after its first tile, the text may have one after every tile.
        if (isSpaced) return undefined
        const isWalled = splitAt(top, corner).length > top.length && rows[rows.length - 1] == rows[0]
        const wall = isWalled && COMMON_WALLS.indexOf(corner) >= 0 ? corner : LAY_WALL
        if (text.indexOf(wall) < 0 && text.indexOf(".") < 0) return undefined
        const maze = mazeFromLegend(rows, PLAIN_TILES + wall, 1)
        return maze && hasOne(maze, Tile.PacStart) ? maze : undefined
    }

    /** With a step of 2, a space lies between the tiles. Ghosts take the colours in turn. */
    function mazeFromLegend(rows: string[], legend: string, step: number): Maze | undefined {
        const length = rows[0].length
        const indent = length - rows[0].trim().length
        const maze = new Maze(Math.idiv(length - indent - 1, step) + 1, rows.length)
        if (maze.mistake || (length - indent - 1) % step != 0) return undefined
        // For each character's code, its tile plus 1. Searching the legend for each would take twice as long.
        const key = Buffer.create(128)
        for (let tile = 0; tile < legend.length; tile++) key.setUint8(legend.charCodeAt(tile), tile + 1)
        let cell = 0
        let ghosts = 0
        for (const row of rows) {
            if (row.length != length || row.substr(0, indent).trim() != "") return undefined
            let letters = 0
            for (let at = indent; at < length; at += step) {
                const tile = key.getUint8(row.charCodeAt(at)) - 1
                if (tile < 0) return undefined
                if (step == 2) if (at > indent) if (row.charCodeAt(at - 1) != SPACE) return undefined
                if (tile >= Tile.Teleporter) letters++
                maze.tiles.setUint8(cell++, tile == Tile.RedStart ? tile + (ghosts++ & 3) : tile)
            }
            // It may be a title.
            if (2 * letters >= maze.width) return undefined
        }
        return maze
    }

    /** Digits may be a console maze, but that has its own size, and at most one 5. */
    function ifPacPac(maze: Maze | undefined): Maze | undefined {
        if (!maze || Math.min(maze.width, maze.height) < PACPAC_LEAST_SIDE) return undefined
        if (maze.cells >= CONSOLE_TILES && maze.cells <= CONSOLE_TILES + LEVEL_DIGITS) return undefined
        maze.fourGhosts = true
        const hasBlinkyAlone = hasOne(maze, Tile.RedStart) && maze.find(Tile.PinkStart) < 0
        return hasBlinkyAlone && hasOne(maze, Tile.PacStart) && maze.findAll(Tile.Dot, 2).length > 1 ? maze : undefined
    }

    function hasOne(maze: Maze, tile: Tile): boolean {
        return maze.findAll(tile, 2).length == 1
    }
}
