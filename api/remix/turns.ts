/*
 * Runs handlers beside the game. Arcade's own event queue is short, and would drop what a slow handler misses.
 * A fiber takes much heap, so one fiber runs all that is due, and another is kept only for each handler that pauses.
 */
namespace pocket.remix {
    const MOST_FIBERS = 12
    /** Timers leave the rest to events. */
    const MOST_FOR_TIMERS = 8
    /** Fibers that a remix always has, whatever else has taken the heap. */
    const LEAST_FIBERS = 3
    export const FIBER_BYTES = 600
    /** The ghosts that may wait for one handler. */
    const MOST_GHOSTS = 32

    /** A remixer's code. */
    export class Handler {
        /** The timers that it starts with `every` end with the level. */
        isForLevel = false
        /** It is about a game's end, so it goes on after the game. */
        outlastsGame = false

        constructor(public code: Action) {}
    }

    /** One handler in one game. It runs once for each time that it is raised, and one run follows another. */
    export class Turns {
        waiting = 0
        isRunning = false
        /** The ghost that each waiting run is about, and its cell then. */
        ghosts: Actor[] = []
        cells: number[] = []

        /** @param due its game's list, so that what one game leaves waiting does not count in the next */
        constructor(
            public handler: Handler,
            public due: Turns[],
            public isTimer: boolean
        ) {}

        isBusy(): boolean {
            return this.isRunning || this.waiting > 0
        }
    }

    /** A fiber has been asked for, and has not begun. */
    let hasSpare = false

    /** Before any Turns. */
    export function watchTurns(): void {
        watchRuns()
        addScale(weighFibers)
        hook(onFrame, wake)
    }

    export function raise(turns: Turns, ghost: Actor | undefined, cell: number): void {
        if (turns.ghosts.length >= MOST_GHOSTS) return warn("A handler is too slow for so many ghosts")
        if (ghost) {
            turns.ghosts.push(ghost)
            turns.cells.push(cell)
        }
        if (!turns.isBusy()) turns.due.push(turns)
        turns.waiting++
        wake()
    }

    function weighFibers(): number {
        return FIBER_BYTES * runs.length
    }

    /** The first of the turns that are due which can have a fiber. */
    function nextDue(session: Session | undefined): Turns | undefined {
        if (!session || session.due.length == 0 || isGameExpected()) return undefined
        // Runs that earlier games have left behind take only heap.
        let live = 0
        for (const run of runs) if (!run.isStale) live++
        const isFull = live >= MOST_FIBERS || (runs.length >= LEAST_FIBERS && bytesLeft(session) < FIBER_BYTES)
        const next = isFull ? undefined : session.due.find(turns => !turns.isTimer || live < MOST_FOR_TIMERS)
        if (!next)
            warn(2 * live < runs.length ? "Too many old handlers have never ended" : "Too many handlers pause at once")
        return next
    }

    function wake(): void {
        if (hasSpare || !nextDue(sessionInPlay())) return
        hasSpare = true
        control.runInParallel(work)
    }

    function work(): void {
        hasSpare = false
        for (let turns = nextDue(sessionInPlay()); turns; turns = nextDue(sessionInPlay())) {
            const run = takeTurn(turns)
            // In case this run pauses.
            wake()
            perform(run, turns.handler.code)
            turns.isRunning = false
            if (turns.waiting > 0) turns.due.push(turns)
        }
    }

    /** This is apart from `work`, so that a fiber that pauses holds nothing of its game. */
    function takeTurn(turns: Turns): Run {
        const session = sessionInPlay() as Session
        const run = new Run(turns.handler.outlastsGame ? undefined : session)
        session.due.removeElement(turns)
        session.touchedGhost = undefined
        turns.waiting--
        turns.isRunning = true
        run.handler = turns.handler
        run.ghost = turns.ghosts.shift()
        if (run.ghost) run.ghostCell = turns.cells.shift() as number
        return run
    }
}
