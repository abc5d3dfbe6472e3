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
        limits: number[]
        /** The count that all share after a death, or -1 while each has its own. */
        sharedCount = -1
        ticksWithoutDot = 0

        constructor(public game: Game) {
            this.limits = levels.arcadeHouse(game.level)
        }
    }

    export function fillHouse(house: GhostHouse, afterDeath: boolean): void {
        house.sharedCount = afterDeath ? 0 : -1
        house.ticksWithoutDot = 0
        const wayOut = packedRoute(house.game.paths, undefined, NOWHERE)
        for (const ghost of house.game.ghosts) {
            admit(house.game.paths, ghost)
            keepWay(house.game.paths, ghost, wayOut)
            if (house.resident) continue
            if (halfByteAt(wayOut, ghost.start) < ARRIVED) house.resident = ghost
        }
    }

    export function countForHouse(house: GhostHouse): void {
        const next = firstWaiting(house.game, Personality.Pinky)
        house.ticksWithoutDot = 0
        if (house.sharedCount >= 0) house.sharedCount++
        else if (next) next.dotCount++
    }

    export function releaseWhenDue(house: GhostHouse): void {
        const next = firstWaiting(house.game, Personality.Pinky)
        if (++house.ticksWithoutDot >= house.limits[HouseColumn.Seconds] * TICKS_PER_SECOND) house.ticksWithoutDot = 0
        if (next === undefined) return
        const who = next.personality
        let count = next.dotCount
        let limit = house.limits[HouseColumn.PinkyDots + who - Personality.Pinky]
        if (house.ticksWithoutDot == 0) limit = count = 0
        else if (house.sharedCount >= 0) {
            count = house.sharedCount
            limit = house.limits[HouseColumn.PinkyDotsAfterDeath + who - Personality.Pinky]
            if (who == Personality.Clyde) {
                if (count == scaleDots(house.game, limit)) house.sharedCount = -1
                return
            }
        }
        if (count >= scaleDots(house.game, limit)) next.state = GhostState.Leaving
    }

    /** Steers eyes home and a leaving ghost out. At the end of either way the ghost's state changes. */
    export function steerHomeOrOut(house: GhostHouse, ghost: Actor): Dir {
        const paths = house.game.paths
        const cell = ghost.cell
        if (ghost.way.length == 0 || ghost.way[0] >> 3 != cell) {
            const isEyes = ghost.state == GhostState.Eyes
            keepWay(paths, ghost, isEyes ? routeHome(house, ghost, cell) : packedRoute(paths, undefined, cell))
        }
        const step = ghost.way[0] & 7
        if (step < ARRIVED) return ghost.way.removeAt(0) & 7
        if (step == NO_WAY) return Dir.None
        // With no house to hide in, eyes wait for the power to end, or they would come to life under Pac.
        const exposed = ghost.state == GhostState.Eyes ? paths.pacReaches(cell) : false
        if (exposed) if (house.game.power > 0) return Dir.None
        admit(paths, ghost)
        return Dir.None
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
