/*
 * pocket.host is all that the command line and the web player use of the cartridge. The cartridge never calls it, so it
 * takes no flash. It has a number, "pocketPacHost" in pxt.json: docs/architecture.md says when to raise that.
 * This file starts games for a player.
 */
namespace pocket.host {
    /** Whether main.ts has added the game with this id. */
    export function hasGame(id: string): boolean {
        return gameWith(id) !== undefined
    }

    /** Gentle Rush is not on the title menu. */
    export function gameWith(id: string): Mode | undefined {
        return id == "Gentle" ? gentleRush.mode : findMode(id)
    }

    /** Whether it is one of the two games that are played on Rush's courses. */
    export function hasCourses(mode: Mode): boolean {
        return mode.id == "Rush" || mode == gentleRush.mode
    }

    /** Starts a game that main.ts has added, on its own mazes or on these, or opens its menu if it has no maze. */
    export function start(id: string, level: number, mazes: Buffer | undefined): void {
        const mode = gameWith(id) as Mode
        const loaders = mazes && splitMazes(mazes).map(loaderOf)
        // A maze by itself is played at its own level, but Survival always starts at its first stage.
        if (loaders && loaders.length == 1 && id != "Survival") level = loaders[0]().level
        if (id == "Rush") rush.start()
        else if (id == "Gentle") gentleRush.start()
        else if (mode.makeRules) play.start(mode, level, () => gameMenu.open(mode), loaders)
        else gameMenu.open(mode)
    }

    /** Whether the project's own blocks take part in its games, which then cannot be recorded or replayed in the page. */
    export function isRemix(): boolean {
        return newMod !== undefined
    }

    /** The computer plays the game that has just been started. */
    export function handToComputer(): void {
        if (play.isUnderway()) play.feedFrom(botFeed(play.game))
    }

    /** Gives the computer's input for each tick of a game. */
    export function botFeed(game: Game): () => number {
        let bot = new Bot(game)
        return () => {
            if (game.events & Happened.NewLevel) {
                // A handheld's heap does not hold two bots for large mazes.
                bot = null as never
                bot = new Bot(game)
            }
            return bot.input()
        }
    }

    /** Opens Rush's menu on a course, with a score to beat or 0. */
    export function openChallenge(course: number, score: number): void {
        rush.challenge(course, score)
    }

    /** Leaves out the games for two players. Call it before main.ts runs. */
    export function useOneController(): void {
        touchOnly = true
    }
}
