import type { Button } from "../../buttons.ts"
import type { HeldButtons } from "./held-buttons.ts"

/** The keys of MakeCode's own simulator, and M for keyboards without a backtick. They go by place, not by letter. */
const KEYS: Record<Button, string[]> = {
    up: ["ArrowUp", "KeyW"],
    left: ["ArrowLeft", "KeyA"],
    down: ["ArrowDown", "KeyS"],
    right: ["ArrowRight", "KeyD"],
    A: ["Space", "KeyZ", "KeyQ"],
    B: ["Enter", "NumpadEnter", "KeyX", "KeyE"],
    menu: ["Backquote", "KeyM"],
    up2: ["KeyI"],
    left2: ["KeyJ"],
    down2: ["KeyK"],
    right2: ["KeyL"]
}

/** The browser's shortcuts, typing into a remix's prompt, and the keys that work a link or button which the player has tabbed to. */
function isForThePage({ ctrlKey, metaKey, altKey, code, target }: KeyboardEvent): boolean {
    const takers = /Space|Enter/.test(code) ? "input, a, button" : "input"
    return ctrlKey || metaKey || altKey || (target instanceof Element && target.matches(takers))
}

export function listenToKeyboard(held: HeldButtons): void {
    addEventListener("keydown", event => {
        const button = (Object.keys(KEYS) as Button[]).find(name => KEYS[name].includes(event.code))
        if (!button || isForThePage(event)) return
        event.preventDefault()
        held.set(event.code, [button])
    })
    addEventListener("keyup", ({ code, key }) => {
        // macOS reports no release of a key that goes up while Command is down.
        if (key === "Meta") held.releaseAll()
        else held.set(code, [])
    })
    addEventListener("blur", () => held.releaseAll())
}
