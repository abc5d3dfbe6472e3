namespace pocket {
    /** The columns of levels.rushSpeeds. */
    export const enum RushSpeed {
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
    /** The last ticks, in which the clock is red and ticks. */
    export const HURRY_TICKS = 10 * TICKS_PER_SECOND
    /** Ticks that a new half takes to sweep into view. Nothing can catch Pac until a second after that. */
    export const SWEEP_TICKS = 32
    export const SHIELD_TICKS = SWEEP_TICKS + TICKS_PER_SECOND

    /** Dots in one life that raise a dot's points by a step. A ghost's points rise with each ghost in a chain. */
    const DOTS_FOR_STEP = 60
    const MOST_DOT_STEPS = 5
    const MOST_GHOST_STEPS = 8
    /** Everyone stops for a moment when a ghost pops, and the power lasts longer, so that a whole train can be eaten. */
    const POP_TICKS = 3
    const POWER_FOR_POP = 15
    /** The ghosts scatter at the start of each round, and chase for the rest of it. */
    const ROUND_TICKS = 20 * TICKS_PER_SECOND
    const SCATTER_TICKS = 6 * TICKS_PER_SECOND
    /** The wait in the house: between two ghosts at the start of a life, and after being eaten. */
    const RELEASE_TICKS = 3 * TICKS_PER_SECOND
    const EATEN_TICKS = 5 * TICKS_PER_SECOND

    /** Ticks of play in each bar of the results' chart. */
    export const BAR_TICKS = 10 * TICKS_PER_SECOND

    /** Where points come from. */
    export const enum Source {
        Dots,
        Fruit,
        Ghosts
    }

    export const SOURCES = 3

    /** A ghost that is in the house waits there for a number of ticks. Any other roams at once. */
    function waitInHouse(game: Game, ghost: Actor, ticks: number): void {
        const isOutside = game.paths.pacReaches(ghost.cell)
        ghost.state = isOutside ? GhostState.Roaming : GhostState.Waiting
        ghost.stillTicks = isOutside ? 0 : ticks
        ghost.mustReverse = false
    }

    /** Three minutes in a maze whose halves renew themselves. Its numbers are in levels.ts. */
    export class RushRules extends Rules {
        /** The last four digits of the game's seed. */
        course = 0
        /** Pac's speed, in percent, and the table's row that it follows. */
        pacSpeed = 0
        speeds = levels.rushSpeeds()
        /** A score that was made under the usual rules is then none to beat. */
        isGentle: boolean | undefined
        train: Train = null as never
        /** For each side, the half that is there. */
        halves: course.Half[] = []
        /** The side of the latest renewal, and the game's tick then. */
        renewedSide = course.Side.Left
        renewedAt = -SHIELD_TICKS
        /** The game's tick when a fruit last appeared. */
        fruitAt = -1
        fruitPoints = 0
        /** The ghost that was eaten last: its cell then, its colour and the game's tick. */
        popCell = 0
        popColour = 0
        poppedAt = -TICKS_PER_SECOND
        /** The points from each source, for each bar of the chart in turn. */
        earned: number[] = []
        bot: RushBot | undefined

        private dotsThisLife = 0
        private roundTicks = 0
        private stopTicks = 0

        constructor() {
            super([], levels.rushScores())
            this.needsDots = false
            this.cutsCorners = true
            this.endsAt = RUSH_TICKS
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
            this.pacSpeed = this.speeds[RushSpeed.First]
            this.powerTicks = this.speeds[RushSpeed.PowerSeconds] * TICKS_PER_SECOND
            this.train = new Train(game)
            putHalf(this, new course.Half(this.course, course.Side.Left))
            putHalf(this, new course.Half(this.course, course.Side.Right))
        }

        startLife(afterDeath: boolean): void {
            if (afterDeath)
                this.pacSpeed = Math.max(this.speeds[RushSpeed.First], this.pacSpeed - this.speeds[RushSpeed.Fall])
            this.dotsThisLife = this.roundTicks = this.stopTicks = 0
            this.ghostMode = GhostMode.Scatter
            disband(this.train)
            const ghosts = this.game.ghosts
            for (let i = 0; i < ghosts.length; i++) waitInHouse(this.game, ghosts[i], i * RELEASE_TICKS)
        }

        tick(): void {
            const game = this.game
            if (ticksLeftIn(this) <= 0) return game.clearLevel()
            this.stopTicks--
            // Topped up tick by tick, since Pac would blink through a longer time of safety.
            if (game.ticks <= this.renewedAt + SHIELD_TICKS) game.safe = Math.max(game.safe, 1)
            if (game.power == 0) {
                const mode = this.roundTicks++ % ROUND_TICKS < SCATTER_TICKS ? GhostMode.Scatter : GhostMode.Chase
                if (mode != this.ghostMode) reverseGhosts(game)
                this.ghostMode = mode
            }
            tickTrain(this.train, this.pacSpeed * PERCENT)
            // The sides take turns, in every other tick, so that no frame has two steps of making a half.
            if (game.playTicks & 1) tendHalf(this, this.halves[(game.playTicks >> 1) & 1])
        }

        speed(actor: Actor): number {
            if (this.stopTicks > 0) return 0
            let percent = 100
            if (actor.isPac) {
                if (this.game.power > 0) percent = this.speeds[RushSpeed.Powered]
            } else if (actor.personality != FOLLOWER) {
                if (actor.state == GhostState.Waiting) {
                    if (actor.stillTicks > 0) return 0
                    actor.state = GhostState.Leaving
                }
                percent = this.speeds[actor.frightened ? RushSpeed.Frightened : RushSpeed.Ghost]
            }
            return Math.idiv(this.pacSpeed * percent * PERCENT, 100)
        }

        aim(ghost: Actor): void {
            if (ghost.personality != FOLLOWER) aimByPersonality(this.game, ghost, this.ghostMode == GhostMode.Chase)
        }

        steer(ghost: Actor): Dir {
            const game = this.game
            if (ghost.personality == FOLLOWER) return followScent(this.train, ghost, ghostChoices(game, ghost, false))
            if (!game.paths.pacReaches(ghost.cell)) {
                // To the middle of the house, and then up.
                aimAt(game, ghost, course.PORCH)
                return towardTarget(game, ghost, game.paths.exits(ghost.cell, true), 1)
            }
            ghost.state = GhostState.Roaming
            return steerByTarget(game, ghost)
        }

        dotPoints(): number {
            return this.scores[Scores.Dot] * Math.min(MOST_DOT_STEPS, 1 + Math.idiv(this.dotsThisLife, DOTS_FOR_STEP))
        }

        ghostPoints(): number {
            return this.scores[Scores.Ghost] * Math.min(this.game.chain, MOST_GHOST_STEPS)
        }

        ate(_pac: Actor, tile: Tile): void {
            chart(this, Source.Dots, tile == Tile.Dot ? this.dotPoints() : this.scores[Scores.Pellet])
            if (tile == Tile.Dot) this.dotsThisLife++
            else reverseGhosts(this.game)
        }

        ateGhost(ghost: Actor): void {
            const game = this.game
            chart(this, Source.Ghosts, this.ghostPoints())
            this.popCell = ghost.cell
            this.popColour = ghost.colour
            this.poppedAt = game.ticks
            this.stopTicks = POP_TICKS + 1
            game.power += POWER_FOR_POP
            removeFromPlay(this, ghost)
        }

        sendHome(ghost: Actor): void {
            removeFromPlay(this, ghost)
        }

        /** Only `Bot.input` calls this, so a cartridge without that call spends no flash on the bot. */
        botInput(): number {
            if (!this.bot) this.bot = new RushBot(this)
            return this.bot.input()
        }
    }

    /** A follower is gone, and any other ghost waits in the house. */
    function removeFromPlay(rules: RushRules, ghost: Actor): void {
        if (ghost.personality == FOLLOWER) return leaveTrain(rules.train, ghost)
        ghost.putAt(course.HOME)
        ghost.frightened = false
        waitInHouse(rules.game, ghost, EATEN_TICKS)
    }

    function putHalf(rules: RushRules, half: course.Half): void {
        course.renew(rules.game, half)
        addSleepers(rules.train, half)
        rules.halves[half.side] = half
        const prize = levels.rushFruit(rules.game.level)
        rules.fruitPoints = prize[PrizeColumn.Score]
        rules.game.fruit = prize[PrizeColumn.Picture]
    }

    /** An empty half gets its fruit, and then the next one is made ready. */
    function tendHalf(rules: RushRules, half: course.Half): void {
        const game = rules.game
        if (half.next) course.prepare(half.next)
        else if (course.firstDot(game.maze, half) < 0) {
            const next = (half.next = new course.Half(rules.course, half.place + 2))
            const cell = rules.halves[1 - half.side].fruitCell
            game.items.push(new Item(cell, ENDLESS, () => eatFruit(rules, cell, next)))
            rules.fruitAt = game.ticks
        }
    }

    function eatFruit(rules: RushRules, cell: number, next: course.Half): void {
        const game = rules.game
        award(game, rules.fruitPoints, cell)
        chart(rules, Source.Fruit, rules.fruitPoints)
        game.level++
        putHalf(rules, next)
        // Its walls reach into the first column of the middle.
        next.unsweptColumns = course.HALF_COLUMNS + 1
        rules.renewedSide = next.side
        rules.renewedAt = game.ticks
        game.safe = Math.max(game.safe, 1)
        rules.pacSpeed = Math.min(rules.speeds[RushSpeed.Most], rules.pacSpeed + rules.speeds[RushSpeed.Rise])
        game.report(Happened.Fruit)
    }

    /** Notes points for the results' chart. Its last bar also has any time that a remix adds. */
    function chart(rules: RushRules, source: Source, points: number): void {
        const at = Math.idiv(Math.min(rules.game.playTicks, RUSH_TICKS - 1), BAR_TICKS) * SOURCES + source
        rules.earned[at] = points + (rules.earned[at] || 0)
    }

    export function ticksLeftIn(rules: RushRules): number {
        return (rules.endsAt as number) - rules.game.playTicks
    }
}
