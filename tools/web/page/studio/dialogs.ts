// The studio's two dialogs: what to start from, and a new size.
import builtIn from "../../../mazes/core/built-in.ts"
import { newMaze } from "../../../mazes/core/core.ts"
import { blankMaze } from "../../../mazes/core/painting.ts"
import type { MazeData } from "../../../mazes/maze.ts"
import { dataOf, mazeOf } from "../../protocol.ts"
import { element } from "../dom.ts"
import { mazePicture } from "../maze-picture.ts"
import { iconButton, pictureButton } from "./buttons.ts"
import type { Editor } from "./editor.ts"
import { resized } from "./resize.ts"
import { SizeFields } from "./size-fields.ts"

/** The handheld's editor offers the same random mazes. */
const RANDOM_MAZES = 9999

/** It is gone from the page once it is closed. */
function showDialog(parent: HTMLElement, heading: string, ...content: (Node | string)[]): HTMLDialogElement {
    const close = element("button", { className: "close", ariaLabel: "Close", onclick: () => dialog.close() }, "×")
    const dialog = element("dialog", { ariaLabel: heading }, element("h2", {}, heading), ...content, close)
    dialog.onclose = () => dialog.remove()
    parent.append(dialog)
    dialog.showModal()
    return dialog
}

function pictureOf(maze: MazeData): HTMLCanvasElement {
    return mazePicture(mazeOf(maze, ""))
}

/** A form with a size, and a button that pictures the maze of that size and chooses it. */
function sizeForm(
    { width, height }: MazeData,
    words: string,
    make: (width: number, height: number) => MazeData,
    choose: (maze: MazeData) => void
): HTMLFormElement {
    const picture = (): HTMLCanvasElement => pictureOf(make(...fields.size))
    const fields: SizeFields = new SizeFields(width, height, () => button.firstChild?.replaceWith(picture()))
    const button = element("button", { className: "pick maze", autofocus: true }, picture(), element("span", {}, words))
    const onsubmit = (event: Event): void => {
        event.preventDefault()
        choose(make(...fields.size))
    }
    return element("form", { onsubmit }, button, fields.element)
}

function mazeButton(maze: MazeData, name: string, choose: () => void): HTMLElement {
    const button = pictureButton(pictureOf(maze), name, choose)
    button.classList.add("maze")
    return button
}

/** A random maze, and a die that throws another. */
function randomChoice(choose: (maze: MazeData) => void): HTMLElement {
    const roll = (): MazeData => newMaze(1 + Math.floor(Math.random() * RANDOM_MAZES))
    let maze = roll()
    const button = mazeButton(maze, "Random", () => choose(maze))
    const again = iconButton("Another", () => button.firstChild?.replaceWith(pictureOf((maze = roll()))))
    return element("div", { className: "random" }, button, again)
}

/** The maze keeps its name and its level. `isNew` says that there is no drawing yet to lose. */
export function offerStarts(parent: HTMLElement, editor: Editor, isNew: boolean): HTMLDialogElement {
    const choose = ({ width, height, tiles }: MazeData): void => {
        const { name, level } = editor.maze
        dialog.close()
        editor.change({ name, level, width, height, tiles, fourGhosts: false })
    }
    const builtIns = builtIn().mazes.map(maze => mazeButton(dataOf(maze), maze.name, () => choose(dataOf(maze))))
    const blank = sizeForm(editor.maze, "Blank", blankMaze, choose)
    const dialog = showDialog(
        parent,
        "Start from",
        isNew ? "" : element("p", {}, "This replaces your drawing. Undo brings it back."),
        element("div", { className: "fresh" }, blank, randomChoice(choose)),
        element("div", { className: "built-in" }, ...builtIns)
    )
    dialog.className = "starts"
    return dialog
}

export function offerSizes(parent: HTMLElement, editor: Editor): HTMLDialogElement {
    const { maze } = editor
    const choose = ({ width, height }: MazeData): void => {
        dialog.close()
        editor.change(resized(maze, width, height))
    }
    const form = sizeForm(maze, "Resize", (width, height) => resized(maze, width, height), choose)
    const dialog = showDialog(parent, "Size", element("p", {}, "The right and the bottom edges move."), form)
    return dialog
}
