/*
 * pocket.host is all that the command line and the web player use of the cartridge. The cartridge never calls it, so it
 * takes no flash. It has a number, "pocketPacHost" in pxt.json: docs/architecture.md says when to raise that.
 * This file starts games for a player.
 */
namespace pocket.host {
    /** Whether main.ts has added the game with this id. */
    export function hasGame(id: string): boolean {
        return findMode(id) !== undefined
    }

    /** Starts a game that main.ts has added, or opens its menu if it has no maze. */
    export function start(id: string, level: number, maze: Buffer | undefined): void {
        const mode = findMode(id) as Mode
        // A maze is played at its own level, but Survival always starts at its first stage.
        if (maze && id != "Survival") level = decodeMaze(maze).level
        if (id == "Rush") rush.start()
        else if (mode.makeRules) play.start(mode, level, () => gameMenu.open(mode), maze && (() => decodeMaze(maze)))
        else gameMenu.open(mode)
    }

    /** Opens Rush's menu on a course, with a score to beat or 0. */
    export function openChallenge(course: number, score: number): void {
        rush.challenge(course, score)
    }

    export function onRushResults(handler: (course: number, score: number) => void): void {
        rush.onResults = handler
    }

    /** Leaves out the games for two players. Call it before main.ts runs. */
    export function useOneController(): void {
        touchOnly = true
    }
}
