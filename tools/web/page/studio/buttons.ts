// The studio's buttons: a big picture, and a word under it.
import { element } from "../dom.ts"
import { icon, type IconName } from "./icons.ts"

export function pictureButton(picture: Element, words: string, act: () => void, title = ""): HTMLButtonElement {
    const label = element("span", {}, words)
    return element("button", { type: "button", className: "pick", title, onclick: act }, picture, label)
}

export function iconButton(name: IconName, act: () => void, title = ""): HTMLButtonElement {
    return pictureButton(icon(name), name, act, title)
}

/** Sets an attribute only if it differs. This runs for every button at each move of a stroke. */
function setFlag(button: HTMLElement, name: string, isOn: boolean): void {
    if (button.getAttribute(name) !== String(isOn)) button.setAttribute(name, String(isOn))
}

export function showPressed(button: HTMLElement, isPressed: boolean): void {
    setFlag(button, "aria-pressed", isPressed)
}

/** It is greyed, not disabled: a disabled button would drop the focus, and the keys would then go to the game. */
export function showUsable(button: HTMLElement, isUsable: boolean): void {
    setFlag(button, "aria-disabled", !isUsable)
}

export function group(className: string, label: string, ...content: HTMLElement[]): HTMLElement {
    const made = element("div", { className }, ...content)
    made.setAttribute("role", "group")
    made.setAttribute("aria-label", label)
    return made
}

const STEPS: Record<string, number | undefined> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }

/** A group whose buttons are one stop for Tab. The arrows go from one to the next. */
export function toolbar(className: string, label: string, buttons: HTMLElement[]): HTMLElement {
    const made = group(className, label, ...buttons)
    made.setAttribute("role", "toolbar")
    const stopAt = (stop: HTMLElement): void => buttons.forEach(button => (button.tabIndex = button === stop ? 0 : -1))
    stopAt(buttons[0])
    buttons.forEach((button, i) => {
        button.onfocus = () => stopAt(button)
        button.onkeydown = event => {
            const step = STEPS[event.key]
            if (!step) return
            event.preventDefault()
            buttons[(i + step + buttons.length) % buttons.length].focus()
        }
    })
    return made
}
