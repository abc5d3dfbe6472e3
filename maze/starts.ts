// For a maze that was drawn with no starts, because its old game placed the actors by code.
namespace pocket {
    /** Tiles of floor for each ghost. With fewer, a small maze would leave Pac no room. */
    const FLOOR_PER_GHOST = 20

    /** Puts Pac low in the middle of the largest part of the maze and, if `needsGhosts` and it has none, ghosts far from him. */
    export function addStarts(maze: Maze, needsGhosts = true): void {
        const seed = largestPart(maze)
        if (seed < 0) return
        const paths = new Paths(maze, nothing)
        let floor = 0
        reachFrom(paths, seed, () => floor++)
        const pac = freeCellNear(paths, maze.width >> 1, Math.idiv(3 * maze.height, 4))
        if (pac < 0) return
        maze.tiles.setUint8(pac, Tile.PacStart)
        if (!needsGhosts || ghostStarts(maze).length > 0) return
        // The top corners, and then the middle of the top and of the maze.
        const columns = [0, maze.width - 1, maze.width >> 1, maze.width >> 1]
        for (let who = 0; who < Math.clamp(1, 4, Math.idiv(floor, FLOOR_PER_GHOST)); who++) {
            const cell = freeCellNear(paths, columns[who], who < 3 ? 0 : maze.height >> 2)
            if (cell >= 0) maze.tiles.setUint8(cell, Tile.RedStart + who)
        }
    }

    /** A cell of the part that has the most dots, or failing that the most floor. */
    function largestPart(maze: Maze): number {
        const paths = new Paths(maze, nothing)
        let best = NOWHERE
        let most = 0
        for (let cell = 0; cell < maze.cells; cell++) {
            if (maze.tiles[cell] >= Tile.Gate || paths.pacReaches(cell)) continue
            let worth = 0
            reachFrom(paths, cell, reached => (worth += maze.tiles[reached] == Tile.Dot ? maze.cells : 1))
            if (worth <= most) continue
            most = worth
            best = cell
        }
        return best
    }

    function freeCellNear(paths: Paths, x: number, y: number): number {
        const maze = paths.maze
        return nearestCell(maze, y * maze.width + x, cell => paths.pacReaches(cell) && maze.tiles[cell] <= Tile.Dot)
    }
}
