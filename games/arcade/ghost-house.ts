namespace pocket {
    /** The columns of levels.arcadeHouse. Inky's and Clyde's counts follow Pinky's. */
    const enum HouseColumn {
        Seconds = 1,
        PinkyDots,
        PinkyDotsAfterDeath = 5
    }

    const DOTS_IN_1980 = 244

    /** The tables' counts of dots are for the maze of 1980. This gives the same share of another maze's. */
    export function scaleDots(game: Game, dots: number): number {
        return Math.idiv(dots * game.dots, DOTS_IN_1980)
    }

    /** Who waits in the house, who may leave, and the ways in and out. Any start that Pac cannot reach is a house. */
    export class GhostHouse {
        /** A cell in the house, or NOWHERE. */
        cell = NOWHERE
        private wayOut: Route
        /** Ghosts of one colour share their homes, and two bits a cell for the way there: a large maze must fit the heap. */
        private homes: number[][] = []
        private waysHome: Buffer
        private limits: number[]
        /** The count that all share after a death, or -1 while each has its own. */
        private sharedCount = -1
        private ticksWithoutDot = 0

        constructor(private game: Game) {
            this.limits = levels.arcadeHouse(game.level)
            const paths = game.paths
            this.wayOut = paths.route(undefined, Walker.Ghost)
            for (const ghost of game.ghosts) {
                if (this.cell < 0 && this.wayOut.at(ghost.start) < ARRIVED) this.cell = ghost.start
            }
            const cells = game.maze.cells
            this.waysHome = Buffer.create(cells)
            for (let who = 0; who < 4; who++) {
                const homes: number[] = (this.homes[who] = [])
                for (const ghost of game.ghosts) if (ghost.personality == who) homes.push(this.homeOf(ghost))
                const route = paths.route(homes, Walker.Ghost)
                for (let cell = 0; cell < cells; cell++) {
                    this.waysHome.setUint8(cell, this.waysHome[cell] | ((route.at(cell) & 3) << (2 * who)))
                }
            }
        }

        /** The step that a ghost's eyes take from a cell, or ARRIVED. */
        wayHome(ghost: Actor, cell: number): number {
            const who = ghost.personality
            return this.homes[who].indexOf(cell) >= 0 ? ARRIVED : (this.waysHome[cell] >> (2 * who)) & 3
        }

        /** A ghost that starts outside goes home to the house, if there is one. */
        private homeOf(ghost: Actor): number {
            return this.cell >= 0 && this.game.paths.pacReaches(ghost.start) ? this.cell : ghost.start
        }

        startLife(afterDeath: boolean): void {
            this.sharedCount = afterDeath ? 0 : -1
            this.ticksWithoutDot = 0
            for (const ghost of this.game.ghosts) this.admit(ghost)
        }

        /** Blinky never waits. */
        private admit(ghost: Actor): void {
            ghost.mustReverse = false
            if (this.game.paths.pacReaches(ghost.cell)) ghost.state = GhostState.Roaming
            else ghost.state = ghost.personality == Personality.Blinky ? GhostState.Leaving : GhostState.Waiting
        }

        /** The first ghost that waits, of this personality or a later one. */
        firstWaiting(from: Personality): Actor | undefined {
            const ghosts = this.game.ghosts
            const count = ghosts.length
            for (let i = 0; i < count; i++) {
                if (ghosts[i].state == GhostState.Waiting) if (ghosts[i].personality >= from) return ghosts[i]
            }
            return undefined
        }

        countDot(): void {
            const next = this.firstWaiting(Personality.Pinky)
            this.ticksWithoutDot = 0
            if (this.sharedCount >= 0) this.sharedCount++
            else if (next) next.dotCount++
        }

        tick(): void {
            const next = this.firstWaiting(Personality.Pinky)
            if (++this.ticksWithoutDot >= this.limits[HouseColumn.Seconds] * TICKS_PER_SECOND) this.ticksWithoutDot = 0
            if (!next) return
            const who = next.personality
            let count = next.dotCount
            let limit = this.limits[HouseColumn.PinkyDots + who - Personality.Pinky]
            if (this.ticksWithoutDot == 0) limit = count = 0
            else if (this.sharedCount >= 0) {
                count = this.sharedCount
                limit = this.limits[HouseColumn.PinkyDotsAfterDeath + who - Personality.Pinky]
                if (who == Personality.Clyde) {
                    if (count == scaleDots(this.game, limit)) this.sharedCount = -1
                    return
                }
            }
            if (count >= scaleDots(this.game, limit)) next.state = GhostState.Leaving
        }

        /** Steers eyes home and a leaving ghost out. At the end of either way the ghost's state changes. */
        steer(ghost: Actor): Dir {
            const step = ghost.state == GhostState.Eyes ? this.wayHome(ghost, ghost.cell) : this.wayOut.at(ghost.cell)
            if (step < ARRIVED) return step
            if (step == NO_WAY) return Dir.None
            // With no house to hide in, eyes wait for the power to end, or they would come to life under Pac.
            const exposed = ghost.state == GhostState.Eyes && this.game.paths.pacReaches(ghost.cell)
            if (!exposed || this.game.power == 0) this.admit(ghost)
            return Dir.None
        }
    }
}
