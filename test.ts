/*
 * Self-checks for your remix. They do nothing, and take no flash, until you call them:
 * put `pocket.selfTest()` on the last line of main.ts. Delete that line again before you download.
 */
namespace pocket {
    /** The bot gets this many games, of at most five minutes each, to clear a level. */
    const TRIES = 10
    const MOST_TICKS = 5 * 60 * TICKS_PER_SECOND

    function firstProblem(maze: Maze): string {
        let found = ""
        checkMaze(maze, (problem, cell) => {
            if (found == "") found = describePlace(maze, cell) + describeProblem(problem)
        })
        return found
    }

    function botClears(makeRules: () => Rules, level: number): boolean {
        for (let seed = 1; seed <= TRIES; seed++) {
            const game = new Game(makeRules(), level, seed)
            const bot = new Bot(game)
            while (game.phase < Phase.Cleared && game.ticks < MOST_TICKS) game.tick(bot.input())
            if (game.phase == Phase.Cleared) return true
        }
        return false
    }

    function checkLevels(game: string, makeRules: () => Rules, count: number, report: string[]): void {
        for (let level = 1; level <= count; level++) {
            let verdict = firstProblem(makeRules().maze(level))
            if (verdict == "") verdict = botClears(makeRules, level) ? "ok" : "too hard for the bot"
            report.push(`${game} ${level}: ${verdict}`)
            console.log(report[report.length - 1])
            pause(1)
        }
    }

    /** Checks each maze in levels.ts for mistakes, lets the bot try to clear it, and shows what it found. */
    export function selfTest(): void {
        const report: string[] = []
        page.open("Self-test", "The bot is playing every maze. This takes a while.", nothing)
        pause(100)
        checkLevels("Classic", () => new ClassicRules(), levels.classicMazes().length, report)
        checkLevels("Arcade", () => new ArcadeRules(), levels.arcadeMazes().length, report)
        page.open("Self-test", report.join("|"), title.open)
    }
}
