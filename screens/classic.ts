namespace pocket {
    export function addClassic(): Mode {
        const added = findMode("Classic")
        if (added) return added
        const help =
            "The aim:|Eat every dot in nine mazes. Steer with the arrows; B pauses.||" +
            "Power:|A big pellet turns the ghosts blue. Eat them for 20, 40, 80, 160...||" +
            "Walls:|Only ghosts cross the striped ones. A gap in the edge leads round.||" +
            "Lives:|Four, and one more at 1000, 2000, 4000..."
        const mode = addMazeGame("Classic", () => new ClassicRules())
        mode.open = () => gameMenu.open(mode, mazeCount(mode), help, nothing)
        return mode
    }
}
