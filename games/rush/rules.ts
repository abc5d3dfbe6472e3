namespace pocket {
    /** The columns of levels.rushSpeeds. */
    export const enum PaceColumn {
        First = 1,
        Rise,
        Most,
        Fall,
        Powered,
        Ghost,
        Frightened,
        PowerSeconds
    }

    /** The columns of levels.rushFruit. */
    const enum PrizeColumn {
        Score = 1,
        Picture
    }

    export const RUSH_TICKS = 180 * TICKS_PER_SECOND
    /** From then on, the clock is red and ticks. */
    export const HURRY_TICKS = 170 * TICKS_PER_SECOND
    /** A new half takes so long to sweep into view. Nothing can catch Pac until a second after that. */
    export const SWEEP_TICKS = 32
    export const SHIELD_TICKS = SWEEP_TICKS + TICKS_PER_SECOND

    /** A dot's points rise by a step for each so many dots in one life, and a ghost's for each one in a chain. */
    const DOTS_FOR_STEP = 60
    const MOST_DOT_STEPS = 5
    const MOST_GHOST_STEPS = 8
    /** Everyone stops for a moment when a ghost pops, and the power lasts longer, so that a whole train can be eaten. */
    const POP_TICKS = 3
    const POWER_FOR_POP = 15
    const KEPT_POPS = 3
    /** The ghosts scatter at the start of each round, and chase for the rest of it. */
    const ROUND_TICKS = 20 * TICKS_PER_SECOND
    const SCATTER_TICKS = 6 * TICKS_PER_SECOND
    /** The wait in the house: between two ghosts at the start of a life, and after being eaten. */
    const RELEASE_TICKS = 3 * TICKS_PER_SECOND
    const EATEN_TICKS = 5 * TICKS_PER_SECOND

    /** A bar of the results' chart stands for so many ticks of play. */
    export const BAR_TICKS = 10 * TICKS_PER_SECOND

    /** Where points come from. */
    export const enum Source {
        Dots,
        Fruit,
        Ghosts
    }

    export const SOURCES = 3

    /** A ghost that was eaten, for the view. */
    export class Pop {
        constructor(
            public cell: number,
            public colour: number,
            public points: number,
            public tick: number
        ) {}
    }

    /** Three minutes in a maze whose halves renew themselves. Its numbers are in levels.ts. */
    export class RushRules extends Rules {
        /** The last four digits of the game's seed. */
        course = 0
        /** Pac's speed, in percent, and the table's row that it follows. */
        pace = 0
        paces: number[] = null as never
        train: Train = null as never
        /** For each side: the half that is there, and once that is empty, the one to come. */
        halves: course.Half[] = []
        private coming: (course.Half | undefined)[] = []
        /** The side of the latest renewal, and the game's tick then. */
        renewedSide = course.Side.Left
        renewedAt = -SHIELD_TICKS
        /** The game's tick when a fruit last appeared. */
        fruitAt = -1
        /** The ghosts eaten since the power began. The game's own count would double their points. */
        chain = 0
        /** The latest is first. */
        pops: Pop[] = []
        /** The points from each source, for each bar of the chart in turn. */
        earned: number[] = []
        bot: RushBot | undefined

        private numbers: number[] = null as never
        private dotsThisLife = 0
        private roundTicks = 0
        private stopTicks = 0

        constructor() {
            super([])
            readScores(this, levels.rushScores())
            this.needsDots = false
            this.cutsCorners = true
        }

        maze(_level: number): Maze {
            return mazeFromPicture(course.plan())
        }

        /** The game's level counts the renewals, but there is only one to clear: by lasting until the time is up. */
        lastLevel(): number {
            return 1
        }

        startLevel(): void {
            const game = this.game
            this.course = game.seed % course.COURSES
            this.paces = levels.rushSpeeds()
            this.pace = this.paces[PaceColumn.First]
            this.powerTicks = this.paces[PaceColumn.PowerSeconds] * TICKS_PER_SECOND
            this.train = new Train(game)
            this.renew(new course.Half(this.course, course.Side.Left))
            this.renew(new course.Half(this.course, course.Side.Right))
        }

        private renew(half: course.Half): void {
            course.renew(this.game, half)
            this.train.enter(half)
            this.halves[half.side] = half
            this.coming[half.side] = undefined
            this.numbers = levels.rushFruit(this.game.level)
            this.game.fruit = this.numbers[PrizeColumn.Picture]
        }

        startLife(afterDeath: boolean): void {
            if (afterDeath) this.pace = Math.max(this.paces[PaceColumn.First], this.pace - this.paces[PaceColumn.Fall])
            this.dotsThisLife = this.roundTicks = this.stopTicks = 0
            this.ghostMode = GhostMode.Scatter
            this.train.disband()
            const ghosts = this.game.ghosts
            for (let i = 0; i < ghosts.length; i++) this.house(ghosts[i], i * RELEASE_TICKS)
        }

        /** A ghost in the house waits there for so many ticks. */
        private house(ghost: Actor, ticks: number): void {
            const isOutside = this.game.paths.pacReaches(ghost.cell)
            ghost.state = isOutside ? GhostState.Roaming : GhostState.Waiting
            ghost.stillTicks = isOutside ? 0 : ticks
            ghost.mustReverse = false
        }

        tick(): void {
            const game = this.game
            if (game.playTicks >= RUSH_TICKS) return game.clearLevel()
            this.stopTicks--
            // Topped up tick by tick, since Pac would blink through a longer time of safety.
            if (game.ticks <= this.renewedAt + SHIELD_TICKS) game.safe = Math.max(game.safe, 1)
            if (game.power == 0) {
                const mode = this.roundTicks++ % ROUND_TICKS < SCATTER_TICKS ? GhostMode.Scatter : GhostMode.Chase
                if (mode != this.ghostMode) this.reverseAll()
                this.ghostMode = mode
                this.chain = 0
            }
            this.train.tick(this.pace * PERCENT)
            // The sides take turns, in every other tick, so that no frame has two steps of making a half.
            if (game.playTicks & 1) this.tendHalf(this.halves[(game.playTicks >> 1) & 1])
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

        /** An empty half gets its fruit, and then the next one is made ready. */
        private tendHalf(half: course.Half): void {
            const coming = this.coming[half.side]
            if (coming) course.prepare(coming)
            else if (this.firstDot(half) < 0) {
                const next = (this.coming[half.side] = new course.Half(this.course, half.place + 2))
                const cell = this.halves[1 - half.side].fruitCell
                this.game.items.push(new Item("fruit", cell, ENDLESS, () => this.eatFruit(cell, next)))
                this.fruitAt = this.game.ticks
            }
        }

        private eatFruit(cell: number, next: course.Half): void {
            const game = this.game
            game.award(this.numbers[PrizeColumn.Score], cell)
            this.earn(Source.Fruit, game.popup, game.popup)
            game.level++
            this.renew(next)
            this.renewedSide = next.side
            this.renewedAt = game.ticks
            game.safe = Math.max(game.safe, 1)
            this.pace = Math.min(this.paces[PaceColumn.Most], this.pace + this.paces[PaceColumn.Rise])
            game.report(Happened.Fruit)
        }

        /** Notes points for the chart, and adds those that the engine has not `paid`. */
        private earn(source: Source, points: number, paid: number): void {
            const at = Math.idiv(this.game.playTicks, BAR_TICKS) * SOURCES + source
            this.earned[at] = points + (this.earned[at] || 0)
            this.game.addScore(points - paid)
        }

        speed(actor: Actor): number {
            if (this.stopTicks > 0) return 0
            let percent = 100
            if (actor.isPac) {
                if (this.game.power > 0) percent = this.paces[PaceColumn.Powered]
            } else if (actor.personality != FOLLOWER) {
                if (actor.state == GhostState.Waiting) {
                    if (actor.stillTicks > 0) return 0
                    actor.state = GhostState.Leaving
                }
                percent = this.paces[actor.frightened ? PaceColumn.Frightened : PaceColumn.Ghost]
            }
            return Math.idiv(this.pace * percent * PERCENT, 100)
        }

        aim(ghost: Actor): void {
            if (ghost.personality != FOLLOWER) aimByPersonality(this.game, ghost, this.ghostMode == GhostMode.Chase)
        }

        steer(ghost: Actor): Dir {
            const game = this.game
            const choices = ghostChoices(game, ghost, false)
            if (ghost.personality == FOLLOWER) return this.train.freshest(ghost, choices)
            if (!game.paths.pacReaches(ghost.cell)) {
                // To the middle of the house, and then up.
                aimAt(game, ghost, course.PORCH)
                return towardTarget(game, ghost, game.paths.exits(ghost.cell, true), 1)
            }
            ghost.state = GhostState.Roaming
            if (ghost.mustReverse) {
                ghost.mustReverse = false
                if (has(game.paths.exits(ghost.cell, false), opposite(ghost.dir))) return opposite(ghost.dir)
            }
            if (ghost.frightened) return clockwiseFrom(game.random.below(4), choices)
            this.aim(ghost)
            return towardTarget(game, ghost, choices, 1)
        }

        /** What the next dot scores. */
        dotPoints(): number {
            return this.dotScore * Math.min(MOST_DOT_STEPS, 1 + Math.idiv(this.dotsThisLife, DOTS_FOR_STEP))
        }

        ate(_pac: Actor, tile: Tile): void {
            if (tile == Tile.Dot) {
                this.earn(Source.Dots, this.dotPoints(), this.dotScore)
                this.dotsThisLife++
            } else {
                this.earn(Source.Dots, this.pelletScore, this.pelletScore)
                this.reverseAll()
            }
        }

        ateGhost(ghost: Actor): void {
            const game = this.game
            const points = this.ghostScore * Math.min(++this.chain, MOST_GHOST_STEPS)
            this.earn(Source.Ghosts, points, game.popup)
            this.pops.insertAt(0, new Pop(ghost.cell, ghost.colour, points, game.ticks))
            this.pops.removeAt(KEPT_POPS)
            // The pop shows its points in place of the usual small ones.
            game.chain = game.popupUntil = 0
            this.stopTicks = POP_TICKS + 1
            game.power += POWER_FOR_POP
            this.sendHome(ghost)
        }

        /** A cartridge without the demo never calls this, and so spends no flash on the bot. */
        botInput(): number {
            if (!this.bot) this.bot = new RushBot(this)
            return this.bot.input()
        }

        sendHome(ghost: Actor): void {
            if (ghost.personality == FOLLOWER) return this.train.remove(ghost)
            ghost.putAt(course.HOME)
            ghost.frightened = false
            this.house(ghost, EATEN_TICKS)
        }
    }
}
