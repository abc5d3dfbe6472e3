// Maze files in and out: one that is dropped or chosen, one that the game prints, and a download.
import { checkPngSize, DAMAGED_PNG, decodeMazeFile, isPng, MOST_MAZE_BYTES } from "../../mazes/decode.ts"
import type { Reading } from "../../mazes/draft.ts"
import type { Note } from "../../mazes/notes.ts"
import { readPixels, type Pixels } from "../../mazes/png.ts"
import { readMaze } from "../../mazes/text/read.ts"
import { byId, element } from "./dom.ts"
import { listOf, showNotice } from "./notices.ts"

export const NAMELESS_FILE = "my-maze.txt"
/** More than any maze has rows, so that a picture which never ends is not collected for ever. */
const MOST_EXPORT_LINES = 200

const KEY_NEEDS_COMMAND = "A key is for the command `maze convert`, which writes a file that opens here."

export interface MazeFile {
    name: string
    reading: Reading
}

export function describeNotes(notes: Note[]): string[] {
    const lines = notes.map(({ line, column, message }) => `Line ${line}, column ${column}: ${message}`)
    return lines.some(line => line.includes("--key")) ? [...lines, KEY_NEEDS_COMMAND] : lines
}

export function refuseMaze(name: string, faults: string[]): void {
    showNotice("fault", `${name} cannot be opened`, listOf(faults))
}

async function pixelsOf(png: Blob): Promise<Pixels> {
    const bitmap = await createImageBitmap(png, { colorSpaceConversion: "none" }).catch(() =>
        Promise.reject(new Error(DAMAGED_PNG))
    )
    const { width, height } = bitmap
    const context = element("canvas", { width, height }).getContext("2d") as CanvasRenderingContext2D
    context.drawImage(bitmap, 0, 0)
    return context.getImageData(0, 0, width, height)
}

async function readMazeFile(file: File): Promise<MazeFile> {
    const opening = await file
        .slice(0, MOST_MAZE_BYTES + 1)
        .arrayBuffer()
        .catch(() => Promise.reject(new Error("that is a folder, or a file that cannot be read")))
    const bytes = new Uint8Array(opening)
    if (!isPng(bytes)) return { name: file.name, reading: readMaze(decodeMazeFile(bytes)) }
    checkPngSize(bytes)
    return { name: file.name, reading: readPixels(await pixelsOf(file)) }
}

export function listenForMazes(play: (maze: MazeFile) => void): void {
    const take = (files: File[], isFolder = false): void => {
        if (files.length > 1) refuseMaze(`${files.length} files at once`, ["Drop one maze at a time."])
        else if (isFolder) refuseMaze(files[0].name, ["That is a folder, not a file"])
        else if (files.length === 1) {
            readMazeFile(files[0]).then(play, ({ message }: Error) =>
                refuseMaze(files[0].name, [message[0].toUpperCase() + message.slice(1)])
            )
        }
    }
    const chooser = byId<HTMLInputElement>("chooser")
    byId("open").onclick = () => chooser.click()
    chooser.onchange = () => {
        take([...(chooser.files ?? [])])
        // Or choosing the same file again, once it is mended, would do nothing.
        chooser.value = ""
    }

    const target = byId("drop")
    addEventListener("dragenter", ({ dataTransfer }) => (target.hidden = !dataTransfer?.types.includes("Files")))
    target.addEventListener("dragleave", () => (target.hidden = true))
    addEventListener("dragover", event => event.preventDefault())
    addEventListener("drop", event => {
        event.preventDefault()
        target.hidden = true
        const { files = [], items } = event.dataTransfer ?? {}
        take([...files], items?.[0]?.webkitGetAsEntry()?.isDirectory)
    })
}

let downloadAddress = ""

/** The browser replaces whatever a file's name may not hold. */
export function download(mazeName: string, text: string): void {
    URL.revokeObjectURL(downloadAddress)
    downloadAddress = URL.createObjectURL(new Blob([text], { type: "text/plain" }))
    element("a", { href: downloadAddress, download: mazeName ? `${mazeName}.txt` : NAMELESS_FILE }).click()
}

/** Gives a reader of the game's console, which passes on each img literal that is printed there. */
export function watchForExports(exported: (text: string) => void): (line: string) => void {
    let lines: string[] | undefined
    return line => {
        if (line.trim() === "img`") lines = []
        if (!lines) return
        lines.push(line)
        if (line.trim() === "`") exported(lines.join("\n") + "\n")
        if (line.trim() === "`" || lines.length > MOST_EXPORT_LINES) lines = undefined
    }
}
