namespace pac {
    /** Put Classic on the title menu: nine mazes, under the rules of Pacman For Console. */
    //% blockId=pac_add_classic block="put Classic on the title menu"
    //% subcategory="Cartridge" color="#566073" weight=100
    //% help="github:Pocket Pac/docs/help/title-menu"
    export function addClassic(): void {
        pocket.classic.add()
    }

    /** Put Arcade on the title menu: the four ghosts of 1980, and levels without end. */
    //% blockId=pac_add_arcade block="put Arcade on the title menu"
    //% subcategory="Cartridge" color="#566073" weight=90
    //% help="github:Pocket Pac/docs/help/title-menu"
    export function addArcade(): void {
        pocket.extras.offerTo(pocket.arcade.add())
        pocket.simulatorOnly.addTwoPlayers()
    }

    /** Put Rush on the title menu: three minutes in a maze that keeps changing. */
    //% blockId=pac_add_rush block="put Rush on the title menu"
    //% subcategory="Cartridge" color="#566073" weight=87
    //% help="github:Pocket Pac/docs/help/title-menu"
    export function addRush(): void {
        pocket.extras.offerTo(pocket.rush.add())
    }

    /** Add the title's tune, random mazes, Arcade's shows and more. Beside all five games, a Meowbit has no room for them. */
    //% blockId=pac_add_extras block="add the extras"
    //% subcategory="Cartridge" color="#566073" weight=45
    //% help="github:Pocket Pac/docs/help/title-menu"
    export function addExtras(): void {
        pocket.extras.add()
    }

    /** Put Survival on the title menu: four timed stages among red ghosts. */
    //% blockId=pac_add_survival block="put Survival on the title menu"
    //% subcategory="Cartridge" color="#566073" weight=80
    //% help="github:Pocket Pac/docs/help/title-menu"
    export function addSurvival(): void {
        pocket.survival.add()
    }

    /** Put PacLife on the title menu: a world of pacs that eat, breed and die. It is also the screensaver. */
    //% blockId=pac_add_pac_life block="put PacLife on the title menu"
    //% subcategory="Cartridge" color="#566073" weight=70
    //% help="github:Pocket Pac/docs/help/title-menu"
    export function addPacLife(): void {
        pocket.paclife.add()
    }

    /** Put the maze editor on the title menu. */
    //% blockId=pac_add_maze_editor block="put the maze editor on the title menu"
    //% subcategory="Cartridge" color="#566073" weight=60
    //% help="github:Pocket Pac/docs/help/title-menu"
    export function addMazeEditor(): void {
        pocket.editorMenus.add()
    }

    /** Let the computer play when the title screen is left alone. */
    //% blockId=pac_add_demo block="play a demo when left alone"
    //% subcategory="Cartridge" color="#566073" weight=50
    //% help="github:Pocket Pac/docs/help/title-menu"
    export function addDemo(): void {
        const shows = pocket.title.shows
        if (shows.indexOf(pocket.demo.show) < 0) shows.unshift(pocket.demo.show)
    }

    /** Show the title screen, with everything that has been added. */
    //% blockId=pac_show_title block="show the title menu"
    //% subcategory="Cartridge" color="#566073" weight=40
    //% help="github:Pocket Pac/docs/help/title-menu"
    export function showTitle(): void {
        if (pocket.remix.beforeTitle) pocket.remix.beforeTitle()
        pocket.simulatorOnly.fitScreen()
        pocket.title.open()
    }
}
