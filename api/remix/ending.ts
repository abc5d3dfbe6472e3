// Ends a game when a remix says so, with the same flourish as any other end.
namespace pocket.remix {
    const WIN_TICKS = 48

    /** Until a start's handlers have put down the dots and started the timer, other code would misjudge the game. */
    export function mayJudge(session: Session): boolean {
        return !session.isStarting || session.isHeld || !!ownRun()
    }

    export function endGame(session: Session, won: boolean): void {
        const game = session.game
        if (game.phase >= Phase.Won || session.ending !== undefined) return
        hook(onTick, finishEnding)
        release(session)
        session.isStarting = false
        session.ending = won ? Phase.Won : Phase.Lost
        if (game.phase > Phase.Ready) game.phaseLeft = Math.max(game.phaseLeft, 2)
        else {
            game.enter(won ? Phase.Cleared : Phase.Dying, won ? WIN_TICKS : DYING_TICKS)
            sound.play(won ? sounds.levelCleared : sounds.death)
        }
    }

    /** One tick before the engine would go on to the next life or level. */
    function finishEnding(session: Session): void {
        const game = session.game
        if (session.ending === undefined || game.phaseLeft > 1 || game.phase >= Phase.Won) return
        game.enter(session.ending, 0)
        tellOfEnd(session)
    }
}
