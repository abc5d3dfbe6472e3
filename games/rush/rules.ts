namespace pocket {
    /** The columns of levels.rushSpeeds. */
    const enum PaceColumn {
        First = 1,
        Rise,
        Most,
        Fall,
        Powered,
        Ghost,
        Frightened
    }

    /** The columns of levels.rushLevels. */
    const enum RenewalColumn {
        PowerSeconds = 1,
        FruitScore,
        FruitPicture
    }

    export const RUSH_TICKS = 180 * TICKS_PER_SECOND
    /** A new half takes so long to sweep into view. Nothing can catch Pac until a second after that. */
    export const SWEEP_TICKS = 32
    const SHIELD_TICKS = SWEEP_TICKS + TICKS_PER_SECOND

    /** A dot's points rise by a step for each so many dots in one life, and a ghost's for each one in a chain. */
    const DOTS_FOR_STEP = 60
    const MOST_DOT_STEPS = 5
    const MOST_GHOST_STEPS = 8
    /** Everyone stops for a moment when a ghost pops, and the power lasts longer, so that a whole train can be eaten. */
    const POP_TICKS = 3
    const POWER_FOR_POP = 15
    const KEPT_POPS = 4
    /** The ghosts scatter at the start of each round, and chase for the rest of it. */
    const ROUND_TICKS = 20 * TICKS_PER_SECOND
    const SCATTER_TICKS = 6 * TICKS_PER_SECOND
    /** The wait in the house: between two ghosts at the start of a life, and after being eaten. */
    const RELEASE_TICKS = 3 * TICKS_PER_SECOND
    const EATEN_TICKS = 5 * TICKS_PER_SECOND

    /** A ghost that was eaten, for the view. */
    export class Pop {
        constructor(
            public cell: number,
            public colour: number,
            public points: number,
            public tick: number,
            /** Pac was going up or down. */
            public isUpright: boolean
        ) {}
    }

    /** Three minutes in a maze whose halves renew themselves. Its numbers are in levels.ts. */
    export class RushRules extends Rules {
        course = 0
        /** Pac's speed, in percent. */
        pace = 0
        train: Train = null as never
        tally = new Tally()
        /** For each side: the half that is there, and once that is empty, the one to come. */
        halves: course.Half[] = []
        private coming: (course.Half | undefined)[] = []
        /** The latest half to come, and the game's tick when it did. */
        renewed: course.Half | undefined
        renewedAt = 0
        /** The game's tick when a fruit last appeared. */
        fruitAt = -1
        /** Ticks of play for which a renewal still keeps Pac safe. */
        shield = 0
        /** The latest is last. */
        pops: Pop[] = []

        private paces: number[] = null as never
        private numbers: number[] = null as never
        private dotsThisLife = 0
        private dotsLeftBefore = 0
        private roundTicks = 0
        private stopTicks = 0

        constructor() {
            super([])
            this.readScores(levels.rushScores())
            this.needsDots = false
            this.cutsCorners = true
        }

        /** The last four digits of the game's seed are its course. */
        maze(_level: number): Maze {
            const maze = course.emptyMaze()
            this.course = this.game.seed % course.COURSES
            this.halves = [course.Side.Left, course.Side.Right].map(side => new course.Half(this.course, side, 0))
            for (const half of this.halves) course.copyInto(maze, half.finish())
            return maze
        }

        /** The game's level counts the renewals, but there is only one to clear: by lasting until the time is up. */
        lastLevel(): number {
            return 1
        }

        startLevel(): void {
            const game = this.game
            this.paces = levels.rushSpeeds()
            this.pace = this.paces[PaceColumn.First]
            this.train = new Train(game)
            game.wallColours = Buffer.create(course.COLUMNS)
            for (const half of this.halves) this.welcome(half)
            this.readLevel()
            this.powerTicks = this.numbers[RenewalColumn.PowerSeconds] * TICKS_PER_SECOND
            const bot = new RushBot(this)
            this.ownBot = () => bot.input()
        }

        private readLevel(): void {
            this.numbers = levels.rushLevels(this.game.level)
            this.game.fruit = this.numbers[RenewalColumn.FruitPicture]
        }

        private welcome(half: course.Half): void {
            this.halves[half.side] = half
            this.coming[half.side] = undefined
            this.train.enter(half)
            // Cyan, pink, teal, orange, purple, red and grey. Green is the train's.
            const colour = hex`09 03 06 04 0a 02 0b`[half.place() % 7]
            const colours = this.game.wallColours as Buffer
            for (let x = 0; x < course.HALF_COLUMNS; x++) colours.setUint8(course.columnOn(half.side, x), colour)
        }

        startLife(afterDeath: boolean): void {
            if (afterDeath) this.pace = Math.max(this.paces[PaceColumn.First], this.pace - this.paces[PaceColumn.Fall])
            this.dotsThisLife = this.roundTicks = this.stopTicks = this.shield = 0
            this.ghostMode = GhostMode.Scatter
            this.train.disband()
            this.game.ghosts.forEach((ghost, i) => this.house(ghost, i * RELEASE_TICKS))
        }

        /** A ghost in the house waits there for so many ticks. */
        private house(ghost: Actor, ticks: number): void {
            const isOutside = this.game.paths.pacReaches(ghost.cell)
            ghost.state = isOutside ? GhostState.Roaming : GhostState.Waiting
            ghost.stillTicks = isOutside ? 0 : ticks
            ghost.mustReverse = false
        }

        /** How far the speed has risen, from 0 at the first to `steps` at the most. */
        paceInSteps(steps: number): number {
            const first = this.paces[PaceColumn.First]
            const range = Math.max(1, this.paces[PaceColumn.Most] - first)
            return Math.clamp(0, steps, Math.idiv((this.pace - first) * steps + (range >> 1), range))
        }

        ticksLeft(): number {
            return Math.max(0, RUSH_TICKS - this.game.playTicks)
        }

        tick(): void {
            const game = this.game
            if (game.playTicks >= RUSH_TICKS) return game.clearLevel()
            if (this.stopTicks > 0) this.stopTicks--
            if (this.shield > 0) {
                this.shield--
                // Topped up tick by tick, since Pac would blink through a longer time of safety.
                game.safe = Math.max(game.safe, 1)
            }
            if (game.power == 0) this.keepRounds()
            this.train.tick(this.pace * PERCENT)
            if (game.dotsLeft != this.dotsLeftBefore) {
                this.dotsLeftBefore = game.dotsLeft
                for (const half of this.halves) this.offerFruitIfEmpty(half)
            }
            // One step in every other tick, so that no frame has two.
            const coming = this.coming[(game.playTicks >> 1) & 1]
            if (coming && (game.playTicks & 1) == 0) coming.prepare()
        }

        private keepRounds(): void {
            const mode = this.roundTicks++ % ROUND_TICKS < SCATTER_TICKS ? GhostMode.Scatter : GhostMode.Chase
            if (mode != this.ghostMode) this.reverseAll()
            this.ghostMode = mode
        }

        private reverseAll(): void {
            for (const ghost of this.game.ghosts) ghost.mustReverse = ghost.state == GhostState.Roaming
        }

        /** The first dot that is left of a half's trail, or NOWHERE. */
        firstDot(half: course.Half): number {
            const tiles = this.game.maze.tiles
            for (const cell of half.trail) if (tiles[cell] == Tile.Dot) return cell
            return NOWHERE
        }

        private offerFruitIfEmpty(half: course.Half): void {
            if (this.coming[half.side] || this.firstDot(half) >= 0) return
            const game = this.game
            const next = (this.coming[half.side] = new course.Half(this.course, half.side, half.turn + 1))
            const cell = this.halves[1 - half.side].fruitCell
            game.items.push(new Item("fruit", cell, ENDLESS, () => this.eatFruit(cell, next)))
            this.fruitAt = game.ticks
        }

        private eatFruit(cell: number, next: course.Half): void {
            const game = this.game
            const points = this.numbers[RenewalColumn.FruitScore]
            const powerBefore = this.numbers[RenewalColumn.PowerSeconds]
            game.award(points, cell)
            this.tally.add(Source.Fruit, game.playTicks, points)
            course.renew(game, next.finish())
            this.welcome(next)
            this.renewed = next
            this.renewedAt = game.ticks
            this.shield = SHIELD_TICKS
            game.safe = Math.max(game.safe, 1)
            this.pace = Math.min(this.paces[PaceColumn.Most], this.pace + this.paces[PaceColumn.Rise])
            game.level++
            this.readLevel()
            // A remix's own power time holds for as long as it differs from the table's.
            if (this.powerTicks == powerBefore * TICKS_PER_SECOND)
                this.powerTicks = this.numbers[RenewalColumn.PowerSeconds] * TICKS_PER_SECOND
            game.report(Happened.Fruit)
        }

        speed(actor: Actor): number {
            if (this.stopTicks > 0) return 0
            if (actor instanceof Follower) return actor.speed
            let percent = 100
            if (actor.isPac) {
                if (this.game.power > 0) percent = this.paces[PaceColumn.Powered]
            } else {
                if (actor.state == GhostState.Waiting) {
                    if (actor.stillTicks > 0) return 0
                    actor.state = GhostState.Leaving
                }
                const isSlow = actor.frightened || actor.state == GhostState.Leaving
                percent = this.paces[isSlow ? PaceColumn.Frightened : PaceColumn.Ghost]
            }
            return Math.idiv(this.pace * percent * PERCENT, 100)
        }

        aim(ghost: Actor): void {
            if (ghost instanceof Follower) aimAt(this.game, ghost, this.game.pac.cell)
            else aimByPersonality(this.game, ghost, this.ghostMode == GhostMode.Chase)
        }

        steer(ghost: Actor): Dir {
            const game = this.game
            if (ghost instanceof Follower) return this.train.steer(ghost)
            if (ghost.state == GhostState.Leaving) {
                if (!game.paths.pacReaches(ghost.cell)) return this.wayOut(ghost)
                ghost.state = GhostState.Roaming
            }
            if (ghost.mustReverse) {
                ghost.mustReverse = false
                if (has(game.paths.exits(ghost.cell, false), opposite(ghost.dir))) return opposite(ghost.dir)
            }
            const choices = ghostChoices(game, ghost, false)
            if (ghost.frightened) return clockwiseFrom(game.random.below(4), choices)
            this.aim(ghost)
            return towardTarget(game, ghost, choices, 1)
        }

        /** To the middle of the house, and then up. */
        private wayOut(ghost: Actor): Dir {
            const offset = this.game.maze.column(ghost.cell) - this.game.maze.column(course.HOME)
            const dir = offset == 0 ? Dir.Up : offset < 0 ? Dir.Right : Dir.Left
            return has(this.game.paths.exits(ghost.cell, true), dir) ? dir : Dir.None
        }

        /** What the next dot scores. */
        dotPoints(): number {
            return this.dotScore * Math.min(MOST_DOT_STEPS, 1 + Math.idiv(this.dotsThisLife, DOTS_FOR_STEP))
        }

        ate(_pac: Actor, tile: Tile): void {
            const game = this.game
            if (tile == Tile.PowerPellet) {
                this.tally.add(Source.Dots, game.playTicks, this.pelletScore)
                return this.reverseAll()
            }
            // The engine has paid for the first step.
            game.addScore(this.dotPoints() - this.dotScore)
            this.tally.add(Source.Dots, game.playTicks, this.dotPoints())
            this.dotsThisLife++
        }

        ghostPoints(chain: number): number {
            return this.ghostScore * Math.min(chain + 1, MOST_GHOST_STEPS)
        }

        ateGhost(ghost: Actor): void {
            const game = this.game
            this.tally.add(Source.Ghosts, game.playTicks, game.popup)
            if (this.pops.length == KEPT_POPS) this.pops.removeAt(0)
            this.pops.push(new Pop(ghost.cell, ghost.colour, game.popup, game.ticks, !isHorizontal(game.pac.dir)))
            // The pop shows its points in place of the usual small ones.
            game.popupUntil = 0
            this.stopTicks = POP_TICKS + 1
            if (game.power > 0) game.power += POWER_FOR_POP
            this.sendHome(ghost)
        }

        sendHome(ghost: Actor): void {
            if (ghost instanceof Follower) return this.train.remove(ghost)
            ghost.putAt(this.game.paths.pacReaches(ghost.start) ? course.HOME : ghost.start)
            ghost.frightened = false
            this.house(ghost, EATEN_TICKS)
        }
    }
}
