import { existsSync } from "node:fs"
import { PNG } from "pngjs"
import { fileFault, InputError } from "../errors.ts"
import { readOpening } from "../files.ts"
import { checkPngSize, DAMAGED_PNG, decodeMazeFile, isPng, MOST_MAZE_BYTES } from "./decode.ts"
import type { Format, Reading, ReadMaze } from "./draft.ts"
import type { Note } from "./notes.ts"
import { readPixels, type Pixels } from "./png.ts"
import { readMaze, type ReadOptions } from "./text/read.ts"

export interface LoadedMaze extends ReadMaze {
    format: Format
    /** Each reads "file:line:column: message". */
    warnings: string[]
}

/** A bare "level07.dat" that is not in the current folder means the one that Debian's pacman4console installs. */
function locate(path: string): string {
    return /^level\d\d\.dat$/.test(path) && !existsSync(path) ? `/usr/share/pacman4console/Levels/${path}` : path
}

/** Throws an InputError that does not name the file. */
export function readMazeBytes(path: string): Buffer {
    try {
        return readOpening(locate(path), MOST_MAZE_BYTES)
    } catch (error) {
        throw new InputError(fileFault(error))
    }
}

function pixelsOf(bytes: Buffer): Pixels {
    checkPngSize(bytes)
    try {
        // Browsers pass over whatever follows the last chunk and its checksum, and pngjs does not.
        return PNG.sync.read(bytes.subarray(0, bytes.lastIndexOf("IEND") + 8))
    } catch {
        throw new InputError(DAMAGED_PNG)
    }
}

/** Reads a file of text, or a PNG. For any other it throws an InputError that does not name the file. */
export function readMazeFile(path: string, options: ReadOptions = {}): Reading {
    const bytes = readMazeBytes(path)
    return isPng(bytes) ? readPixels(pixelsOf(bytes), options) : readMaze(decodeMazeFile(bytes), options)
}

export function describeNote(path: string, { line, column, message }: Note): string {
    return `${path}:${line}:${column}: ${message}`
}

/** Reads a playable maze from a file, or throws an InputError of one line. */
export function loadMaze(path: string, options: ReadOptions = {}): LoadedMaze {
    let reading: Reading
    try {
        reading = readMazeFile(path, options)
    } catch (error) {
        throw error instanceof InputError ? new InputError(`${path}: ${error.message}`) : error
    }
    const { format, maze, errors, warnings } = reading
    if (maze && format) return { format, ...maze, warnings: warnings.map(note => describeNote(path, note)) }
    const [first, ...others] = errors
    // A key may mend every fault at once.
    const keyed = [...others, ...warnings].find(({ message }) => message.includes("--key"))
    const more = keyed ? `. ${keyed.message}` : others.length > 0 ? " (`maze check` lists the other faults)" : ""
    throw new InputError(describeNote(path, first) + more)
}
