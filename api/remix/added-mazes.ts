// The mazes that a remix adds. Each is one level, and together they take the place of the game's own.
namespace pocket.remix {
    const MOST_MAZES = 99

    const mazes: MazeLoader[] = []
    /** How many at the end of the list were added as this game started, and are gone in the next. */
    let forOneGame = 0

    export function addMaze(load: MazeLoader): void {
        const game = played()
        hook(onNewRules, useMazes)
        hook(onGameStart, warnIfUnused)
        if (mazes.length >= MOST_MAZES) return warn("A game has at most 99 mazes")
        if (!game || game.playTicks > 0 || !isRunning(pac.Event.GameStarted)) {
            mazes.insertAt(mazes.length - forOneGame, load)
            return
        }
        mazes.push(load)
        forOneGame++
        if (game.rules.hasOwnMaze || game.rules.mazes == mazes) return
        if (makesItsMazes(game.rules)) return warnIfUnused(game)
        // The game began on its own mazes, so its first level begins again.
        game.rules.mazes = mazes
        shell.clear()
        game.level--
        game.nextLevel()
        play.resume()
    }

    function useMazes(rules: Rules): void {
        for (; forOneGame > 0; forOneGame--) mazes.pop()
        if (mazes.length > 0 && !makesItsMazes(rules)) rules.mazes = mazes
    }

    function makesItsMazes(rules: Rules): boolean {
        return rules.mazes.length == 0
    }

    function warnIfUnused(game: Game): void {
        if (mazes.length > 0 && makesItsMazes(game.rules)) warn("Rush makes its own mazes")
    }
}
