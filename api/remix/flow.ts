// Where a game goes next, when a remix says so.
namespace pocket.remix {
    /** As soon as any death or flourish has been seen to its end. */
    export function goToLevel(session: Session, level: number): void {
        if (makesItsMazes(session.game.rules)) return warn("Rush has only one level")
        hook(onTick, changeLevel)
        session.nextLevel = Math.min(level, session.game.rules.lastLevel())
    }

    function changeLevel(session: Session): void {
        const game = session.game
        if (session.nextLevel === undefined || session.ending !== undefined) return
        if (game.phase >= Phase.Won || game.lives == 0) return
        // One tick before the engine would go on by itself.
        if ((game.phase == Phase.Dying || game.phase == Phase.Cleared) && game.phaseLeft > 1) return
        game.level = session.nextLevel - 1
        session.nextLevel = undefined
        game.enter(Phase.BetweenLevels, 0)
    }

    let awaitsPress: boolean

    export function waitForPress(on: boolean): void {
        awaitsPress = on
        hook(onTick, keepReady)
        hook(overlays, askForPress)
    }

    function isAwaited(game: Game): boolean {
        return awaitsPress && game.phase == Phase.Ready
    }

    /** READY lasts until an arrow is pressed, and no longer. */
    function keepReady(session: Session): void {
        const game = session.game
        if (isAwaited(game))
            game.phaseLeft = game.input == NO_INPUT || session.isStarting ? Math.max(game.phaseLeft, 2) : 1
    }

    function askForPress(session: Session): void {
        if (isAwaited(session.game) && !session.isHeld && session.game.phaseLeft <= 2) page.hints("PRESS AN ARROW")
    }
}
