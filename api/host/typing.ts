// Typing on a real keyboard, in the web player.
namespace pocket.host {
    /** No tick comes while a remix's own code waits. */
    const MOST_WAIT_MS = 200

    export function isTyping(): boolean {
        return keyboard.isOpen() && !scene.systemMenu.isVisible()
    }

    /** Where a player may start to type too soon: at a menu's "field", which typing opens, or on the "results". */
    export function beforeKeyboard(): string {
        if (keyboard.isOpen() || game.currentScene() != scenes.home) return ""
        if (fields.isPointedAt()) return "field"
        return play.game && !play.isUnderway() ? "results" : ""
    }

    /** Keys have the names that a browser gives them. */
    export function typeKeys(keys: string[]): void {
        if (!keyboard.isOpen()) awaitFrame()
        for (const key of keys) {
            if (key != "Enter" && key != " " && beforeKeyboard() == "field") fields.open()
            const wasOpen = keyboard.isOpen()
            if (isTyping()) keyboard.typeKey(key)
            // The next key may be for the next field.
            if (wasOpen && !keyboard.isOpen()) awaitFrame()
        }
    }

    /** A button is answered in a frame, and a key that came after it must not overtake it. */
    export function awaitFrame(): void {
        const end = control.millis() + MOST_WAIT_MS
        const ticks = shell.ticks
        while (shell.ticks <= ticks + 1 && control.millis() < end) pause(5)
    }
}
