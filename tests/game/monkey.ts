/*
 * Presses buttons at random for ever, in bouts of a minute. Chance alone would never sign in or last four minutes,
 * so each bout starts in another game or its menu, and Survival is signed in, with spare lives and short stages.
 * The thirtieth bout first visits what chance may miss: an unfinished maze, PacLife's submenus and X-Pac's death.
 */
namespace pocket {
    const random = new Random(2026)
    const ARROWS = [controller.up, controller.left, controller.down, controller.right]

    function tap(button: controller.Button) {
        button.setPressed(true)
        pause(20 + random.below(random.below(8) == 0 ? 700 : 60))
        button.setPressed(false)
        pause(20 + random.below(80))
    }

    /** Of 100 presses, so many are A and B. Where B is common, so is the Menu button now and then. */
    function anyButton(confirms: number, backs: number) {
        const draw = random.below(100)
        if (draw < backs) return draw == 1 ? controller.menu : controller.B
        return draw < backs + confirms ? controller.A : ARROWS[random.below(4)]
    }

    function goHome() {
        pause(200)
        while (scene.systemMenu.isVisible()) tap(controller.menu)
        tap(controller.B)
        if (draft.maze) {
            // The editor is left as a player has to leave it: by the eighth tool, and its question.
            editorMenus.openTools()
            menu.pointAt(7)
            tap(controller.A)
            pause(500)
            if (draft.maze) tap(controller.A)
        }
        title.open()
        pause(1500)
        console.log("home")
    }

    function helpInSurvival() {
        const game = play.game
        if (!game || game.phase > Phase.Frozen || !(game.rules instanceof SurvivalRules)) return
        game.lives = Math.max(game.lives, 2)
        game.rules.ticksLeft = Math.min(game.rules.ticksLeft, 120)
    }

    function visitRareScreens() {
        // The stock menu's console may have been switched on, and would write over the words that the test looks for.
        game.consoleOverlay.setVisible(false)
        play.start(modes[0], 1, draft.blank(13, 13), title.open)
        pause(1000)
        tap(controller.B)
        // Settings, Displays, Load and Save.
        for (let item = 2; item <= 5; item++) {
            paclife.open()
            menu.pointAt(item)
            tap(controller.A)
            pause(500)
        }
        paclife.choose(paclife.Choice.Life, paclife.Preset.XPac)
        paclife.watch(1, false)
        while (paclife.world.population > 0) tap(anyButton(20, 0))
        pause(1000)
    }

    export function monkey() {
        for (let bout = 0; ; bout++) {
            goHome()
            const round = Math.idiv(bout, modes.length + 2)
            const target = bout % (modes.length + 2)
            const mode = modes[target]
            const end = control.millis() + 58000
            // Games are played in every other round, and their menus explored in the rest.
            const plays = round % 2 == 0 && mode && mode.makeRules
            if (options.isOn(Option.SignedIn) != (round != 1)) options.toggle(Option.SignedIn)
            if (bout == 29) visitRareScreens()
            else if (plays) play.start(mode, 1, undefined, mode.open)
            else if (mode) mode.open()
            // The last bout of a round leaves the title screen alone.
            if (target > modes.length) pause(58000)
            while (control.millis() < end) {
                helpInSurvival()
                // No B in the first round's games, or the pause menu could quit each before its end.
                tap(plays ? anyButton(8, round ? 1 : 0) : anyButton(28, round % 2 ? 22 : 14))
            }
        }
    }
}
