/*
 * A run is one call of a remixer's handler, from its first line to its last. It may pause, and even outlast its game.
 * Arcade cannot stop a fiber from outside, so such a run is ended by the next call that it makes of `pac`.
 */
namespace pocket.remix {
    /** What is thrown to end a run. */
    const GAME_IS_GONE = "The game of this handler is over"

    export class Run {
        fiber: number | undefined
        handler: Handler | undefined
        /** Its game waits for it, as when it picks a ghost's target. That may be the demo's. */
        isThinking = false
        isStale = false
        /** "This ghost", and the cell where it was eaten or caught Pac. */
        ghost: Actor | undefined
        ghostCell = NOWHERE
        /** The settings that it has made, and how to take each back. */
        settingKeys: string[] = []
        undos: Action[] = []

        /** @param session is undefined for a run that has left its game, and goes on in the next */
        constructor(public session: Session | undefined) {}
    }

    /** Those that have begun and not ended. */
    export const runs: Run[] = []

    /** In the simulator, the innermost `try` of the fiber that calls. */
    //% shim=runtime::currTryFrame
    declare function innermostTry(): number

    /** A value that only this fiber gives. Arcade has no call for it. A handheld runs fiber.asm in place of this body. */
    //% shim=pac_fiber_id
    export function fiberId(): number {
        return innermostTry()
    }

    /** The run that the caller is part of, if any. A run whose game is gone ends here. */
    export function ownRun(): Run | undefined {
        for (let i = runs.length - 1; i >= 0; i--) {
            if (runs[i].fiber !== fiberId()) continue
            if (runs[i].isStale) throw GAME_IS_GONE
            return runs[i]
        }
        return undefined
    }

    /** A handler that makes Pac fast, pauses and makes him slow again must not leave him fast if its game ends in between. */
    export function undoIfCutShort(key: string, undo: Action): void {
        const run = ownRun()
        if (run && placeIn(run.settingKeys, key) == run.undos.length) run.undos.push(undo)
    }

    /** The game is about to be left. What the caller says next is still to count, and what its other handlers say is not. */
    function leaveOwnGame(): void {
        const run = ownRun()
        const session = sessionInPlay()
        if (run) run.session = run.ghost = undefined
        if (session) dropRuns(session)
    }

    /** Before any run. */
    export function watchRuns(): void {
        hook(onBegin, adoptRuns)
        hook(onLeave, dropRuns)
        beforeLeaving = leaveOwnGame
    }

    export function perform(run: Run, handler: Action): void {
        runs.push(run)
        try {
            run.fiber = fiberId()
            if (handler) handler()
        } catch (error) {
            if (error !== GAME_IS_GONE) throw error
        } finally {
            runs.removeElement(run)
        }
    }

    /** Runs a remixer's code inside a command. As a level is made, that is how its calls find the game. */
    export function callInGame(session: Session, code: Action): void {
        if (current() == session && !isGameExpected()) return code()
        const run = new Run(session)
        run.isThinking = true
        perform(run, code)
    }

    function adoptRuns(session: Session): void {
        for (const run of runs) if (!run.session && !run.isStale) run.session = session
    }

    function dropRuns(session: Session): void {
        for (let i = runs.length - 1; i >= 0; i--) {
            if (runs[i].session != session) continue
            for (const undo of runs[i].undos) undo()
            drop(runs[i])
        }
    }

    /** It lets go of its game too: a handheld's heap does not hold two large ones. */
    export function drop(run: Run): void {
        run.isStale = true
        run.session = run.ghost = undefined
    }
}
