// Cards beside the game. There is at most one on each topic, and the player can close it.
import { byId, element } from "./dom.ts"

/** In the order of the cards, so that on a small screen what needs an answer is in view. */
const TOPICS = [
    "question",
    "fault",
    "remix",
    "share",
    "run",
    "backup",
    "damage",
    "moved",
    "saves",
    "build",
    "maze",
    "server"
] as const

export type Topic = (typeof TOPICS)[number]

export function findNotice(topic: Topic): HTMLElement | null {
    return document.getElementById(`${topic}-notice`)
}

export function closeNotice(topic: Topic): void {
    findNotice(topic)?.remove()
}

/** The card sends a "close" event when the player closes it. */
export function showNotice(topic: Topic, heading: string, ...content: Node[]): HTMLElement {
    closeNotice(topic)
    const card = element("section", { id: `${topic}-notice`, className: "card" }, element("h2", {}, heading))
    const onclick = (): void => {
        card.remove()
        card.dispatchEvent(new Event("close"))
    }
    card.append(element("button", { className: "close", ariaLabel: "Close", onclick }, "×"), ...content)
    const next = TOPICS.slice(TOPICS.indexOf(topic)).map(findNotice).find(Boolean)
    byId("notices").insertBefore(card, next ?? null)
    if (card === byId("notices").firstChild) card.closest("aside")?.scrollTo(0, 0)
    return card
}

export function listOf(lines: string[]): HTMLElement {
    return element("ul", {}, ...lines.map(line => element("li", {}, line)))
}

/** A button for a card. The main one stands out. A double click counts once: its second may land on another card. */
export function action(words: string, act: () => unknown, isMain = false): HTMLButtonElement {
    const onclick = ({ detail: clicks }: MouseEvent): void => {
        if (clicks < 2) act()
    }
    return element("button", { className: isMain ? "action main" : "action", onclick }, words)
}

export function rowOf(...buttons: HTMLElement[]): HTMLElement {
    return element("div", { className: "row" }, ...buttons)
}

/** A row of buttons, of which one may be chosen. */
export function choiceOf<T extends string>(
    names: T[],
    chosen: T | undefined,
    choose: (name: T) => unknown
): HTMLElement {
    const buttons = names.map(name => action(name, () => choose(name)))
    buttons.forEach((button, i) => button.setAttribute("aria-pressed", String(names[i] === chosen)))
    return element("div", { className: "row choices" }, ...buttons)
}
