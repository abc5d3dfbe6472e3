namespace pocket {
    /** How a remix changes a game. The engine calls it, so it holds in play, the demo, the self-test and the tools alike. */
    export interface Mod {
        /** A new game's rules, before it has a maze. */
        changeRules: (rules: Rules) => void
        /** A level has its maze, its actors and its numbers, and nobody has moved. */
        startLevel: (game: Game) => void
        /** The last step of every tick. `game.events` says what happened in it. */
        endTick: (game: Game) => void
    }
}
