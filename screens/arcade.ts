namespace pocket {
    /** The picker goes as far as the last level that has rules of its own. */
    const PICKER_LEVELS = 21

    export function addArcade(): Mode {
        const added = findMode("Arcade")
        if (added) return added
        const help =
            "The aim:|Eat every dot and big pellet. Fruit is a bonus. Letters teleport.||" +
            "The ghosts:|Red chases you. Pink aims ahead of you. Cyan closes in with Red. Orange is shy.||" +
            "Now and then they all scatter to the corners. To see how they think, show targets in Options."
        const mode = addMazeGame("Arcade", () => new ArcadeRules())
        mode.open = () => gameMenu.open(mode, PICKER_LEVELS, help, () => listVersus(mode))
        return mode
    }
}
