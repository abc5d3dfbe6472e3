namespace pocket {
    /** One entry of the title menu. Screens find the games here, so a game that main.ts does not add takes no flash. */
    export class Mode {
        /** The rest is for maze games. */
        makeRules: (() => Rules) | undefined
        scores: saves.Record | undefined
        /** The height of a panel that the game draws below the maze, on the backdrop: once, and before each frame. */
        footer = 0
        drawFooter: Action = nothing
        updateFooter: Action = nothing
        /** Shown between two levels. It ends by calling play.resume. */
        interlude: Action | undefined
        /** Draws the middle of the results screen. */
        drawResults: Action | undefined

        constructor(
            public name: string,
            public open: Action
        ) {
            modes.push(this)
        }
    }

    export const modes: Mode[] = []

    export function findMode(name: string): Mode | undefined {
        for (const mode of modes) if (mode.name == name) return mode
        return undefined
    }

    /** Each lists items of the "My mazes" menu, through gameMenu.listMaze. */
    export const mazeLists: Action[] = []

    let tuneRules: ((rules: Rules) => void) | undefined

    /** Lets a remix change each rule set as it is made. */
    export function tuneRulesWith(tune: (rules: Rules) => void): void {
        tuneRules = tune
    }

    export function tuned(rules: Rules): Rules {
        if (tuneRules) tuneRules(rules)
        return rules
    }

    /** Fresh rules for one game of a maze game's mode. */
    export function newRules(mode: Mode): Rules {
        return tuned((mode.makeRules as () => Rules)())
    }

    export function mazeCount(mode: Mode): number {
        return mode.makeRules ? newRules(mode).mazes.length : 0
    }

    export function addMazeGame(name: string, makeRules: () => Rules): Mode {
        const mode = new Mode(name, nothing)
        mode.makeRules = makeRules
        mode.scores = new saves.Record(name, scores.TABLE_BYTES)
        return mode
    }
}
