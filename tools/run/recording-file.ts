// A recording as a file of JSON: docs/runs.md has the format. Uses nothing of Node's.
import { sha256 } from "@noble/hashes/sha2.js"
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js"
import { InputError } from "../errors.ts"
import { bareMaze, checkRecording, type OwnMaze, type Recording } from "./recording.ts"

export const RECORDING_FORMAT = "pocket-pac-recording"
const VERSION = 3

/** Days of play. */
export const MOST_RECORDING_BYTES = 8 * 1024 * 1024
const LIMIT = "8 MB, the limit for a recording"
export const TOO_LARGE = `the file is larger than ${LIMIT}`

/** One maze has a field of its own. */
type Fields = Recording & { version: number; maze?: OwnMaze }

function checksum({
    version,
    mode,
    level,
    seed,
    maze,
    inputs,
    score,
    rules,
    mazes,
    name,
    slow,
    trace
}: Fields): string {
    const fields: unknown[] = [mode, level, seed, maze?.width, maze?.fourGhosts, maze?.tiles, inputs, score]
    if (version >= 2) fields.push(version)
    // A tool that tidies JSON may sort each maze's keys.
    const levels = Array.isArray(mazes) ? mazes.map(level => level && bareMaze(level)) : mazes
    if (version >= 3) fields.push(rules, levels, name, slow, trace)
    return bytesToHex(sha256(utf8ToBytes(JSON.stringify(fields)))).slice(0, 16)
}

export function formatRecording({
    mode,
    rules,
    level,
    seed,
    name,
    mazes,
    slow,
    inputs,
    score,
    trace
}: Recording): string {
    const levels = mazes?.length === 1 ? { maze: mazes[0] } : { mazes }
    const game = { mode, rules, level, seed, name, ...levels, slow, inputs, score, trace }
    const heading = { format: RECORDING_FORMAT, version: VERSION, checksum: checksum({ version: VERSION, ...game }) }
    const text = JSON.stringify({ ...heading, ...game }) + "\n"
    if (text.length <= MOST_RECORDING_BYTES) return text
    throw new InputError(`the recording would be larger than ${LIMIT}: give fewer --seconds`)
}

/** Throws an InputError for a text that is no sound recording. */
export function parseRecording(text: string): Recording {
    let file: (Fields & { format?: string; checksum?: string }) | undefined
    try {
        file = JSON.parse(text) as typeof file
    } catch {
        // It gets the message below.
    }
    if (file?.format !== RECORDING_FORMAT) throw new InputError("not a recording, or one that was cut short")
    const { version, mode, level, seed, maze, inputs, score, rules, mazes, name, slow, trace } = file
    if (!(version >= 1 && version <= VERSION)) {
        throw new InputError(`recording format ${version} needs a later Pocket Pac; this one reads up to ${VERSION}`)
    }
    if (file.checksum !== checksum(file)) throw new InputError("the recording is damaged (wrong checksum)")
    // In formats 1 and 2, the version was that of the rules.
    const later = version < 3 ? { rules: version } : { rules, mazes, name, slow, trace }
    const recording = { mode, level, seed, inputs, score, ...later, ...(maze && { mazes: [maze] }) }
    checkRecording(recording)
    return recording
}
