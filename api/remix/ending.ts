// Ends a game when a remix says so, with the same flourish as any other end.
namespace pocket.remix {
    const WIN_TICKS = 48

    /** Won or Lost, once the flourish is over. */
    let ending: Phase | undefined

    export function endGame(game: Game, won: boolean): void {
        if (game.phase >= Phase.Won || ending !== undefined) return
        hook(onNewRules, forgetEnding)
        hook(onTick, finishEnding)
        ending = won ? Phase.Won : Phase.Lost
        if (game.phase > Phase.Ready) game.phaseLeft = Math.max(game.phaseLeft, 2)
        else {
            game.enter(won ? Phase.Cleared : Phase.Dying, won ? WIN_TICKS : DYING_TICKS)
            sound.play(won ? sounds.levelCleared : sounds.death)
        }
    }

    function forgetEnding(): void {
        ending = undefined
    }

    /** One tick before the engine would go on to the next life or level. */
    function finishEnding(game: Game): void {
        if (ending === undefined || game.phaseLeft > 1 || game.phase >= Phase.Won) return
        game.enter(ending, 0)
        tellOfEnd(game)
    }
}
