// Choosing the levels of a pack, by tapping mazes in the order that they are to come.
import { counted } from "../../../mazes/maze.ts"
import { MOST_LEVELS } from "../../../mazes/maze.ts"
import type { KeptMaze, KeptPack } from "../../saves/kept.ts"
import { element } from "../dom.ts"
import { nameForm } from "./name-form.ts"
import { markChosen, tileOf } from "./tiles.ts"

/** `done` gets the changed pack, or nothing if the player gives up. */
export function packMaker(pack: KeptPack, mazes: KeptMaze[], done: (pack?: KeptPack) => void): HTMLElement[] {
    let levels = pack.levels.filter(id => mazes.some(kept => kept.id === id))
    const status = element("p", { role: "status" })
    const tiles = mazes.map(kept => tileOf(kept, [kept], () => toggle(kept.id)))
    const show = (): void => {
        tiles.forEach((tile, i) => {
            const level = levels.indexOf(mazes[i].id) + 1
            markChosen(tile, level > 0)
            tile.dataset.level = level > 0 ? String(level) : ""
        })
        status.textContent = `Pick the mazes in the order of their levels. It has ${counted(levels.length, "level")}.`
    }
    const toggle = (id: string): void => {
        if (!levels.includes(id) && levels.length === MOST_LEVELS) {
            status.textContent = `A pack has at most ${MOST_LEVELS} levels.`
            return
        }
        levels = levels.includes(id) ? levels.filter(other => other !== id) : [...levels, id]
        show()
    }
    const finish = (name: string): void => {
        if (levels.length > 0) done({ ...pack, name, levels })
        else status.textContent = "Pick at least one maze first."
    }
    show()
    return [
        element("div", { className: "scroll" }, element("div", { className: "tiles" }, ...tiles)),
        element(
            "div",
            { className: "bar" },
            status,
            nameForm(pack.name, "Keep the pack", finish, () => done())
        )
    ]
}
