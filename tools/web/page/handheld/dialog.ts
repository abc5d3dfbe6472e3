// The dialog's frame. It shows one page at a time: a heading, a part that scrolls, and a foot that stays in view.
import { element } from "../dom.ts"

const TITLE = "Put it on a handheld"

export function button(words: string, onclick: () => void, isMain = false): HTMLButtonElement {
    return element("button", { className: isMain ? "action main" : "action", onclick }, words)
}

export class HandheldDialog {
    private readonly frame = element("dialog", { id: "handheld", ariaLabel: TITLE })

    constructor() {
        this.frame.onclose = () => {
            // This event comes late, so the dialog may be open again by now.
            if (!this.frame.open) this.frame.remove()
        }
    }

    /** Opens the dialog, if it is not open. */
    show(heading: string, content: Node[], foot: Node[] = []): void {
        const title = element("h2", { tabIndex: -1 }, heading)
        const close = element("button", { className: "close", ariaLabel: "Close", onclick: () => this.close() }, "×")
        const body = element("div", { className: "handheld-body" }, ...content)
        // With nothing in it to tab to, the keyboard could not scroll it.
        if (!body.querySelector("a, button, input:enabled")) body.tabIndex = 0
        this.frame.replaceChildren(
            element("div", { className: "handheld-head" }, element("p", {}, TITLE), title, close),
            body,
            element("div", { className: "handheld-foot" }, ...foot)
        )
        if (!this.frame.open) document.body.appendChild(this.frame).showModal()
        // The button that was pressed has gone, and a screen reader should say what has come.
        title.focus()
    }

    shows(node: Node): boolean {
        return this.frame.open && this.frame.contains(node)
    }

    close(): void {
        this.frame.close()
    }
}
