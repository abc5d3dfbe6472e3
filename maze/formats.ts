// The four text formats of a maze, as docs/maze-files.md describes them.
namespace pocket {
    export type Format = "console" | "pacpac" | "lay" | "picture"

    export const CONSOLE_WIDTH = 28
    export const CONSOLE_HEIGHT = 29

    /**
     * A text format's character for each Tile, in Tile's order: floor, dot, power pellet, Pac, the red, pink, cyan and
     * orange ghosts, house, gate, wall, house wall, border wall, three unused numbers, and the teleporters.
     * A line break stands for a tile that the format lacks.
     */
    export function legendOf(format: Format): string {
        if (format == "console") return "02395768\n41"
        if (format == "pacpac") return pacPacLegend()
        if (format == "lay") return " .oP1234\n\n%"
        return pictureLegend()
    }

    function pacPacLegend(): string {
        return "05678\n\n\n93124\n\n\nabcdefghijklmnopqrstuvwxyz"
    }

    /** pictureKey(), from tile to colour. It has three teleporters. */
    function pictureLegend(): string {
        return ".1752394cb8df\n\n\n6ae"
    }

    /** Prints a maze as an img literal, a row at a time: a handheld has no heap for all of it at once. */
    export function printPicture(maze: Maze): void {
        const legend = pictureLegend()
        console.log("img`")
        for (let row = 0; row < maze.height; row++) {
            let line = "   "
            for (let column = 0; column < maze.width; column++)
                line += " " + legend[maze.tiles[row * maze.width + column]]
            console.log(line)
        }
        console.log("`")
    }

    /**
     * Reads PacPac rows, with no spaces between the tiles. It takes less flash than mazeFromText because it checks
     * nothing: what is missing or unknown becomes wall.
     */
    export function mazeFromRows(text: string): Maze {
        // Trimming the whole text would copy it, and that takes a large block of a handheld's heap.
        const rows = splitAt(text, "\n").filter(row => row.trim() != "")
        const legend = pacPacLegend()
        const maze = new Maze(rows[0].trim().length, rows.length)
        maze.fourGhosts = true
        maze.tiles.fill(Tile.Wall)
        for (let y = 0; y < maze.height; y++) {
            const row = rows[y].trim()
            for (let x = Math.min(row.length, maze.width) - 1; x >= 0; x--) {
                const tile = legend.indexOf(row.charAt(x))
                if (tile >= 0) maze.tiles.setUint8(y * maze.width + x, tile)
            }
        }
        return maze
    }
}
