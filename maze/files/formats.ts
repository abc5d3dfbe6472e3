// The text formats' characters for the tiles.
namespace pocket {
    /** Empty for a text that holds no maze. */
    export type Format = "console" | "pacpac" | "lay" | "picture" | ""

    /** In a legend: the format has no character for this tile. */
    export const UNHELD = "\n"
    export const CONSOLE_WIDTH = 28
    export const CONSOLE_HEIGHT = 29
    export const PACPAC_LEAST_SIDE = 4

    /**
     * A text format's character for each Tile, in Tile's order: floor, dot, power pellet, Pac, the red, pink, cyan and
     * orange ghosts, house, gate, wall, house wall, border wall, three unused numbers, and the teleporters.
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
    export function pictureLegend(): string {
        return ".1752394cb8df\n\n\n6ae"
    }

    /**
     * Reads PacPac rows, with no spaces between the tiles. It takes far less flash than readMaze because it checks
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
