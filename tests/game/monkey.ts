/*
 * Presses buttons at random for ever, in bouts of a minute. Chance alone would never sign in or last four minutes,
 * so each bout starts at another game's menu, and some sign in, hand out lives and shorten Survival's stages.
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

    function anyButton(backs: number) {
        const draw = random.below(100)
        if (draw == 0) return controller.menu
        return draw <= backs ? controller.B : draw < 45 ? controller.A : ARROWS[random.below(4)]
    }

    function goHome() {
        pause(200)
        while (scene.systemMenu.isVisible()) tap(controller.menu)
        tap(controller.B)
        title.open()
        pause(1500)
        console.log("home")
    }

    function helpAlong() {
        const game = play.game
        if (!game || game.phase > Phase.Frozen) return
        game.lives = Math.max(game.lives, 2)
        if (game.rules instanceof SurvivalRules) game.rules.ticksLeft = Math.min(game.rules.ticksLeft, 240)
    }

    export function monkey() {
        for (let bout = 0; ; bout++) {
            goHome()
            const round = Math.idiv(bout, modes.length + 2)
            const target = bout % (modes.length + 2)
            const end = control.millis() + 58000
            if (options.isOn(Option.SignedIn) != (round != 1)) options.toggle(Option.SignedIn)
            if (target < modes.length) modes[target].open()
            // The last bout of a round leaves the title screen alone.
            if (target > modes.length) pause(58000)
            while (control.millis() < end) {
                if (round % 2 == 0) helpAlong()
                // Menus are explored in some rounds, and games played in the others.
                if (round == 1 || round == 3) {
                    tap(anyButton(22))
                } else tap(anyButton(target > 2 ? 14 : 1))
            }
        }
    }
}
