/*
 * The sleepers, and the train that they make. Pac leaves a scent on each tile: the number of the step on which he was last
 * there. A follower takes the exit with the freshest scent, which is his own path; turned round, that leads back along it.
 */
namespace pocket {
    export const LONGEST_TRAIN = 12
    /** A sleeper that has woken is harmless for so long. */
    export const WAKING_TICKS = TICKS_PER_SECOND
    /** The personality of sleepers and followers. To a remix they are added ghosts. */
    export const FOLLOWER = Personality.Clyde + 1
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

    export class Train {
        /** Waiting while they sleep, and Leaving as they wake. They are not among the game's ghosts, so they touch nobody. */
        sleepers: Actor[] = []
        /** From the first to the last. These are among the game's ghosts. */
        followers: Actor[] = []
        /** The followers, and those that are about to be. */
        size = 0
        private scents: Buffer
        private steps = SCENT_STEPS
        private isTurned = false

        constructor(private game: Game) {
            this.scents = Buffer.create(2 * game.maze.cells)
        }

        /** A new half has its own sleepers. One that was waking there is gone with the old ones. */
        enter(half: course.Half): void {
            for (const old of this.sleepers.slice()) {
                if (course.fromEdge(half.side, old.cell) < course.HALF_COLUMNS) this.remove(old)
            }
            for (const bed of half.sleepers) {
                const sleeper = new Actor(bed, Personality.Blinky)
                sleeper.personality = FOLLOWER
                sleeper.colour = GREEN
                sleeper.state = GhostState.Waiting
                sleeper.putAt(bed)
                this.sleepers.push(sleeper)
            }
        }

        /** A death loses the train. Whoever was waking goes back to sleep. */
        disband(): void {
            while (this.followers.length > 0) this.remove(this.followers[0])
            for (const sleeper of this.sleepers) sleeper.state = GhostState.Waiting
            this.size = 0
            this.steps += SCENT_STEPS
        }

        remove(ghost: Actor): void {
            if (ghost.state != GhostState.Waiting) this.size--
            // The engine may be going through the old list of ghosts. It lets eyes be.
            ghost.state = GhostState.Eyes
            this.game.ghosts = this.game.ghosts.slice()
            this.game.ghosts.removeElement(ghost)
            this.followers.removeElement(ghost)
            this.sleepers.removeElement(ghost)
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
            const hasStepped = this.scentAt(pacCell) != this.steps
            if (hasStepped) this.leaveScent(pacCell, ++this.steps)
            for (let i = this.sleepers.length - 1; i >= 0; i--) {
                const sleeper = this.sleepers[i]
                if (sleeper.state == GhostState.Leaving) this.joinWhenAwake(sleeper)
                else if (hasStepped) this.wakeIfPassed(sleeper)
            }
            this.setPaces(pacSpeed)
        }

        /** The direction in which Pac is two tiles from a sleeper, or Dir.None. No wall is thin enough to be between. */
        private towardPac(sleeper: Actor): Dir {
            const apart = this.game.pac.cell - sleeper.cell
            for (let dir = 0; dir < 4; dir++) if (apart == course.SLEEPER_REACH * course.stepOf(dir)) return dir
            return Dir.None
        }

        private wakeIfPassed(sleeper: Actor): void {
            const dir = this.towardPac(sleeper)
            if (dir == Dir.None || this.size >= LONGEST_TRAIN) return
            // A way to his path. It is fainter than the path, so that a train which flees does not turn into it.
            this.leaveScent(sleeper.cell + course.stepOf(dir), this.steps - 2)
            this.leaveScent(sleeper.cell, this.steps - 3)
            sleeper.dir = dir
            sleeper.state = GhostState.Leaving
            sleeper.stillTicks = WAKING_TICKS
            this.size++
        }

        private joinWhenAwake(sleeper: Actor): void {
            const game = this.game
            if (sleeper.stillTicks > 0) sleeper.stillTicks--
            // It does not turn dangerous where Pac has only just been.
            else if (game.ghosts.length < MAX_GHOSTS && this.scentAt(sleeper.cell) < this.steps - 2) {
                sleeper.dir = this.freshest(sleeper, game.paths.exits(sleeper.cell, false))
                sleeper.state = GhostState.Roaming
                sleeper.frightened = this.isTurned
                this.sleepers.removeElement(sleeper)
                this.followers.push(sleeper)
                game.ghosts.push(sleeper)
            }
        }

        /** Each keeps its distance from the one before it, measured along Pac's path. */
        private setPaces(pacSpeed: number): void {
            const turns = this.isTurned != this.game.power > 0
            if (turns) this.isTurned = !this.isTurned
            let least = CREEP
            let wanted = this.steps * TILE + this.game.pac.along - LEAD
            for (const follower of this.followers) {
                if (turns) follower.face(opposite(follower.dir))
                const place = this.scentAt(follower.cell) * TILE + follower.along
                if (follower.frightened) follower.pace = FLEE
                else if (place < TILE) follower.pace = 100
                else {
                    follower.pace = Math.clamp(least, HURRY, Math.idiv(wanted - place, Math.idiv(pacSpeed, 100)))
                    wanted = place - SPACING
                    least = 0
                }
            }
        }

        /** With no scent to follow it heads for Pac, or away from him in fright. */
        freshest(follower: Actor, choices: number): Dir {
            const game = this.game
            aimAt(game, follower, game.pac.cell)
            let best = Dir.None
            let most = 0
            for (let dir = 0; dir < 4; dir++) {
                const scent = has(choices, dir) ? this.scentAt(game.maze.beside(follower.cell, dir)) : 0
                if (scent <= most) continue
                most = scent
                best = dir
            }
            return most > 0 ? best : towardTarget(game, follower, choices, follower.frightened ? -1 : 1)
        }
    }
}
