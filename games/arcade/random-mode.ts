namespace pocket.arcade {
    /** Puts Random on Arcade's menu: a new maze for each level. Like any maze of one's own, it stays out of the top five. */
    export function addRandom(): void {
        bestScore.randomMazes = newMaze
        addExtra(Extra.Random, () => menu.item("Random", startRandom))
    }

    function startRandom(): void {
        play.start(findMode("Arcade") as Mode, gameMenu.level, gameMenu.reopen, [bestScore.randomMazes as MazeLoader])
    }

    function newMaze(): Maze {
        return randomMaze(newSeed())
    }
}
