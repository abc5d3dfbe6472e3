// A quick way to read the mazes that the "add maze from text" block describes. readMaze gives the same, far more slowly.
namespace pocket {
    /** In Tile's order, with G for the first ghost's start. */
    const PLAIN_TILES = " .oPG\n\n\n\n\n%"

    /** A maze of % . o P G and spaces, in rows of one width with one indent. Any other text gives undefined. */
    export function mazeFromPlainText(text: string): Maze | undefined {
        // The rows would take as much heap as the text is long.
        if (text.length > 2 * MAX_SIDE * MAX_SIDE) return undefined
        if (text.indexOf("%") < 0 && text.indexOf(".") < 0) return undefined
        const rows = splitAt(text, text.indexOf("\n") < 0 ? "/" : "\n")
        // A template begins with a line break, and ends with one and its indent.
        if (rows[0] == "") rows.removeAt(0)
        const last = rows[rows.length - 1]
        if (last.length != rows[0].length && last.trim() == "") rows.pop()
        const top = rows[0].trim()
        const indent = rows[0].length - top.length
        // With a space after its first tile, the text may have one after every tile.
        if (top.length < 2 || top.charAt(1) == " " || Math.max(top.length, rows.length) > MAX_SIDE) return undefined
        const maze = new Maze(top.length, rows.length)
        let cell = 0
        let ghosts = 0
        for (const row of rows) {
            if (row.length != rows[0].length || row.substr(0, indent).trim() != "") return undefined
            for (let at = indent; at < row.length; at++) {
                const tile = PLAIN_TILES.indexOf(row.charAt(at))
                if (tile < 0) return undefined
                maze.tiles.setUint8(cell++, tile == Tile.RedStart ? tile + (ghosts++ & 3) : tile)
            }
        }
        return maze
    }
}
