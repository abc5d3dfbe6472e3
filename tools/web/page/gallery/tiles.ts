// The pictures of My mazes, as buttons.
import { counted } from "../../../mazes/maze.ts"
import { nameOf, type Kept, type KeptMaze } from "../../saves/kept.ts"
import { element } from "../dom.ts"
import { titleOf } from "../maze-card.ts"
import { mazePicture } from "../maze-picture.ts"

const PICTURES_OF_A_PACK = 4

/** Drawing hundreds of pictures would take a second, so each tile's are drawn when it comes into view. */
const undrawn = new WeakMap<Element, KeptMaze[]>()
const watcher = new IntersectionObserver(entries => {
    for (const { target } of entries.filter(entry => entry.isIntersecting)) {
        target.replaceChildren(...(undrawn.get(target) ?? []).map(({ maze }) => mazePicture(maze)))
        watcher.unobserve(target)
    }
})

/** `mazes` are a pack's levels, or the maze itself. */
export function tileOf(kept: Kept, mazes: KeptMaze[], onclick: () => void): HTMLButtonElement {
    const isPack = "levels" in kept
    const pictures = element("span", { className: "pictures" })
    undrawn.set(pictures, mazes.slice(0, PICTURES_OF_A_PACK))
    watcher.observe(pictures)
    const size = isPack ? `Pack of ${counted(mazes.length, "level")}` : `${kept.maze.width} x ${kept.maze.height}`
    return element(
        "button",
        { className: isPack ? "tile pack" : "tile", onclick },
        pictures,
        element("b", {}, titleOf(nameOf(kept))),
        element("small", {}, size)
    )
}

/** A tile with a sign in place of a picture. */
export function commandTile(sign: string, words: string, onclick: () => void): HTMLButtonElement {
    const picture = element("span", { className: "pictures", ariaHidden: "true" }, sign)
    return element("button", { className: "tile command", onclick }, picture, element("b", {}, words))
}

export function markChosen(tile: HTMLElement, isChosen: boolean): void {
    tile.ariaPressed = String(isChosen)
}
