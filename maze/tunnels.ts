// Finds the tunnels, where ghosts slow down: the corridors from the border to their first junction.
namespace pocket {
    /** A bit for each set of exits that has three or four. */
    const JUNCTIONS = 0b1110100010000000

    /** Marks the tunnel that begins at this cell, if it is a way out over the border or a teleporter on it. */
    export function markTunnel(paths: Paths, mouth: number): void {
        if (!paths.pacReaches(mouth)) return
        const ways = paths.maze.tiles[mouth] < Tile.Teleporter ? paths.exits(mouth, false) : Mark.Exits
        if ((ways & bordersAt(paths.maze, mouth)) == 0) return
        flood(paths, mouth, cell =>
            has(JUNCTIONS, paths.exits(cell, false)) ? false : addMark(paths, cell, Mark.Tunnel)
        )
    }

    export function markTunnels(paths: Paths): void {
        const maze = paths.maze
        // The top and the bottom, and then the two sides.
        for (let cell = 0; cell < maze.width; cell++) {
            markTunnel(paths, cell)
            markTunnel(paths, maze.cells - 1 - cell)
        }
        for (let cell = 0; cell < maze.cells; cell += maze.width) {
            markTunnel(paths, cell)
            markTunnel(paths, maze.cells - 1 - cell)
        }
    }
}
