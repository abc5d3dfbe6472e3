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

    /** Blinky never waits. */
    function admit(paths: Paths, ghost: Actor): void {
        ghost.mustReverse = false
        ghost.way = []
        if (paths.pacReaches(ghost.cell)) ghost.state = GhostState.Roaming
        else ghost.state = ghost.personality == Personality.Blinky ? GhostState.Leaving : GhostState.Waiting
    }

    /** The first ghost that waits, of this personality or a later one. */
    export function firstWaiting(game: Game, from: Personality): Actor | undefined {
        const ghosts = game.ghosts
        const count = ghosts.length
        for (let i = 0; i < count; i++) {
            if (ghosts[i].state == GhostState.Waiting) if (ghosts[i].personality >= from) return ghosts[i]
        }
        return undefined
    }

    /** Who waits in the house, who may leave, and the ways in and out. Any start that Pac cannot reach is a house. */
    export class GhostHouse {
        /** The first ghost that starts in a house with a way out. */
        resident: Actor | undefined
        private limits: number[]
        /** The count that all share after a death, or -1 while each has its own. */
        private sharedCount = -1
        private ticksWithoutDot = 0

        constructor(public game: Game) {
            this.limits = levels.arcadeHouse(game.level)
        }

        startLife(afterDeath: boolean): void {
            this.sharedCount = afterDeath ? 0 : -1
            this.ticksWithoutDot = 0
            const wayOut = packedRoute(this.game.paths, undefined, NOWHERE)
            for (const ghost of this.game.ghosts) {
                admit(this.game.paths, ghost)
                keepWay(this.game.paths, ghost, wayOut)
                if (this.resident) continue
                if (halfByteAt(wayOut, ghost.start) < ARRIVED) this.resident = ghost
            }
        }

        countDot(): void {
            const next = firstWaiting(this.game, Personality.Pinky)
            this.ticksWithoutDot = 0
            if (this.sharedCount >= 0) this.sharedCount++
            else if (next) next.dotCount++
        }

        tick(): void {
            const next = firstWaiting(this.game, Personality.Pinky)
            if (++this.ticksWithoutDot >= this.limits[HouseColumn.Seconds] * TICKS_PER_SECOND) this.ticksWithoutDot = 0
            if (next === undefined) return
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
            const paths = this.game.paths
            const cell = ghost.cell
            if (ghost.way.length == 0 || ghost.way[0] >> 3 != cell) {
                const isEyes = ghost.state == GhostState.Eyes
                keepWay(paths, ghost, isEyes ? routeHome(this, ghost, cell) : packedRoute(paths, undefined, cell))
            }
            const step = ghost.way[0] & 7
            if (step < ARRIVED) return ghost.way.removeAt(0) & 7
            if (step == NO_WAY) return Dir.None
            // With no house to hide in, eyes wait for the power to end, or they would come to life under Pac.
            const exposed = ghost.state == GhostState.Eyes ? paths.pacReaches(cell) : false
            if (exposed) if (this.game.power > 0) return Dir.None
            admit(paths, ghost)
            return Dir.None
        }
    }

    /** The way from each cell to the nearest home of a ghost's colour. It is sure only from `from` on. */
    export function routeHome(house: GhostHouse, ghost: Actor, from: number): Buffer {
        const paths = house.game.paths
        const homes: number[] = []
        for (const other of house.game.ghosts) {
            if (other.personality != ghost.personality) continue
            // A ghost that starts outside goes home to the house, if there is one.
            const owner = paths.pacReaches(other.start) ? house.resident || other : other
            homes.push(owner.start)
        }
        return packedRoute(paths, homes, from)
    }
}
