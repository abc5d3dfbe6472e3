// A quick way to read the mazes that the "add maze from text" block describes. readMaze gives the same, far more slowly.
namespace pocket {
    /** In Tile's order, with G for the first ghost's start. */
    const PLAIN_TILES = " .oPG\n\n\n\n\n%"

    /** A maze of % . o P G and spaces, in rows of one width that begin and end with a mark. Any other text gives undefined. */
    export function mazeFromPlainText(text: string): Maze | undefined {
        const rows = text.split(text.indexOf("\n") < 0 ? "/" : "\n")
        // A template begins with a line break, and ends with one and its indent.
        if (rows[0] == "") rows.removeAt(0)
        if (rows.length > 0 && rows[rows.length - 1].trim() == "") rows.pop()
        if (rows.length == 0) return undefined
        const indent = rows[0].indexOf("%%")
        const width = rows[0].length - indent
        if (indent < 0 || Math.max(width, rows.length) > MAX_SIDE) return undefined
        const maze = new Maze(width, rows.length)
        let cell = 0
        let ghosts = 0
        for (const row of rows) {
            if (row.length != indent + width || row.trim() != row.substr(indent)) return undefined
            for (let at = indent; at < row.length; at++) {
                const tile = PLAIN_TILES.indexOf(row.charAt(at))
                if (tile < 0) return undefined
                maze.tiles.setUint8(cell++, tile == Tile.RedStart ? tile + (ghosts++ & 3) : tile)
            }
        }
        return maze
    }
}
