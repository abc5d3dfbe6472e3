// The buttons on a touch screen. A finger presses what it is over now, so it can slide from one to the next.
import type { Button } from "../../buttons.ts"
import { PAD_NAMES } from "./button-names.ts"
import { byId } from "./dom.ts"
import type { HeldButtons } from "./held-buttons.ts"
import type { Player } from "./player.ts"

/** Parts of the direction pad's radius: within the first a thumb keeps its direction, and it may stray to the second. */
const HUB = 0.14
const REACH = 1.6

function buttonAt({ clientX, clientY }: PointerEvent, last: Button | undefined): Button | undefined {
    const under = document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>("[data-button]")
    if (under && !under.closest("#directions")) return under.dataset.button as Button
    const { left, top, width, height } = byId("directions").getBoundingClientRect()
    const x = (2 * (clientX - left)) / width - 1
    const y = (2 * (clientY - top)) / height - 1
    const distance = Math.hypot(x, y)
    if (distance < HUB) return last
    const steering = last !== undefined && !["A", "B", "menu"].includes(last)
    if (distance > (steering ? REACH : 1.1)) return undefined
    if (Math.abs(x) > Math.abs(y)) return x < 0 ? "left" : "right"
    return y < 0 ? "up" : "down"
}

export function listenToTouch(held: HeldButtons, player: Player): void {
    const fingers = new Map<number, Button | undefined>()
    const follow = (event: PointerEvent): void => {
        const button = buttonAt(event, fingers.get(event.pointerId))
        fingers.set(event.pointerId, button)
        held.set(`finger ${event.pointerId}`, button ? [button] : [])
    }
    const lift = ({ pointerId }: PointerEvent): void => {
        fingers.delete(pointerId)
        held.set(`finger ${pointerId}`, [])
    }
    const pad = byId("pad")
    pad.addEventListener("pointerdown", follow)
    for (const touched of [pad, byId("stage")]) {
        touched.addEventListener("pointerdown", event => event.pointerType === "touch" && player.nameButtons(PAD_NAMES))
    }
    addEventListener("pointermove", event => fingers.has(event.pointerId) && follow(event))
    addEventListener("pointerup", lift)
    addEventListener("pointercancel", lift)
    // Safari zooms on a double tap or a pinch whatever the style sheet says, and a long press opens a menu.
    for (const type of ["touchstart", "contextmenu"]) pad.addEventListener(type, event => event.preventDefault())
    addEventListener("gesturestart", event => event.preventDefault())

    const { classList } = document.documentElement
    classList.toggle("touch", matchMedia("(pointer: coarse)").matches)
    // A laptop with a touch screen gets the buttons once its game is touched.
    byId("stage").addEventListener("pointerup", ({ pointerType }) => pointerType === "touch" && classList.add("touch"))
}

/** Lights a button on the page, whatever pressed it. */
export function showHeld(button: Button, pressed: boolean): void {
    for (const shown of document.querySelectorAll(`[data-button="${button}"]`)) shown.classList.toggle("held", pressed)
}
