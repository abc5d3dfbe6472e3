// The rules of painting a maze. The handheld's editor and the web player's studio both follow them.
namespace pocket.painting {
    /** The cell of the teleporter end that was painted last. A third end moves the other one. */
    export let newestEnd = 0

    /** Floor, with a wall round it. */
    export function blank(width: number, height: number): Maze {
        const made = new Maze(width, height)
        made.name = width + " x " + height
        for (let cell = made.cells - 1; cell >= 0; cell--) if (bordersAt(made, cell) > 0) paint(made, cell, Tile.Wall)
        return made
    }

    /** The same place in the other half, left or right. */
    export function mirrored(maze: Maze, cell: number): number {
        return cell + maze.width - 1 - 2 * maze.column(cell)
    }

    export function isStart(tile: Tile): boolean {
        return tile < Tile.PacStart ? false : tile < Tile.House
    }

    /** The mirror never paints a start, nor paints over one. */
    export function mirrorSpares(painted: Tile, there: Tile): boolean {
        return isStart(painted) ? true : isStart(there)
    }

    /** A start moves to where it is painted, and so does the older end of a teleporter. Gives the cell that it left. */
    export function paint(maze: Maze, cell: number, tile: Tile): number {
        const tiles = maze.tiles
        let left = NOWHERE
        if (tiles[cell] == tile) return left
        if (isStart(tile)) left = maze.find(tile)
        else if (tile >= Tile.Teleporter) {
            const ends = cellsWith(maze, tile)
            if (ends.length > 1) left = ends[ends[0] == newestEnd ? 1 : 0]
            newestEnd = cell
        }
        tiles.setUint8(left, Tile.Floor)
        tiles.setUint8(cell, tile)
        return left
    }

    /** Puts a dot on all the empty floor that Pac can reach; or on all of it, if he has no start yet. */
    export function fillWithDots(maze: Maze): void {
        const paths = new Paths(maze, nothing)
        const everywhere = maze.find(Tile.PacStart) < 0
        for (let cell = maze.find(Tile.Floor); cell >= 0; cell = maze.find(Tile.Floor, cell + 1)) {
            if (everywhere ? true : paths.pacReaches(cell)) paint(maze, cell, Tile.Dot)
        }
    }

    export function clearDots(maze: Maze): void {
        for (let cell = maze.find(Tile.Dot); cell >= 0; cell = maze.find(Tile.Dot, cell)) paint(maze, cell, Tile.Floor)
    }
}
