// A recording is a JSON file that holds all that a game is a function of: the rules, the maze, the seed and the inputs.
import { createHash } from "node:crypto"
import { InputError } from "../errors.ts"
import { readUserFile } from "../files.ts"
import { decodeText } from "../text.ts"

export const MAZE_MODES = ["classic", "arcade", "survival"] as const
export type MazeMode = (typeof MAZE_MODES)[number]

export interface OwnMaze {
    width: number
    fourGhosts: boolean
    /** A byte for each tile, row by row, in hex. */
    tiles: string
}

/** What to play. */
export interface Setup {
    mode: MazeMode
    level: number
    seed: number
    maze?: OwnMaze
}

export interface Recording extends Setup {
    /** Each is an input of the engine's, and for how many ticks it holds. */
    inputs: [input: number, ticks: number][]
    /** The score at the end, which tells whether a replay went the same way. */
    score: number
}

const FORMAT = "pocket-pac-recording"
const VERSION = 1

function checksum({ mode, level, seed, maze, inputs, score }: Recording): string {
    const fields = [mode, level, seed, maze?.width, maze?.fourGhosts, maze?.tiles, inputs, score]
    return createHash("sha256").update(JSON.stringify(fields)).digest("hex").slice(0, 16)
}

export function formatRecording(recording: Recording): string {
    return JSON.stringify({ format: FORMAT, version: VERSION, checksum: checksum(recording), ...recording }) + "\n"
}

export function readRecording(path: string): Recording {
    const bytes = readUserFile(path)
    let file: (Recording & { format?: string; version?: number; checksum?: string }) | undefined
    try {
        file = JSON.parse(decodeText(bytes)) as typeof file
    } catch {
        // It gets the message below.
    }
    if (file?.format !== FORMAT) throw new InputError(`${path}: not a recording, or one that was cut short`)
    if (file.version !== VERSION) {
        throw new InputError(
            `${path}: recording format ${file.version} needs a later Pocket Pac; this one reads ${VERSION}`
        )
    }
    if (file.checksum !== checksum(file)) throw new InputError(`${path}: the recording is damaged (wrong checksum)`)
    const { mode, level, seed, maze, inputs, score } = file
    return { mode, level, seed, maze, inputs, score }
}
