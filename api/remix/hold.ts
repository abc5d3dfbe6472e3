// Stops a game, and leaves the buttons to the remix.
namespace pocket.remix {
    /** Frames that a hold outlasts its end: the press that ended it must not reach the game. */
    const LAST_FRAMES = 3

    /** A hold that began with no game on is for the next game alone. */
    let holdsNextGame = false

    export function hold(on: boolean): void {
        const session = current()
        const isForNext = !session || isGameExpected()
        holdsNextGame = on && isForNext
        hook(onBegin, holdIfAsked)
        if (!session || isForNext) return
        if (on) {
            const run = ownRun()
            session.isHeld = true
            session.heldFrames = 0
            session.holder = run ? run.handler : undefined
        } else release(session)
    }

    export function release(session: Session): void {
        if (!session.isHeld || session.heldFrames > 0) return
        holdForAMoment(session)
        play.getReady()
    }

    export function holdForAMoment(session: Session): void {
        session.isHeld = true
        session.heldFrames = LAST_FRAMES
        session.holder = undefined
        hook(onFrame, countDownHold)
    }

    function holdIfAsked(session: Session): void {
        session.isHeld = holdsNextGame
        holdsNextGame = false
    }

    function countDownHold(): void {
        if (!play.game) return
        const session = sessionOf(play.game)
        if (session.heldFrames > 0 && --session.heldFrames == 0) session.isHeld = false
    }
}
