namespace pocket {
    /** How a remix changes a game. The engine calls it, so it holds in play, the demo, the self-test and the tools alike. */
    export interface Mod {
        /** A new game's rules, before it has a maze. */
        changeRules: (rules: Rules) => void
        /** A level has its maze, its numbers, and everyone on their start. */
        startLevel: (game: Game) => void
        /** Something has happened. `actor` is the ghost that it is about, if any. */
        afterEvent: (game: Game, event: Happened, actor?: Actor) => void
        /** The last step of every tick. */
        endTick: (game: Game) => void
    }
}
