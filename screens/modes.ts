// The games of the cartridge. Screens find them here, so a game that main.ts does not add takes no flash.
namespace pocket {
    /** One entry of the title menu. */
    export class Mode {
        /** The rest is for maze games. */
        makeRules: (() => Rules) | undefined
        /** Its top five. */
        highScores: saves.Record = null as never
        /** For the menu that maze games share: how to play, and the items that only this game has. */
        help: string | undefined
        listMore: Action = nothing
        /** What it can do. */
        playsInDemo = true
        playsOwnMazes = true
        hasCloseView = true
        /** Playing again gives the same seed. */
        keepsSeed = false
        view = new GameView()
        /** Plays the sounds of one tick. */
        playSounds = playUsualSounds
        /** Gives the demo's input, under rules that have a bot of their own. */
        askBot: ((bot: Bot) => number) | undefined
        /** Shown between two levels. It ends by calling play.resume. */
        interlude: Action | undefined
        /** A game that counts for the high scores is over. */
        saveResults: (game: Game) => void = nothing
        /** The game that is over did not beat the score that the player was after. */
        fellShort: ((game: Game) => boolean) | undefined
        /** Takes the place of its top five on its menu. */
        showScores: Action | undefined
        /** Draws the middle of the results screen. */
        drawResults: ((game: Game) => void) | undefined
        /** Takes the place of the whole results screen. `leave` ends the game. */
        showResults: ((game: Game, leave: Action) => void) | undefined

        /**
         * @param id names it in saves and to the tools, and never changes
         * @param title is what a player reads, and may be anything
         * @param open shows a menu of its own. Without one it has the shared menu, which only a title screen spends flash on
         */
        constructor(
            public id: string,
            public title: string,
            public open: Action | undefined
        ) {}
    }

    export const modes: Mode[] = []

    export function findMode(id: string): Mode | undefined {
        for (const mode of modes) if (mode.id == id) return mode
        return undefined
    }

    export function addMode(id: string, title: string, open: Action | undefined): Mode {
        const mode = new Mode(id, title, open)
        modes.push(mode)
        return mode
    }

    export function addMazeGame(id: string, title: string, open: Action | undefined, makeRules: () => Rules): Mode {
        const mode = addMode(id, title, open)
        mode.makeRules = makeRules
        mode.highScores = new saves.Record(id, highScores.TABLE_BYTES)
        return mode
    }

    export function mazeGames(): Mode[] {
        return modes.filter(mode => mode.makeRules !== undefined)
    }
}
