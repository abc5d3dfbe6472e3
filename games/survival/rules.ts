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
    /** All points are multiplied by the stage's number. A fruit has its points for each second that it has left. */
    const SECOND_POINTS = 10
    const FRUIT_POINTS = 50
    const NEAR_MISS_POINTS = 30
    const FRUIT_EVERY = 2 * TICKS_PER_SECOND
    const FRUIT_TICKS = 6 * TICKS_PER_SECOND
    /** Ticks with no ghost close, after which a near miss counts. */
    const ESCAPE_TICKS = 20
    const SAFE_TICKS = 2 * TICKS_PER_SECOND
    /** In a remixer's maze, any more stay for good. */
    const MOST_BARRIERS = 256

    /** Removes `gaps` barriers, in pairs from opposite corners and spread over all of the arena, and colours the rest. */
    export function openArena(maze: Maze, stage: number, gaps: number): void {
        const barriers = cellsWith(maze, Tile.HouseWall, MOST_BARRIERS)
        for (let place = 0; barriers.length > 0; gaps--) {
            place = (gaps & 1 ? barriers.length - place : place + 5) % barriers.length
            maze.tiles.setUint8(barriers.removeAt(place), gaps > 0 ? Tile.Floor : Tile.Wall)
        }
        // Green, cyan, orange and purple, and round again.
        maze.lineColour = hex`07 09 04 0a`[(stage - 1) & 3]
    }

    /** Whether two cells touch, or have just one open tile between them. */
    function areClose(maze: Maze, one: number, other: number): boolean {
        const distance = squaredDistance(maze, one, other)
        return distance == 4 ? maze.tiles[(one + other) >> 1] < Tile.Gate : distance < 4
    }

    /** Stay alive among red ghosts that move at random, and dare to go near them. The time survived is the game's `playTicks`. */
    export class SurvivalRules extends Rules {
        /** For each stage begun, its points and the tick of play at which the last of them were added. */
        points: number[] = []
        times: number[] = []
        /** The stage's length in ticks, and how many of them are left. */
        stageTicks = 0
        ticksLeft = 0
        private ghostSpeed = 0
        /** Ticks until a near miss counts, while that is above 0. */
        private escapeTicks = 0

        constructor() {
            super([levels.survivalArena], levels.survivalScores())
            this.needsDots = false
        }

        /** The number of the table's last row. */
        lastLevel(): number {
            return levels.survivalStages(ENDLESS)[StageColumn.Number]
        }

        maze(stage: number): Maze {
            const maze = super.maze(stage)
            if (this.hasOwnMaze) return maze
            openArena(maze, stage, levels.survivalStages(stage)[StageColumn.BarriersRemoved])
            return maze
        }

        startLevel(): void {
            const game = this.game
            const stage = levels.survivalStages(game.level)
            this.ticksLeft = this.stageTicks = Math.max(1, stage[StageColumn.Seconds]) * TICKS_PER_SECOND
            this.ghostSpeed = stage[StageColumn.Speed] * PERCENT
            // The orange of sprites.ts, and then each next fruit. Red ones would be lost among the ghosts.
            game.fruit = game.level + 1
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
            this.escapeTicks = 0
        }

        tick(): void {
            const game = this.game
            if (--this.ticksLeft % TICKS_PER_SECOND == 0) game.addScore(earn(this, SECOND_POINTS))
            if (game.playTicks % FRUIT_EVERY == TICKS_PER_SECOND >> 1) dropFruit(this)
            if (--this.escapeTicks == 0) {
                award(game, earn(this, NEAR_MISS_POINTS), game.pac.cell)
                game.report(Happened.NearMiss)
            }
            if (this.ticksLeft <= 0) game.clearLevel()
        }

        /** There is no power here, unless a remix adds it. */
        ateGhost(ghost: Actor): void {
            ghost.backToStart()
            ghost.frightened = false
            this.game.safe = SAFE_TICKS
        }

        crossesGates(): boolean {
            return true
        }

        speed(actor: Actor): number {
            return actor.isPac ? PAC_SPEED : this.ghostSpeed
        }

        steer(ghost: Actor): Dir {
            const game = this.game
            // Looking only at the centres of tiles is often enough, and far cheaper than at each tick.
            if (areClose(game.maze, ghost.cell, game.pac.cell)) {
                if (game.safe + game.power == 0) this.escapeTicks = ESCAPE_TICKS
            }
            const choices = ghostChoices(game, ghost, true)
            if (choices == 0) return Dir.None
            for (;;) {
                const dir = game.random.below(4)
                if (has(choices, dir)) return dir
            }
        }
    }

    /** A ghost drops a fruit where it stands. It fades by the second, so it pays most while the ghost is still there. */
    function dropFruit(rules: SurvivalRules): void {
        const game = rules.game
        if (game.ghosts.length == 0) return
        const cell = game.ghosts[game.random.below(game.ghosts.length)].cell
        const fruit = new Item(cell, FRUIT_TICKS, nothing)
        fruit.onEaten = () => {
            award(game, earn(rules, FRUIT_POINTS * secondsIn(fruit.ticksLeft)), cell)
            game.report(Happened.Fruit)
        }
        if (game.paths.pacReaches(cell)) game.items.push(fruit)
    }

    /** Logs points under this stage, and gives what they are worth in it. */
    export function earn(rules: SurvivalRules, points: number): number {
        const last = rules.points.length - 1
        points *= rules.game.level
        rules.points[last] += points
        rules.times[last] = rules.game.playTicks
        return points
    }
}
