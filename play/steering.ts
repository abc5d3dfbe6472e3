// How a ghost picks its way at the centre of a tile. It knows no route: it only sees distances.
namespace pocket {
    const MOST_KEPT_STEPS = 48

    /** A ghost's exits as bits, reversal aside unless there is no other. */
    export function ghostChoices(game: Game, ghost: Actor, crossesGates: boolean): number {
        return forwardOf(ghost, game.paths.exits(ghost.cell, crossesGates))
    }

    /** Of these exits, all but the way back, unless there is no other. */
    export function forwardOf(actor: Actor, exits: number): number {
        return exits & ~(1 << opposite(actor.dir)) || exits
    }

    /** A ghost keeps only its own next steps, since a route has one for each cell of the maze. */
    export function keepWay(paths: Paths, ghost: Actor, route: Buffer): void {
        ghost.way = []
        for (let cell = ghost.cell; ;) {
            const step = halfByteAt(route, cell)
            ghost.way.push(cell * 8 + step)
            if (step >= ARRIVED) return
            if (ghost.way.length == MOST_KEPT_STEPS) return
            cell = paths.step(cell, step)
        }
    }

    /** The choice whose tile is nearest the ghost's target, or with a `sign` of -1 the farthest. */
    export function towardTarget(game: Game, ghost: Actor, choices: number, sign: number): Dir {
        const x = game.maze.column(ghost.cell) - ghost.targetColumn
        const y = game.maze.row(ghost.cell) - ghost.targetRow
        let best = Dir.None
        let least = ENDLESS
        for (let dir = 0; dir < 4; dir++) {
            // A step changes the squared distance by twice this, plus one.
            const growth = sign * (x * stepX(dir) + y * stepY(dir))
            if (has(choices, dir) && growth < least) {
                least = growth
                best = dir
            }
        }
        return best
    }

    /** The first choice from `dir` on, clockwise. */
    export function clockwiseFrom(dir: Dir, choices: number): Dir {
        for (let turns = 0; turns < 4; turns++) if (has(choices, (dir - turns) & 3)) return (dir - turns) & 3
        return Dir.None
    }

    /** The steering of 1980: a ghost turns round if it must, wanders in fright, and otherwise heads for its target. */
    export function steerByTarget(game: Game, ghost: Actor): Dir {
        if (ghost.mustReverse) {
            ghost.mustReverse = false
            const back = opposite(ghost.dir)
            if (has(game.paths.exits(ghost.cell, false), back)) return back
        }
        const choices = ghostChoices(game, ghost, false)
        if (ghost.frightened) return clockwiseFrom(game.random.below(4), choices)
        game.rules.aim(ghost)
        return towardTarget(game, ghost, choices, 1)
    }

    /** Each ghost that is out in the maze turns round at its next tile. */
    export function reverseGhosts(game: Game): void {
        for (const ghost of game.ghosts) ghost.mustReverse = ghost.state == GhostState.Roaming
    }

    export function aimAt(game: Game, ghost: Actor, cell: number): void {
        ghost.targetColumn = game.maze.column(cell)
        ghost.targetRow = game.maze.row(cell)
    }

    export function squaredDistance(maze: Maze, one: number, other: number): number {
        const dx = maze.column(one) - maze.column(other)
        const dy = maze.row(one) - maze.row(other)
        return dx * dx + dy * dy
    }
}
