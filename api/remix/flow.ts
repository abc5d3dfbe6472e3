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
        const stage = survivalOf(game)
        if (!stage) return
        // Its log has one line for each stage before the next.
        while (stage.points.length != game.level) {
            if (stage.points.length > game.level) {
                stage.points.pop()
                stage.times.pop()
            } else {
                stage.points.push(0)
                stage.times.push(game.playTicks)
            }
        }
    }

    /** The game's rules, if they are Survival's. `instanceof` would put all of Survival in the program. */
    export function survivalOf(game: Game): SurvivalRules | undefined {
        return game.rules.needsDots || makesItsMazes(game.rules) ? undefined : (game.rules as SurvivalRules)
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
        if (!isAwaited(session.game) || session.isHeld || session.game.phaseLeft > 2) return
        const top = isPacBelow(100) ? 59 : HEIGHT - 9
        box(0, top, WIDTH, 9, Colour.Night)
        centredLabel("PRESS AN ARROW", WIDTH >> 1, top + 2, Colour.Cyan)
    }
}
