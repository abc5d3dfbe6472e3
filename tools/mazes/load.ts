import { existsSync } from "node:fs"
import { fileFault, InputError } from "../errors.ts"
import { readOpening } from "../files.ts"
import { decodeMazeFile, MOST_MAZE_BYTES } from "./decode.ts"
import type { TextFormat } from "./maze.ts"
import { readMazes, type Note, type ReadMaze } from "./service.ts"

export interface LoadedMaze extends ReadMaze {
    format: TextFormat
    /** Each reads "file:line:column: message". */
    warnings: string[]
}

/** A bare "level07.dat" that is not in the current folder means the one that Debian's pacman4console installs. */
function locate(path: string): string {
    return /^level\d\d\.dat$/.test(path) && !existsSync(path) ? `/usr/share/pacman4console/Levels/${path}` : path
}

/** The text of a maze file. Throws an InputError that does not name the file. */
export function readMazeText(path: string): string {
    let bytes: Uint8Array
    try {
        bytes = readOpening(locate(path), MOST_MAZE_BYTES)
    } catch (error) {
        throw new InputError(fileFault(error))
    }
    return decodeMazeFile(bytes)
}

export function describeNote(path: string, { line, column, message }: Note): string {
    return `${path}:${line}:${column}: ${message}`
}

/** Reads a playable maze from a file, or throws an InputError of one line. Survival alone needs no dots. */
export async function loadMaze(path: string, { needsDots = true } = {}): Promise<LoadedMaze> {
    let text: string
    try {
        text = readMazeText(path)
    } catch (error) {
        throw new InputError(`${path}: ${(error as Error).message}`)
    }
    const [{ format, maze, errors, warnings }] = await readMazes([text], { needsDots })
    if (!maze || !format) {
        const more = errors.length > 1 ? " (`maze check` lists the other faults)" : ""
        throw new InputError(describeNote(path, errors[0]) + more)
    }
    return { format, ...maze, warnings: warnings.map(note => describeNote(path, note)) }
}
