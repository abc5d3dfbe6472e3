// The boards by the names on their boxes, each with a small drawing of a handheld.
import type { Handheld } from "../../../handhelds/catalogue.ts"
import { element } from "../dom.ts"

export function boardPicker(boards: Handheld[], choose: (board: Handheld) => void): HTMLElement {
    const buttons = boards.map(board =>
        element("button", { onclick: () => choose(board) }, element("span", { className: "handheld-icon" }), board.name)
    )
    return element("div", { className: "handheld-boards" }, ...buttons)
}
