// Files of mazes, packs and runs that are dropped on the page or chosen.
import { checkPngSize, DAMAGED_PNG, decodeMazeFile, isPng, MOST_MAZE_BYTES } from "../../mazes/decode.ts"
import type { Reading } from "../../mazes/draft.ts"
import type { Key } from "../../mazes/key.ts"
import type { Note } from "../../mazes/notes.ts"
import { readPixels, type Pixels } from "../../mazes/png.ts"
import { readMaze } from "../../mazes/text/read.ts"
import { MOST_RECORDING_BYTES, parseRecording, RECORDING_FORMAT, TOO_LARGE } from "../../run/recording-file.ts"
import type { Recording } from "../../run/recording.ts"
import { decodeText } from "../../text.ts"
import { findFragment } from "../links.ts"
import { closeDialog } from "./dialog.ts"
import { byId, element } from "./dom.ts"
import { listOf, showNotice } from "./notices.ts"

export interface MazeFile {
    name: string
    read(key?: Key): Reading
    /** A link in its text, as a pack's file has. */
    fragment?: string
}

export interface RunFile {
    name: string
    run: Recording
}

/** The page asks for a key in its own way, so the command line's flag is left out. */
export function describeNotes(notes: Note[]): string[] {
    const withoutFlag = (message: string): string =>
        message.replace(/\. (Say what each is|If th.*correct this:|Other tiles need).*--key.*/, "")
    return notes.map(({ line, column, message }) => `Line ${line}, column ${column}: ${withoutFlag(message)}`)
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

async function readRunFile(file: File): Promise<RunFile> {
    if (file.size > MOST_RECORDING_BYTES) throw new Error(TOO_LARGE)
    return { name: file.name, run: parseRecording(decodeText(new Uint8Array(await file.arrayBuffer()))) }
}

async function readFile(file: File): Promise<MazeFile | RunFile> {
    const opening = await file
        .slice(0, MOST_MAZE_BYTES + 1)
        .arrayBuffer()
        .catch(() => Promise.reject(new Error("that is a folder, or a file that cannot be read")))
    const bytes = new Uint8Array(opening)
    if (decodeText(bytes).includes(`"${RECORDING_FORMAT}"`)) return readRunFile(file)
    if (!isPng(bytes)) {
        const text = decodeMazeFile(bytes)
        return { name: file.name, read: key => readMaze(text, { key }), fragment: findFragment(text) }
    }
    checkPngSize(bytes)
    const pixels = await pixelsOf(file)
    return { name: file.name, read: key => readPixels(pixels, { key }) }
}

export function listenForMazes(play: (file: MazeFile | RunFile) => void): void {
    const take = (files: File[], isFolder = false): void => {
        if (files.length > 0) closeDialog()
        if (files.length > 1) refuseMaze(`${files.length} files at once`, ["Drop one file at a time."])
        else if (isFolder) refuseMaze(files[0].name, ["That is a folder, not a file"])
        else if (files.length === 1) {
            readFile(files[0]).then(play, ({ message }: Error) =>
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
