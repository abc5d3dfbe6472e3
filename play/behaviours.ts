// Other ways for a ghost to choose its way, and what it can see. A remix picks them.
namespace pocket {
    /** Straight on as far as it can, and then right, left or back, in that order. */
    export function patrol(ghost: Actor, open: number): Dir {
        if (has(open, ghost.dir)) return ghost.dir
        return clockwiseFrom(ghost.dir, forwardOf(ghost, open))
    }

    export function wander(game: Game, ghost: Actor, open: number): Dir {
        return clockwiseFrom(game.random.below(4), forwardOf(ghost, open))
    }

    /** The first step of the shortest way to the ghost's target, or the rules' choice where there is no way. */
    export function takeShortestWay(game: Game, ghost: Actor, chosen: Dir, open: number): Dir {
        if (ghost.way.length == 0 || ghost.way[0] >> 3 != ghost.cell) findWay(game, ghost)
        const step = (ghost.way.shift() as number) & 7
        if (step < ARRIVED && has(open, step)) return step
        return clockwiseFrom(chosen, forwardOf(ghost, open))
    }

    function findWay(game: Game, ghost: Actor): void {
        const maze = game.maze
        // An added ghost has just picked a target of its own, which may be a wall or outside the maze.
        if (!ghost.driver) aimAt(game, ghost, game.preyOf(ghost).cell)
        const row = Math.clamp(0, maze.height - 1, ghost.targetRow)
        const wanted = row * maze.width + Math.clamp(0, maze.width - 1, ghost.targetColumn)
        const goal = nearestReached(game, wanted)
        keepWay(game.paths, ghost, packedRoute(game.paths, goal < 0 ? [] : [goal], ghost.cell))
        // Finding the way at every tile would be slow. But the target moves, so only the first quarter stays right.
        ghost.way = ghost.way.slice(0, Math.max(1, ghost.way.length >> 2))
    }

    /** How many tiles a ghost sees straight ahead, as far as a wall or the maze's edge. */
    export function sightOf(game: Game, ghost: Actor): number {
        const maze = game.maze
        const step = stepIn(maze.width, ghost.dir)
        let tiles = 0
        for (let cell = ghost.cell; maze.beside(cell, ghost.dir) == cell + step; cell += step) {
            if (isWall(maze.tiles[cell + step])) break
            tiles++
        }
        return tiles
    }

    export function sees(game: Game, ghost: Actor, pac: Actor): boolean {
        const maze = game.maze
        const across = maze.column(pac.cell) - maze.column(ghost.cell)
        const down = maze.row(pac.cell) - maze.row(ghost.cell)
        const ahead = across * stepX(ghost.dir) + down * stepY(ghost.dir)
        return ahead > 0 && ahead == Math.abs(across) + Math.abs(down) && ahead <= sightOf(game, ghost)
    }
}
