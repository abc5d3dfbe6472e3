namespace pocket {
    /** The web player sets this on a phone. */
    export let touchOnly: boolean | undefined
}

namespace pocket.versus {
    const MENU_ROW = 2

    /** Puts Versus on Arcade's menu, where there is a second controller. */
    export function add(): void {
        if (!touchOnly) arcade.addExtra(arcade.Extra.Versus, list)
    }

    function list(): void {
        menu.item("Versus", start)
        if (menu.cursor == MENU_ROW) label("P2 IS RED:\nI J K L", 16, 96, Colour.Red)
    }

    function start(): void {
        const mode = new Mode("Versus", "Versus", nothing)
        mode.makeRules = () => new VersusRules()
        mode.highScores = arcade.add().highScores
        player2.listen()
        play.start(mode, gameMenu.level, gameMenu.reopen)
        play.feedFrom(() => buttons.steering() | player2.ghostSteering())
    }
}
