namespace pac {
    /** Put Classic on the title menu: nine mazes, under the rules of Pacman For Console. */
    export function addClassic(): void {
        pocket.addClassic()
    }

    /** Put Arcade on the title menu: the four ghosts of 1980, and levels without end. */
    export function addArcade(): void {
        pocket.addArcade()
    }

    /** Put Survival on the title menu: four timed stages among red ghosts. */
    export function addSurvival(): void {
        pocket.survival.add()
    }

    /** Put the maze editor on the title menu. */
    export function addMazeEditor(): void {
        pocket.editorMenus.add()
    }

    /** Let the computer play when the title screen is left alone. */
    export function addDemo(): void {
        pocket.title.shows.unshift(pocket.attract.showDemo)
    }

    /** Show the title screen, with everything that has been added. */
    export function showTitle(): void {
        pocket.title.open()
    }
}
