// Reads a maze as it is typed into a block. It guesses at nothing: the tools read untidy files, and convert them.
namespace pocket {
    const SPACE = 32
    const CAPITAL_G = 71
    const CAPITAL_O = 79
    const WALLS = "%#X|"
    const MOST_LEVEL = 255

    /** A maze in any of the four formats. If the text is none, the maze has a `mistake` that names the row. */
    export function mazeFromText(text: string): Maze {
        const lines = splitAt(text, text.indexOf("\n") < 0 ? "/" : "\n")
        // A template begins with a line break, and the line after it is row 1.
        if (lines[0] == "") lines.shift()
        let corner = ""
        let rows = 0
        let level = 0
        // The maze reaches from the leftmost tile of any line to the rightmost, which is on the line `widest`.
        let indent = ENDLESS
        let end = 0
        let widest = 0
        for (let i = 0; i < lines.length; i++) {
            const line = (lines[i] = withoutComment(lines[i]))
            const tiles = tilesIn(line)
            if (tiles == "") continue
            if (rows++ == 0) corner = tiles.charAt(0)
            // A console maze has its level on the line after its rows.
            const number = parseFloat(tiles) | 0
            const isLevel = rows > CONSOLE_HEIGHT && number > 0 && number <= MOST_LEVEL && tiles == "" + number
            if (isLevel) level = number
            if (isLevel || tiles == "img`" || tiles == "`") {
                lines[i] = ""
                continue
            }
            const first = line.indexOf(tiles)
            if (first < indent) indent = first
            if (first + tiles.length <= end) continue
            end = first + tiles.length
            widest = i
        }
        if (end == 0) return refused(0, ": There is no maze")

        const isDigits = "0123456789".indexOf(corner) >= 0
        const format: Format = isDigits ? "pacpac" : text.indexOf("img`") >= 0 ? "picture" : "lay"
        let maze = readRows(lines, indent, end, widest, format)
        maze.fourGhosts = isDigits
        // The two formats of digits clash. Read as PacPac's, a console maze has no border wall, house walls
        // for its dots, and one dot at most.
        if (
            isDigits &&
            corner != "4" &&
            (level > 0 || (maze.find(Tile.HouseWall) >= 0 && second(maze, Tile.Dot) < 0))
        ) {
            maze = readRows(lines, indent, end, widest, "console")
            maze.level = level || 1
        }
        const player2 = second(maze, Tile.PacStart)
        if (format == "lay" && player2 >= 0) maze.tiles.setUint8((maze.secondStart = player2), Tile.Floor)
        return maze
    }

    /** The second cell that holds a tile, or NOWHERE. */
    function second(maze: Maze, tile: Tile): number {
        return maze.find(tile, maze.find(tile) + 1)
    }

    function refused(line: number, what: string): Maze {
        const maze = new Maze(1, 1)
        maze.mistake = "Row " + (line + 1) + what + ".\n\nMend it, or tidy its file with: maze convert"
        return maze
    }

    /** A line without the spaces at its ends. `trim` knows every kind of space, and takes twice the flash. */
    function tilesIn(line: string): string {
        let start = 0
        let end = line.length
        while (start < end && line.charCodeAt(start) <= SPACE) start++
        while (end > start && line.charCodeAt(end - 1) <= SPACE) end--
        return line.substr(start, end - start)
    }

    /** A comment runs from // or # to the end of its line. A # is a wall too, so it has to stand apart, before words. */
    function withoutComment(line: string): string {
        const slashes = line.indexOf("//")
        if (slashes >= 0) line = line.substr(0, slashes)
        if (line.indexOf("#") < 0) return line
        // How far what is no tile outnumbers the dots and #, from here to the end of the line. A # alone is a comment too.
        let lead = tilesIn(line) == "#" ? 1 : 0
        for (let at = line.length - 1; at >= 0; at--) {
            const char = line.charAt(at)
            if (char == "#") {
                if (lead-- <= 0) break
                if (at == 0 || line.charCodeAt(at - 1) <= SPACE) return line.substr(0, at)
            } else if (char == ".") lead--
            else if (" \r%X|oOPG1234".indexOf(char) < 0) lead++
        }
        return line
    }

    /** For each character's code, its tile plus 1. Searching the legend for each would take twice as long. */
    function keyOf(format: Format): Buffer {
        const legend = legendOf(format)
        const key = Buffer.create(128)
        for (let tile = 0; tile < legend.length; tile++) key[legend.charCodeAt(tile)] = tile + 1
        if (format != "lay") return key
        for (let i = 0; i < WALLS.length; i++) key[WALLS.charCodeAt(i)] = Tile.Wall + 1
        key[CAPITAL_O] = Tile.PowerPellet + 1
        return key
    }

    /** Whether a space follows each of a row's tiles. */
    function isSpread(row: string, indent: number): boolean {
        for (let at = indent + 1; at < row.length; at += 2) if (row.charCodeAt(at) > SPACE) return false
        return true
    }

    function readRows(lines: string[], indent: number, end: number, widest: number, format: Format): Maze {
        // In lay, a row of nothing but floor is a line of spaces that is exactly as long as the others.
        const rows = lines.filter(line => line.length == end || tilesIn(line) != "")
        const step = isSpread(rows[0], indent) ? 2 : 1
        const maze = new Maze(Math.idiv(end - indent - 1, step) + 1, rows.length)
        if (maze.mistake) return refused(widest, ": " + maze.mistake)
        const key = keyOf(format)
        let cell = 0
        let ghosts = 0
        for (const row of rows) {
            const line = lines.indexOf(row)
            for (let at = indent; at < end; at += step) {
                // A tunnel gets back the spaces that an editor took off its end: it has as many at its start.
                const isPastEnd = at >= row.length
                const code = row.charCodeAt(isPastEnd ? indent + end - at - 1 : at)
                if (isPastEnd && code != SPACE) return refused(line, " is shorter than row " + (widest + 1))
                let tile = key.getUint8(code) - 1
                if (code == CAPITAL_G && format == "lay") tile = Tile.RedStart + (ghosts++ & 3)
                if (tile < 0 || (step == 2 && row.charCodeAt(at + 1) > SPACE)) {
                    const word = row.substr(at, tile < 0 ? 1 : 2)
                    return refused(line, ", column " + (maze.column(cell) + 1) + ': Unknown tile "' + word + '"')
                }
                maze.tiles[cell++] = tile
            }
        }
        return maze
    }
}
