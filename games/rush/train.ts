/*
 * The sleepers, and the train that they make. Pac leaves a scent on each tile: the number of the step on which he was last
 * there. A follower takes the exit with the freshest scent, which is his own path; turned round, that leads back along it.
 */
namespace pocket {
    export const LONGEST_TRAIN = 12
    /** Ticks that a sleeper is harmless after it wakes. */
    export const WAKING_TICKS = TICKS_PER_SECOND
    /** The personality of sleepers and followers. To a remix they are added ghosts. */
    export const FOLLOWER = Personality.Clyde + 1
    /** The distance from Pac to the first follower, and from each to the next. */
    const LEAD = 5 * TILE
    const SPACING = 2 * TILE
    /** Pac's steps until a scent is gone. */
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
        /** Two bytes for each cell. */
        scents: Buffer
        steps = SCENT_STEPS
        isTurned = false

        constructor(public game: Game) {
            this.scents = newBlock(Block.Scents, 2 * game.maze.cells)
        }
    }

    /** A new half has its own sleepers. One that was waking there is gone with the old ones. */
    export function addSleepers(train: Train, half: course.Half): void {
        for (let i = train.sleepers.length - 1; i >= 0; i--) {
            const old = train.sleepers[i]
            if (course.fromEdge(half.side, old.cell) < course.HALF_COLUMNS) leaveTrain(train, old)
        }
        for (const bed of half.sleepers) {
            const sleeper = new Actor(bed, Personality.Blinky)
            sleeper.personality = FOLLOWER
            sleeper.colour = GREEN
            sleeper.state = GhostState.Waiting
            sleeper.putAt(bed)
            train.sleepers.push(sleeper)
        }
    }

    /** A death loses the train. Whoever was waking goes back to sleep. */
    export function disband(train: Train): void {
        while (train.followers.length > 0) leaveTrain(train, train.followers[0])
        for (const sleeper of train.sleepers) sleeper.state = GhostState.Waiting
        train.size = 0
        train.steps += SCENT_STEPS
    }

    export function leaveTrain(train: Train, ghost: Actor): void {
        if (ghost.state != GhostState.Waiting) train.size--
        // The engine may be going through the old list of ghosts. It lets eyes be.
        ghost.state = GhostState.Eyes
        train.game.ghosts = train.game.ghosts.slice()
        train.game.ghosts.removeElement(ghost)
        train.followers.removeElement(ghost)
        train.sleepers.removeElement(ghost)
    }

    export function tickTrain(train: Train, pacSpeed: number): void {
        const pacCell = train.game.pac.cell
        const hasStepped = scentAt(train, pacCell) != train.steps
        if (hasStepped) leaveScent(train, pacCell, ++train.steps)
        for (let i = train.sleepers.length - 1; i >= 0; i--) {
            const sleeper = train.sleepers[i]
            if (sleeper.state == GhostState.Leaving) joinWhenAwake(train, sleeper)
            else if (hasStepped) wakeIfPassed(train, sleeper)
        }
        setPaces(train, pacSpeed)
    }

    /** The direction in which Pac is two tiles from a sleeper, or Dir.None. No wall is thin enough to be between. */
    function towardPac(pac: Actor, sleeper: Actor): Dir {
        const apart = pac.cell - sleeper.cell
        for (let dir = 0; dir < 4; dir++) if (apart == course.SLEEPER_REACH * course.stepOf(dir)) return dir
        return Dir.None
    }

    /** 0 for none. */
    function scentAt(train: Train, cell: number): number {
        const step = train.scents.getNumber(NumberFormat.UInt16LE, 2 * cell)
        return step > train.steps - SCENT_STEPS ? step : 0
    }

    function leaveScent(train: Train, cell: number, step: number): void {
        if (step > scentAt(train, cell)) train.scents.setNumber(NumberFormat.UInt16LE, 2 * cell, step)
    }

    function wakeIfPassed(train: Train, sleeper: Actor): void {
        const dir = towardPac(train.game.pac, sleeper)
        if (dir == Dir.None || train.size >= LONGEST_TRAIN) return
        // A way to his path. It is fainter than the path, so that a train which flees does not turn into it.
        leaveScent(train, sleeper.cell + course.stepOf(dir), train.steps - 2)
        leaveScent(train, sleeper.cell, train.steps - 3)
        sleeper.dir = dir
        sleeper.state = GhostState.Leaving
        sleeper.stillTicks = WAKING_TICKS
        train.size++
    }

    function joinWhenAwake(train: Train, sleeper: Actor): void {
        const game = train.game
        if (sleeper.stillTicks > 0) sleeper.stillTicks--
        // It does not turn dangerous where Pac has only just been.
        else if (game.ghosts.length < MAX_GHOSTS && scentAt(train, sleeper.cell) < train.steps - 2) {
            sleeper.dir = followScent(train, sleeper, game.paths.exits(sleeper.cell, false))
            sleeper.state = GhostState.Roaming
            sleeper.frightened = train.isTurned
            train.sleepers.removeElement(sleeper)
            train.followers.push(sleeper)
            game.ghosts.push(sleeper)
        }
    }

    /** Each keeps its distance from the one before it, measured along Pac's path. */
    function setPaces(train: Train, pacSpeed: number): void {
        const turns = train.isTurned != train.game.power > 0
        if (turns) train.isTurned = !train.isTurned
        let least = CREEP
        let wanted = train.steps * TILE + train.game.pac.along - LEAD
        for (const follower of train.followers) {
            if (turns) follower.face(opposite(follower.dir))
            const place = scentAt(train, follower.cell) * TILE + follower.along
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
    export function followScent(train: Train, follower: Actor, choices: number): Dir {
        const game = train.game
        aimAt(game, follower, game.pac.cell)
        let best = Dir.None
        let most = 0
        for (let dir = 0; dir < 4; dir++) {
            const scent = has(choices, dir) ? scentAt(train, game.maze.beside(follower.cell, dir)) : 0
            if (scent <= most) continue
            most = scent
            best = dir
        }
        return most > 0 ? best : towardTarget(game, follower, choices, follower.frightened ? -1 : 1)
    }
}
