// Tells the player where a maze or a set has gone, when two pages saved in the same place.
import { MY_OWN, type Displaced } from "../saves/slots.ts"
import { element } from "./dom.ts"
import { showNotice } from "./notices.ts"

function describe({ maze, from, to }: Displaced): [heading: string, words: string] {
    if (from === MY_OWN) {
        const cause = "Another tab or window had changed PacLife's My own too."
        return to
            ? ["Both sets are kept", `${cause} The earlier one is saved in place ${to}.`]
            : ["My own is replaced", `${cause} No place is free for the earlier one.`]
    }
    const cause = `Another tab or window has saved a ${maze ? "maze" : "set"} in place ${from} too.`
    if (to) return [`Both ${maze ? "mazes" : "sets"} are kept`, `${cause} The later one is saved in place ${to}.`]
    return maze
        ? ["Both mazes are kept", `${cause} No place is free, so the later one is only in the page's My mazes.`]
        : ["The set is not saved", `${cause} No place is free. Save it again to replace one.`]
}

export function explainDisplaced(displaced: Displaced): void {
    const [heading, words] = describe(displaced)
    showNotice("moved", heading, element("p", {}, words))
}
