namespace pocket {
    /** What the engine asks of a rule set. One object serves one game, and may keep state of its own. */
    export class Rules {
        game: Game
        lives = 3
        dotScore = 0
        pelletScore = 0
        /** For the first ghost of a chain. Each further one doubles it. */
        ghostScore = 0
        /** The score that earns the next extra life. */
        extraLifeAt = 0x3fffffff
        /** What `extraLifeAt` is multiplied by once it is reached. At 0 there is no further extra life. */
        extraLifeFactor = 0
        /** A maze without dots is a mistake. */
        needsDots = true
        /** Power pellets must be eaten too to clear a level. */
        needsPellets = false
        cutsCorners = false
        /** Roaming ghosts cross ghosts-only walls. */
        crossesGates = false
        /** A word about what the ghosts are up to, if they have targets to show. */
        status = ""
        /** Called when a level has its maze and ghosts, before it starts. A remix adds its own here. */
        onCast: (() => void) | undefined

        /** The mazes come in turn, and round again after the last. */
        constructor(public mazes: (() => Maze)[]) {
            // The game sets itself as it is made.
            this.game = null as never
        }

        maze(level: number): Maze {
            return this.mazes[(level - 1) % this.mazes.length]()
        }

        /** Clearing this level wins the game. */
        lastLevel(): number {
            return 0x3fffffff
        }

        /** The level is over, and its tables can go. */
        endLevel(): void {}

        /** May change the ghosts that the maze gave. */
        cast(): void {}

        startLevel(): void {}

        /** Everyone is on their start, for a new level or after a death. */
        startLife(_afterDeath: boolean): void {}

        /** Runs before anyone moves, in each tick of play. */
        tick(): void {}

        /** The distance that Pac or a ghost covers in this tick. */
        speed(_actor: Actor): number {
            return 0
        }

        /** Where a ghost goes from the centre of a tile, or Dir.None to stand. */
        steer(_ghost: Actor): Dir {
            return Dir.None
        }

        /** Sets a ghost's target tile. */
        aim(_ghost: Actor): void {}

        /** Pac has eaten a dot or a power pellet. */
        ate(_tile: Tile): void {}

        /** Pac has eaten a ghost, and been paid. */
        ateGhost(_ghost: Actor): void {}
    }

    /** A ghost's exits as bits, reversal aside unless there is no other. */
    export function ghostChoices(game: Game, ghost: Actor, crossesGates: boolean): number {
        const exits = game.paths.exits(ghost.cell, crossesGates)
        return exits & ~(1 << (ghost.dir ^ 2)) || exits
    }

    /** The choice whose tile is nearest the ghost's target, or with a `sign` of -1 the farthest. */
    export function towardTarget(game: Game, ghost: Actor, choices: number, sign: number): Dir {
        const x = game.maze.column(ghost.cell) - ghost.targetColumn
        const y = game.maze.row(ghost.cell) - ghost.targetRow
        let best = Dir.None
        let least = 0x3fffffff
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

    export function aimAt(game: Game, ghost: Actor, cell: number): void {
        ghost.targetColumn = game.maze.column(cell)
        ghost.targetRow = game.maze.row(cell)
    }
}
