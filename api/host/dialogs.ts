// Answers a program's dialogs, for the tools that play it with nobody at the buttons.
namespace pocket.host {
    const LOOK_EVERY_MS = 200
    /** A dialog looks at the buttons once in a frame. */
    const PRESS_MS = 50

    function pressInTurn(pressed: controller.Button[]): void {
        for (const button of pressed) {
            button.setPressed(true)
            pause(PRESS_MS)
            button.setPressed(false)
            pause(PRESS_MS)
        }
    }

    /** Whatever comes before the game, or covers it, is taken to be waiting for a press. */
    function isWaiting(): boolean {
        const here = game.currentScene()
        if (!play.game || here != scenes.home || remix.isAsking(here)) return true
        return !!play.game.mod && play.game.mod.isHeld
    }

    /** A goes on from a splash, a story card or a hold, and says yes to a question. A keyboard gets its first key, and OK. */
    export function answerDialogs(): void {
        const down = controller.down
        control.runInParallel(() => {
            // What is over within a moment needs no answer.
            for (let waited = false; ; waited = isWaiting()) {
                pause(LOOK_EVERY_MS)
                if (!waited || !isWaiting()) continue
                const isKeyboard = remix.isKeyboard(game.currentScene())
                pressInTurn([controller.A])
                if (isKeyboard) pressInTurn([down, down, down, down, controller.right, controller.A])
            }
        })
    }
}
