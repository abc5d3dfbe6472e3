import type { Button } from "../../buttons.ts"
import { KEYBOARD_NAMES } from "./button-names.ts"
import { hasOwnKeys } from "./focus.ts"
import type { HeldButtons } from "./held-buttons.ts"
import type { Player } from "./player.ts"
import { isAsking } from "./question.ts"
import { Typing } from "./typing.ts"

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
    const takers = /Space|Enter/.test(code) ? "input:read-write, a, button" : "input:read-write"
    return ctrlKey || metaKey || altKey || (target instanceof Element && target.matches(takers))
}

/** Enter is B in play, as in MakeCode's simulator. In a menu it confirms, as it does everywhere else. */
function buttonFor({ code, key }: KeyboardEvent, isInMenu: boolean): Button | undefined {
    if (key === "Enter" && isInMenu) return "A"
    return (Object.keys(KEYS) as Button[]).find(name => KEYS[name].includes(code))
}

export function listenToKeyboard(held: HeldButtons, player: Player): void {
    const typing = new Typing()
    addEventListener("keydown", event => {
        if (isForThePage(event) || hasOwnKeys(event)) return
        const { key, code, repeat } = event
        const button = buttonFor(event, player.state.isInMenu)
        const types = !isAsking() && typing.isTyped(event, button, player.state)
        const pauses = key === "Escape" || key.toLowerCase() === "p" || code === "KeyP"
        if (!types && !button && !pauses) return
        event.preventDefault()
        player.nameButtons(KEYBOARD_NAMES)
        // A key that is still down from opening or closing the keyboard must not go on in its other role.
        if (repeat && key !== "Backspace") return
        typing.note(event, button, types)
        if (types && typing.isTooSoon(event, player.state)) return
        if (types) player.type(key)
        else if (button) held.set(code, [button])
        else player.pause(key === "Escape")
    })
    addEventListener("keyup", ({ code, key }) => {
        // macOS reports no release of a key that goes up while Command is down.
        if (key === "Meta") held.releaseAll()
        else held.set(code, [])
    })
    addEventListener("blur", () => held.releaseAll())
    addEventListener("focusin", event => hasOwnKeys(event) && held.releaseAll())
}
