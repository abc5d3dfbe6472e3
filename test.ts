/*
 * Self-checks for your remix. They do nothing, and take no flash, until you call them:
 * put `pocket.selfTest()` on the last line of main.ts. Delete that line again before you download.
 */
namespace pocket {
    /** The bot gets this many games, of at most five minutes each, to clear a level. */
    const TRIES = 10
    const MOST_TICKS = 5 * 60 * TICKS_PER_SECOND

    /** What is odd about a maze that can be played. */
    function firstProblem(game: Game): string {
        let found = ""
        checkMaze(
            game.maze,
            (problem, cell) => {
                if (problem == Problem.NoDots || (problem == Problem.NoGhosts && game.ghosts.length > 0)) return
                if (found == "") found = describePlace(game.maze, cell) + describeProblem(problem)
            },
            nothing
        )
        return found
    }

    /** What is wrong with a level, or "ok". */
    function verdictOn(mode: Mode, level: number, ownMaze?: MazeLoader): string {
        for (let seed = 1; seed <= TRIES; seed++) {
            const game = newGame(mode, level, seed, ownMaze && [ownMaze])
            if (game.phase == Phase.Refused) return game.mistake
            const problem = firstProblem(game)
            if (problem != "") return problem
            if (botClears(game)) return "ok"
        }
        return "too hard for the bot"
    }

    function botClears(game: Game): boolean {
        // The bot plays alone.
        game.secondPac = undefined
        const bot = new Bot(game)
        while (game.phase < Phase.Cleared && game.ticks < MOST_TICKS) game.tick(bot.input())
        return game.phase == Phase.Cleared
    }

    /** Checks each maze of each game, and each of My mazes, lets the bot try to clear it, and shows what it found. */
    export function selfTest(): void {
        const report: string[] = []
        const say = (line: string): void => {
            report.push(line)
            console.log(line)
            pause(1)
        }
        if (mazeGames().length == 0) {
            pac.addClassic()
            pac.addArcade()
        }
        shell.endAll()
        page.open("Self-test", "The bot is playing every maze. This takes a while.", nothing)
        pause(100)
        for (const mode of mazeGames()) {
            const rules = newRules(mode)
            const count = rules.lastLevel() == ENDLESS ? rules.mazes.length : Math.max(1, rules.lastLevel() || 0)
            for (let level = 1; level <= count; level++) say(`${mode.title} ${level}: ${verdictOn(mode, level)}`)
        }
        const player = mazeGames().find(mode => mode.playsOwnMazes)
        for (const maze of player ? mazeList.all() : []) {
            say(`${maze.name}: ${verdictOn(player, maze.load().level, maze.load)}`)
        }
        page.open("Self-test", report.join("\n"), title.open)
    }
}
