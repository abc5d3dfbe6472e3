namespace pocket {
    /** In a legend: the format has no character for this tile. */
    export const UNHELD = "\n"
    export const CONSOLE_WIDTH = 28
    export const CONSOLE_HEIGHT = 29
    export const PACPAC_LEAST_SIDE = 4

    /** A text format's character for each Tile, in Tile's order. */
    export function legendOf(format: string): string {
        if (format == "console") return "02395768\n41"
        if (format == "pacpac") return pacPacLegend()
        if (format == "lay") return " .oP1234\n\n%"
        return pictureLegend()
    }

    function pacPacLegend(): string {
        return "05678\n\n\n93124\n\n\nabcdefghijklmnopqrstuvwxyz"
    }

    /** pictureKey(), from tile to colour. */
    export function pictureLegend(): string {
        const key = pictureKey()
        let legend = ""
        for (let tile = 0; tile < Tile.Teleporter + TELEPORTERS; tile++) {
            let symbol = UNHELD
            for (let colour = 0; colour < 16; colour++) if (key[colour] == tile) symbol = ".123456789abcdef"[colour]
            legend += symbol
        }
        return legend
    }

    /**
     * Reads PacPac rows, with no spaces between the tiles. It takes far less flash than readMaze because it checks
     * nothing: what is missing or unknown becomes wall.
     */
    export function mazeFromRows(text: string): Maze {
        const rows = text.trim().split("\n")
        const maze = new Maze(rows[0].trim().length, rows.length)
        maze.fourGhosts = true
        for (let cell = 0; cell < maze.tiles.length; cell++) {
            const symbol = rows[maze.row(cell)].trim().charAt(maze.column(cell))
            const tile = symbol ? pacPacLegend().indexOf(symbol) : NOWHERE
            maze.tiles.setUint8(cell, tile < 0 ? Tile.Wall : tile)
        }
        return maze
    }

    /** A maze under "My mazes". It stays in flash, and takes no memory until it is loaded. */
    export class AddedMaze {
        constructor(
            public name: string,
            public load: () => Maze
        ) {}
    }

    export const addedMazes: AddedMaze[] = []

    export function addMaze(name: string, load: () => Maze): void {
        addedMazes.push(new AddedMaze(name, load))
    }
}
