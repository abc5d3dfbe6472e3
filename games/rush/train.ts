/*
 * The sleepers, and the train that they make. Pac leaves a scent on each tile: the number of the step on which he was last
 * there. A follower takes the exit with the freshest scent, which is his own path; turned round, that leads back along it.
 */
namespace pocket {
    export const LONGEST_TRAIN = 12
    /** A sleeper that has woken is harmless for so long. */
    export const WAKING_TICKS = TICKS_PER_SECOND
    /** The distance from Pac to the first follower, and from each to the next. */
    const LEAD = 5 * TILE
    const SPACING = 2 * TILE
    /** A scent is gone after so many of Pac's steps. */
    const SCENT_STEPS = 100
    /** In percent of Pac's speed: to close a gap, to creep up when he stands still, and to flee. */
    const HURRY = 125
    const CREEP = 30
    const FLEE = 30
    const GREEN = 7

    export class Follower extends Actor {
        /** The tick of play in which it woke, or -1 while it sleeps. */
        wokeAt = -1
        isTurned = false
        speed = 0

        constructor(bed: number) {
            super(bed, Personality.Blinky)
            // None of the four, so that a remix's "red ghost" does not mean it.
            this.personality = Personality.Clyde + 1
            this.colour = GREEN
            this.putAt(bed)
        }
    }

    export class Train {
        /** Those that sleep or are waking. They are not among the game's ghosts, so they touch nobody. */
        sleepers: Follower[] = []
        /** From the first to the last. These are among the game's ghosts. */
        followers: Follower[] = []
        /** The latest tick of play in which a sleeper woke. */
        wokeAt = -1
        private scents: Buffer
        private steps = SCENT_STEPS
        private lastCell = NOWHERE

        constructor(private game: Game) {
            this.scents = Buffer.create(2 * game.maze.cells)
        }

        /** The followers, and those that are about to be. */
        length(): number {
            let count = this.followers.length
            for (const sleeper of this.sleepers) if (sleeper.wokeAt >= 0) count++
            return count
        }

        /** A new half has its own sleepers, and no scent. */
        enter(half: course.Half): void {
            this.sleepers = this.sleepers.filter(sleeper => !course.isOn(half.side, sleeper.cell, 0))
            for (const bed of half.sleepers) this.sleepers.push(new Follower(bed))
            const left = half.side == course.Side.Left ? 0 : course.COLUMNS - course.HALF_COLUMNS
            for (let first = left; first < this.game.maze.cells; first += course.COLUMNS) {
                this.scents.fill(0, 2 * first, 2 * course.HALF_COLUMNS)
            }
        }

        /** A death loses the train. Whoever was waking goes back to sleep. */
        disband(): void {
            while (this.followers.length > 0) this.remove(this.followers[0])
            for (const sleeper of this.sleepers) sleeper.wokeAt = -1
            this.scents.fill(0)
            this.steps = SCENT_STEPS
        }

        remove(follower: Follower): void {
            // The engine may be going through the old list. It lets eyes be.
            follower.state = GhostState.Eyes
            follower.speed = 0
            this.followers.removeElement(follower)
            this.game.ghosts = this.game.ghosts.filter(ghost => ghost != follower)
        }

        /** 0 for none. */
        private scentAt(cell: number): number {
            const step = this.scents.getNumber(NumberFormat.UInt16LE, 2 * cell)
            return step > this.steps - SCENT_STEPS ? step : 0
        }

        private leaveScent(cell: number, step: number): void {
            if (step > this.scentAt(cell)) this.scents.setNumber(NumberFormat.UInt16LE, 2 * cell, step)
        }

        tick(pacSpeed: number): void {
            const pacCell = this.game.pac.cell
            const hasStepped = pacCell != this.lastCell
            this.lastCell = pacCell
            if (hasStepped) this.leaveScent(pacCell, ++this.steps)
            for (let i = this.sleepers.length - 1; i >= 0; i--) {
                const sleeper = this.sleepers[i]
                if (sleeper.wokeAt >= 0) this.joinWhenAwake(sleeper)
                else if (hasStepped) this.wakeIfPassed(sleeper)
            }
            this.setSpeeds(pacSpeed)
        }

        private wakeIfPassed(sleeper: Follower): void {
            const game = this.game
            if (course.tilesApart(sleeper.cell, game.pac.cell) > course.SLEEPER_REACH) return
            for (let dir = 0; dir < 4; dir++) {
                const between = game.maze.beside(sleeper.cell, dir)
                if (between != game.pac.cell && game.maze.beside(between, dir) != game.pac.cell) continue
                if (this.length() >= LONGEST_TRAIN) return
                // A way to his path. It is fainter than the path, so that a train which flees does not turn into it.
                this.leaveScent(between, this.steps - 2)
                this.leaveScent(sleeper.cell, this.steps - 3)
                sleeper.dir = dir
                sleeper.wokeAt = this.wokeAt = game.playTicks
            }
        }

        private joinWhenAwake(sleeper: Follower): void {
            const game = this.game
            if (game.playTicks <= sleeper.wokeAt + WAKING_TICKS || game.ghosts.length >= MAX_GHOSTS) return
            if (game.power == 0 && course.tilesApart(sleeper.cell, game.pac.cell) <= course.SLEEPER_REACH) return
            sleeper.dir = this.freshest(sleeper, game.paths.exits(sleeper.cell, false))
            sleeper.frightened = game.power > 0
            this.sleepers.removeElement(sleeper)
            this.followers.push(sleeper)
            game.ghosts.push(sleeper)
        }

        /** Each keeps its distance from the one before it, measured along Pac's path. */
        private setSpeeds(pacSpeed: number): void {
            const most = Math.idiv(pacSpeed * HURRY, 100)
            let least = Math.idiv(pacSpeed * CREEP, 100)
            let wanted = this.steps * TILE + this.game.pac.along - LEAD
            for (const follower of this.followers) {
                if (follower.frightened != follower.isTurned) {
                    follower.isTurned = follower.frightened
                    follower.face(opposite(follower.dir))
                }
                const scent = this.scentAt(follower.cell)
                if (follower.frightened) follower.speed = Math.idiv(pacSpeed * FLEE, 100)
                else if (scent == 0) follower.speed = pacSpeed
                else {
                    const place = scent * TILE + follower.along
                    follower.speed = Math.clamp(least, most, wanted - place)
                    wanted = place - SPACING
                    least = 0
                }
            }
        }

        steer(follower: Follower): Dir {
            return this.freshest(follower, ghostChoices(this.game, follower, false))
        }

        /** With no scent to follow it heads for Pac, or away from him in fright. */
        private freshest(follower: Follower, choices: number): Dir {
            const game = this.game
            let best = Dir.None
            let most = 0
            for (let dir = 0; dir < 4; dir++) {
                if (!has(choices, dir)) continue
                const scent = this.scentAt(game.maze.beside(follower.cell, dir))
                if (scent <= most) continue
                most = scent
                best = dir
            }
            if (most > 0) return best
            aimAt(game, follower, game.pac.cell)
            return towardTarget(game, follower, choices, follower.frightened ? -1 : 1)
        }
    }
}
