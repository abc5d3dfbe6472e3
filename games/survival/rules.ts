namespace pocket {
    /** The columns of levels.survivalStages. */
    const enum StageColumn {
        Number,
        Seconds,
        Ghosts,
        Speed,
        BarriersRemoved
    }

    const PAC_SPEED = 70 * PERCENT
    /** For each second survived, times the stage's number. */
    const POINTS = 10
    const SAFE_TICKS = 2 * TICKS_PER_SECOND
    /** In a remixer's maze, any more stay for good. */
    const MOST_BARRIERS = 256

    function wallColour(stage: number): number {
        // Green, cyan, orange and purple, and round again.
        return hex`07 09 04 0a`[(stage - 1) & 3]
    }

    /** Stay alive among red ghosts that move at random. The time survived is the game's `playTicks`. */
    export class SurvivalRules extends Rules {
        /** For each stage begun, its points and the tick of play at which the last of them were added. */
        points: number[] = []
        times: number[] = []
        /** The stage's length in ticks, and how many of them are left. */
        duration = 0
        ticksLeft = 0
        private ghostSpeed = 0

        constructor() {
            super([levels.survivalArena])
            this.needsDots = false
            this.crossesGates = true
        }

        /** The number of the table's last row. */
        lastLevel(): number {
            return levels.survivalStages(ENDLESS)[StageColumn.Number]
        }

        /** The arena with some of its barriers gone: in pairs from opposite corners, spread over all of it. */
        maze(stage: number): Maze {
            const maze = super.maze(stage)
            if (this.hasOwnMaze) return maze
            const barriers = maze.findAll(Tile.HouseWall, MOST_BARRIERS)
            let place = 0
            for (
                let left = levels.survivalStages(stage)[StageColumn.BarriersRemoved];
                left > 0 && barriers.length > 0;
                left--
            ) {
                place = left & 1 ? barriers.length - place : place + 5
                place %= barriers.length
                maze.tiles.setUint8(barriers.removeAt(place), Tile.Floor)
            }
            for (const cell of barriers) maze.tiles.setUint8(cell, Tile.Wall)
            maze.lineColour = wallColour(stage)
            return maze
        }

        startLevel(): void {
            const game = this.game
            const stage = levels.survivalStages(game.level)
            this.ticksLeft = this.duration = Math.max(1, stage[StageColumn.Seconds]) * TICKS_PER_SECOND
            this.ghostSpeed = stage[StageColumn.Speed] * PERCENT
            this.points.push(0)
            this.times.push(game.playTicks)
            // The maze's ghosts only mark the places where this stage's ghosts start.
            const places = game.ghosts
            game.ghosts = []
            if (places.length == 0) return
            for (let i = Math.min(stage[StageColumn.Ghosts], MAX_GHOSTS); i > 0; i--) {
                game.ghosts.push(new Actor(places[i % places.length].start, Personality.Blinky))
            }
        }

        startLife(_afterDeath: boolean): void {
            this.game.safe = SAFE_TICKS
        }

        tick(): void {
            const game = this.game
            if (--this.ticksLeft % TICKS_PER_SECOND == 0) {
                const last = this.points.length - 1
                game.addScore(POINTS * game.level)
                this.points[last] += POINTS * game.level
                this.times[last] = game.playTicks
            }
            if (this.ticksLeft <= 0) game.clearLevel()
        }

        /** There is no power here, unless a remix adds it. */
        ateGhost(ghost: Actor): void {
            ghost.backToStart()
            ghost.frightened = false
            this.game.safe = SAFE_TICKS
        }

        speed(actor: Actor): number {
            return actor.isPac ? PAC_SPEED : this.ghostSpeed
        }

        steer(ghost: Actor): Dir {
            const choices = ghostChoices(this.game, ghost, true)
            if (choices == 0) return Dir.None
            for (;;) {
                const dir = this.game.random.below(4)
                if (has(choices, dir)) return dir
            }
        }
    }
}
