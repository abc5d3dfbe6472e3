namespace pocket {
    export const MOST_LIVES = 99
    /** The most times that a ghost's points double in one chain. */
    const MOST_DOUBLINGS = 9

    /** The columns of a table of scores, such as levels.classicScores. */
    export const enum Scores {
        Lives = 1,
        Dot,
        Pellet,
        /** For the first ghost of a chain. */
        Ghost,
        /** The score that earns the first extra life, or 0 for none. */
        ExtraLife,
        /** Each further one needs this multiple of the last one's score. Below 2 there is no further one. */
        Times
    }

    /** What the ghosts are up to. None is for rules whose ghosts have no targets to show. */
    export const enum GhostMode {
        None,
        Scatter,
        Chase
    }

    /** What the engine asks of a rule set. One object serves one game, and may keep state of its own. */
    export class Rules {
        game: Game
        /** How long a power pellet frightens the ghosts on this level. */
        powerTicks = 0
        /** A maze without dots is a mistake. */
        needsDots = true
        /** Power pellets must be eaten too to clear a level. */
        needsPellets = false
        cutsCorners = false
        ghostMode: GhostMode = GhostMode.None
        /** `mazes` are the player's own, which are played just as they are. */
        hasOwnMaze = false
        /** The tick of play at which the game ends, if it is played against a clock. */
        endsAt: number | undefined

        /**
         * @param mazes come in turn, and round again after the last
         * @param scores the lives and the points, by Scores
         */
        constructor(
            public mazes: MazeLoader[],
            public scores: number[]
        ) {
            // The game sets itself as it is made.
            this.game = null as never
        }

        maze(level: number): Maze {
            return this.mazes[(level - 1) % this.mazes.length]()
        }

        /** Clearing this level wins the game. */
        lastLevel(): number {
            return ENDLESS
        }

        /** A level has its maze. The rules read its numbers, and may change the ghosts that the maze gave. */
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

        /** What the next dot is worth. */
        dotPoints(): number {
            return this.scores[Scores.Dot]
        }

        /** What the latest ghost of the game's chain is worth. */
        ghostPoints(): number {
            return this.scores[Scores.Ghost] << Math.min(this.game.chain - 1, MOST_DOUBLINGS)
        }

        /** Pac has eaten a dot or a power pellet, and been paid. */
        ate(_pac: Actor, _tile: Tile): void {}

        /** Pac has eaten a ghost, and been paid. */
        ateGhost(_ghost: Actor): void {}

        // A method takes flash only in a program that calls it. The cartridge of a Meowbit calls none of those below.

        /** Roaming ghosts cross ghosts-only walls. */
        crossesGates(): boolean {
            return false
        }

        /** A remix may add a Pac for player 2. */
        takesSecondPac(): boolean {
            return true
        }

        /** The bot's input, under rules that need a bot of their own. With -1, the usual bot decides. */
        botInput(): number {
            return -1
        }

        /** Sends a ghost back to where it starts. */
        sendHome(ghost: Actor): void {
            ghost.backToStart()
        }
    }
}
