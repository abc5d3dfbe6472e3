// For a file with unknown tiles: the user says what each character or colour is, beside a picture of the result.
import type { Reading } from "../../mazes/draft.ts"
import { MEANINGS, type Meaning } from "../../mazes/key.ts"
import { counted } from "../../mazes/maze.ts"
import type { KeyGuess } from "../../mazes/suggest-key.ts"
import { mazeOf } from "../protocol.ts"
import { openDialog } from "./dialog.ts"
import { element } from "./dom.ts"
import { describeNotes, type MazeFile } from "./maze-files.ts"
import { mazePicture } from "./maze-picture.ts"
import { action, listOf, rowOf } from "./notices.ts"

const WORDS: Record<Meaning, string> = {
    wall: "Wall",
    floor: "Floor",
    dot: "Dot",
    pellet: "Power pellet",
    pac: "Pac",
    ghost: "Ghost",
    gate: "Ghost wall",
    house: "Ghost house",
    teleporter: "Teleporter"
}
const MOST_NOTES = 3

function sampleOf(symbol: string): HTMLElement {
    const sample = element("b", { className: "symbol" }, symbol === " " ? "space" : symbol)
    if (/^#[\da-f]{6}$/.test(symbol)) {
        sample.classList.add("colour")
        sample.style.background = symbol
    }
    return sample
}

/** Resolves to the file as read in the user's key, or to undefined if they close the dialog. */
export function askForKey(file: MazeFile, guess: KeyGuess): Promise<Reading | undefined> {
    const key = new Map(guess.key)
    const preview = element("div", { className: "preview", role: "status" })
    const open = action("Open", () => dialog.close("open"), true)
    const showPreview = (): void => {
        const { maze, unfinished, errors, warnings } = file.read(key)
        const shown = maze ?? unfinished
        const notes = describeNotes([...errors, ...warnings]).slice(0, MOST_NOTES)
        preview.replaceChildren(
            ...(shown ? [mazePicture(mazeOf(shown, ""))] : []),
            notes.length > 0 ? listOf(notes) : element("p", {}, "It is ready to play.")
        )
        open.disabled = !shown
    }
    const choices = [...guess.counts].map(([symbol, count]) => {
        // An indent is spaces too, so they cannot be walls.
        const meanings = MEANINGS.filter(meaning => symbol !== " " || meaning !== "wall")
        const select = element("select", {}, ...meanings.map(value => element("option", { value }, WORDS[value])))
        select.value = key.get(symbol) ?? "floor"
        select.onchange = () => {
            key.set(symbol, select.value as Meaning)
            showPreview()
        }
        return element("label", {}, sampleOf(symbol), element("small", {}, counted(count, "tile")), select)
    })
    showPreview()
    const dialog = openDialog(
        "key",
        `What is each tile of ${file.name}?`,
        element("div", { className: "sides" }, element("div", { className: "symbols" }, ...choices), preview),
        rowOf(open)
    )
    return new Promise(resolve =>
        dialog.addEventListener("close", () => resolve(dialog.returnValue === "open" ? file.read(key) : undefined))
    )
}
