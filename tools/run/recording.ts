// A recording is a JSON file that holds all that a game is a function of: the rules, the maze, the seed and the inputs.
import { createHash } from "node:crypto"
import { InputError } from "../errors.ts"
import { readUserFile } from "../files.ts"
import { GAME_WORDS, GAMES, MAZE_GAMES, type GameWord } from "../game-list.ts"
import { decodeText } from "../text.ts"

export interface OwnMaze {
    width: number
    fourGhosts: boolean
    /** A byte for each tile, row by row, in hex. */
    tiles: string
}

/** What to play. */
export interface Setup {
    mode: GameWord
    level: number
    seed: number
    maze?: OwnMaze
    /** The version of the game's rules. A recording without it has 1, and a new game gets the latest. */
    version?: number
}

export interface Recording extends Setup {
    /** Each is an input of the engine's, and for how many ticks it holds. */
    inputs: [input: number, ticks: number][]
    /** The score at the end, which tells whether a replay went the same way. */
    score: number
}

const FORMAT = "pocket-pac-recording"

/** Version 2 gave Survival its fruit and near misses. The other games still write 1, which every release reads. */
export function rulesVersion(mode: GameWord): number {
    return GAMES[mode].rulesVersion ?? 1
}

/** Days of play. */
export const MOST_RECORDING_BYTES = 8 * 1024 * 1024
const LIMIT = "8 MB, the limit for a recording"
/** The most that the engine's integers count. */
const MOST_TICKS = 0x3fffffff

function checksum({ mode, level, seed, maze, inputs, score, version = 1 }: Recording): string {
    const fields = [mode, level, seed, maze?.width, maze?.fourGhosts, maze?.tiles, inputs, score]
    if (version > 1) fields.push(version)
    return createHash("sha256").update(JSON.stringify(fields)).digest("hex").slice(0, 16)
}

export function formatRecording(recording: Recording): string {
    const { version = 1, ...game } = recording
    const text = JSON.stringify({ format: FORMAT, version, checksum: checksum(recording), ...game }) + "\n"
    if (text.length <= MOST_RECORDING_BYTES) return text
    throw new InputError(`the recording would be larger than ${LIMIT}: give fewer --seconds`)
}

/** Whether these are pairs of an input and its ticks, and the engine can count that many. */
function areInputs(inputs: unknown): boolean {
    const isCount = (value: unknown): boolean => Number.isInteger(value) && (value as number) >= 0
    const isPair = (pair: unknown): pair is [number, number] =>
        Array.isArray(pair) && pair.length === 2 && pair.every(isCount)
    return (
        Array.isArray(inputs) && inputs.every(isPair) && inputs.reduce((sum, [, ticks]) => sum + ticks, 0) <= MOST_TICKS
    )
}

export function readRecording(path: string): Recording {
    const bytes = readUserFile(path, MOST_RECORDING_BYTES)
    if (bytes.length > MOST_RECORDING_BYTES) throw new InputError(`${path}: the file is larger than ${LIMIT}`)
    let file: (Recording & { format?: string; checksum?: string }) | undefined
    try {
        file = JSON.parse(decodeText(bytes)) as typeof file
    } catch {
        // It gets the message below.
    }
    if (file?.format !== FORMAT) throw new InputError(`${path}: not a recording, or one that was cut short`)
    const { mode, level, seed, maze, inputs, score, version } = file
    const latest = Math.max(...GAME_WORDS.map(rulesVersion))
    if (version === undefined || !(version >= 1 && version <= latest)) {
        throw new InputError(
            `${path}: recording format ${version} needs a later Pocket Pac; this one reads up to ${latest}`
        )
    }
    if (file.checksum !== checksum(file)) throw new InputError(`${path}: the recording is damaged (wrong checksum)`)
    if (!MAZE_GAMES.includes(mode) || version > rulesVersion(mode)) {
        throw new InputError(`${path}: version ${version} of the rules of ${mode} needs a later Pocket Pac`)
    }
    if (!areInputs(inputs))
        throw new InputError(`${path}: "inputs" must be pairs of whole numbers, of ${MOST_TICKS} ticks at most`)
    return { mode, level, seed, maze, inputs, score, ...(version > 1 && { version }) }
}
