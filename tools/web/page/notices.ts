// Cards beside the game. There is at most one on each topic, and the player can close it.
import { byId, element } from "./dom.ts"

type Topic = "maze" | "fault" | "export" | "saves" | "server"

export function closeNotice(topic: Topic): void {
    document.getElementById(`${topic}-notice`)?.remove()
}

export function showNotice(topic: Topic, heading: string, ...content: Node[]): void {
    closeNotice(topic)
    const close = element("button", { className: "close", onclick: () => closeNotice(topic) }, "×")
    close.setAttribute("aria-label", "Close")
    const card = element("section", { id: `${topic}-notice`, className: "card" }, element("h2", {}, heading), close)
    card.append(...content)
    byId("notices").prepend(card)
}

export function listOf(lines: string[]): HTMLElement {
    return element("ul", {}, ...lines.map(line => element("li", {}, line)))
}
