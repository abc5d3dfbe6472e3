// The pictures of My mazes, as buttons.
import { counted } from "../../../mazes/maze.ts"
import { nameOf, type Kept, type KeptMaze } from "../../saves/kept.ts"
import { element } from "../dom.ts"
import { titleOf } from "../maze-card.ts"
import { mazePicture } from "../maze-picture.ts"

const PICTURES_OF_A_PACK = 4

/** `mazes` are a pack's levels, or the maze itself. */
export function tileOf(kept: Kept, mazes: KeptMaze[], onclick: () => void): HTMLButtonElement {
    const isPack = "levels" in kept
    const pictures = mazes.slice(0, PICTURES_OF_A_PACK).map(({ maze }) => mazePicture(maze))
    const size = isPack ? `Pack of ${counted(mazes.length, "level")}` : `${kept.maze.width} x ${kept.maze.height}`
    return element(
        "button",
        { className: isPack ? "tile pack" : "tile", onclick },
        element("span", { className: "pictures" }, ...pictures),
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
