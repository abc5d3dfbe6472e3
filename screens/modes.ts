namespace pocket {
    /** One entry of the title menu. Screens find the games here, so a game that main.ts does not add takes no flash. */
    export class Mode {
        /** The rest is for maze games. */
        makeRules: (() => Rules) | undefined
        /** How many mazes it has. */
        mazes = 0
        scores: saves.Record | undefined
        /** The height of a panel that the game draws below the maze, still and in each frame. */
        footer = 0
        drawFooter: Action = nothing
        animateFooter: Action = nothing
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

    /** Each lists items of the "My mazes" menu, through gameMenu.listMaze. */
    export const mazeLists: Action[] = []

    export function addMazeGame(name: string, mazes: number, makeRules: () => Rules): Mode {
        const mode = new Mode(name, nothing)
        mode.mazes = mazes
        mode.makeRules = makeRules
        mode.scores = new saves.Record(name, scores.TABLE_BYTES)
        return mode
    }
}
