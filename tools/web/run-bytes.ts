// A recording as the bytes of a link: docs/links.md has their order.
import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js"
import { InputError } from "../errors.ts"
import type { GameWord } from "../game-list.ts"
import { joinWithLengths, splitByLengths } from "../host/maze.ts"
import { checkRecording, extend, inPiecesOf, TICKS_PER_SECOND, ticksOf } from "../run/recording.ts"
import type { Inputs, OwnMaze, Recording } from "../run/recording.ts"
import { bytesOfName, nameIn } from "./names.ts"

/** A link stores a game's place in this list, so a new one goes at its end. */
const MODES: GameWord[] = ["classic", "arcade", "survival", "rush", "gentle"]
/** The bytes of each number before the inputs. */
const HEADER = { mode: 1, rules: 1, slow: 1, level: 2, seed: 4, trace: 3, count: 3 }
const HEADER_BYTES = Object.values(HEADER).reduce((sum, bytes) => sum + bytes)
/** The two slots of the input word that a game for one reads. */
const PLAYER_1 = 63

/** The longest run that the page keeps or opens, and that a link holds: an hour. */
export const MOST_RUN_TICKS = 60 * 60 * TICKS_PER_SECOND
export const MOST_BYTES_BESIDE_MAZES = HEADER_BYTES + 2 * MOST_RUN_TICKS

type Header = Record<keyof typeof HEADER, number>

function bytesOfHeader(header: Header): number[] {
    return Object.entries(HEADER).flatMap(([field, bytes]) =>
        Array.from({ length: bytes }, (_, i) => (header[field as keyof Header] >>> (8 * i)) & 255)
    )
}

function headerIn(bytes: Uint8Array): Header {
    let at = 0
    const take = (length: number): number =>
        bytes.subarray(at, (at += length)).reduceRight((value, byte) => 256 * value + byte, 0)
    return Object.fromEntries(Object.entries(HEADER).map(([field, length]) => [field, take(length)])) as Header
}

/** In three parts: the inputs, their ticks and the mazes. Each packs best by itself. */
export function bytesOfRun({
    mode,
    rules,
    slow,
    level,
    seed,
    trace = 0,
    inputs,
    name,
    mazes
}: Recording): Uint8Array[] {
    const pieces = inPiecesOf(255, inputs)
    const header = { mode: MODES.indexOf(mode), rules, slow: slow ? 1 : 0, level, seed, trace, count: pieces.length }
    const levels = mazes?.map(({ width, fourGhosts, tiles }) => Uint8Array.of(width, +fourGhosts, ...hexToBytes(tiles)))
    return [
        Uint8Array.from(bytesOfHeader(header).concat(pieces.map(([input]) => input & PLAYER_1))),
        Uint8Array.from(pieces, ([, ticks]) => ticks),
        joinWithLengths(levels ? [bytesOfName(name ?? ""), ...levels] : [])
    ]
}

function mazeIn(bytes: Uint8Array): OwnMaze {
    return { width: bytes[0], fourGhosts: bytes[1] > 0, tiles: bytesToHex(bytes.subarray(2)) }
}

/** Gives undefined if the bytes are not whole, and throws an InputError if they hold what no game of ours could. */
export function runIn(bytes: Uint8Array): Recording | undefined {
    const { mode, rules, slow, level, seed, trace, count } = headerIn(bytes)
    const ticksAt = HEADER_BYTES + count
    const pieces = bytes.length >= ticksAt + count ? splitByLengths(bytes.subarray(ticksAt + count)) : undefined
    if (!pieces) return undefined
    if (mode >= MODES.length) throw new InputError("its game needs a later Pocket Pac")
    const inputs: Inputs = []
    for (let i = 0; i < count; i++) extend(inputs, bytes[HEADER_BYTES + i], bytes[ticksAt + i])
    const own = pieces.length > 0 && { name: nameIn(pieces[0]), mazes: pieces.slice(1).map(mazeIn) }
    const run = { mode: MODES[mode], rules, level, seed, ...own, ...(slow > 0 && { slow: true }), inputs, trace }
    checkRecording(run)
    return ticksOf(inputs) <= MOST_RUN_TICKS ? run : undefined
}
