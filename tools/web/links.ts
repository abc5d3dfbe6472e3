// Links that hold a maze, a pack, a run or a Rush challenge. They are kept for ever: docs/links.md has the format, which never changes.
import { concatBytes } from "@noble/hashes/utils.js"
import { Deflate, inflateSync, strToU8 } from "fflate"
import { InputError } from "../errors.ts"
import { joinWithLengths, splitByLengths } from "../host/maze.ts"
import { isTile, MOST_LEVELS, MOST_SIDE } from "../mazes/maze.ts"
import type { Recording } from "../run/recording.ts"
import { bytesOfName, MOST_NAME_LETTERS, nameIn } from "./names.ts"
import { hexOf, tilesOf, type Challenge, type Maze, type ModeName } from "./protocol.ts"
import { bytesOfRun, MOST_BYTES_BESIDE_MAZES, runIn } from "./run-bytes.ts"
import { base64Of, bytesOf } from "./saves/records.ts"

const VERSION = 1
const KINDS = ["maze", "pack", "run", "rush"]
const RULES: ModeName[] = ["Classic", "Arcade", "Survival"]
const HEADER_BYTES = 7
const MOST_BYTES = HEADER_BYTES + MOST_SIDE * MOST_SIDE + 4 * MOST_NAME_LETTERS
const MOST_PACK_BYTES = (MOST_LEVELS + 1) * (2 + MOST_BYTES)
const MOST_COURSE = 9999
const MOST_SCORE = 9_999_999

const DAMAGED = "It is cut short or damaged. Ask for it again, and copy all of it."
const TOO_NEW = "A later Pocket Pac made it. Open it in the newest one."

/** Mazes that are played as levels. */
export interface Pack {
    name: string
    mazes: Maze[]
}

export interface MazeLink {
    maze: Maze
    rules: ModeName
}

/** What the page makes links of. */
export type Shared = MazeLink | { pack: Pack; rules: ModeName } | { run: Recording }

export type Link = Shared | { challenge: Challenge }

/** 32-bit FNV-1a, which notices any one changed character. */
export function checkOf(text: string): string {
    const hash = strToU8(text).reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), 0x811c9dc5)
    return (hash >>> 0).toString(16).padStart(8, "0")
}

function bytesOfMaze(maze: Maze, rules: ModeName): Uint8Array {
    const { width, height, level, fourGhosts, secondStart = -1 } = maze
    const second = secondStart + 1
    const header = [width, height, level, RULES.indexOf(rules), fourGhosts ? 1 : 0, second & 255, second >> 8]
    return Uint8Array.from([...header, ...tilesOf(maze), ...bytesOfName(maze.name)])
}

/** One stream, in which each part has codes of its own. */
function deflate(...parts: Uint8Array[]): string {
    const packed: Uint8Array[] = []
    const stream = new Deflate({ level: 9 }, chunk => packed.push(chunk))
    parts.forEach((part, i) => {
        if (i > 0) stream.flush()
        stream.push(part, i === parts.length - 1)
    })
    return base64Of(concatBytes(...packed))
        .replaceAll("+", "-")
        .replaceAll("/", "_")
        .replaceAll("=", "")
}

function inflate(data: string, mostBytes: number): Uint8Array {
    try {
        const packed = bytesOf(data.replaceAll("-", "+").replaceAll("_", "/"))
        return inflateSync(packed, { out: new Uint8Array(mostBytes + 1) })
    } catch {
        throw new InputError(DAMAGED)
    }
}

function mazeIn(bytes: Uint8Array): MazeLink {
    const [width, height, level, rules, fourGhosts, secondLow, secondHigh] = bytes
    const cells = width * height
    const second = secondLow + 256 * secondHigh
    const tiles = bytes.subarray(HEADER_BYTES, HEADER_BYTES + cells)
    const isWhole = cells > 0 && tiles.length === cells && tiles.every(isTile) && bytes.length <= MOST_BYTES
    const isInRange = Math.max(width, height) <= MOST_SIDE && level > 0 && rules < RULES.length && second <= cells
    if (!isWhole || !isInRange || fourGhosts > 1) throw new InputError(DAMAGED)
    const name = nameIn(bytes.subarray(HEADER_BYTES + cells))
    const maze: Maze = { name, width, height, level, fourGhosts: fourGhosts === 1, tiles: hexOf(tiles) }
    if (second > 0) maze.secondStart = second - 1
    return { maze, rules: RULES[rules] }
}

function packIn(bytes: Uint8Array): Link {
    const pieces = splitByLengths(bytes) ?? []
    if (pieces.length < 2 || pieces.length > MOST_LEVELS + 1) throw new InputError(DAMAGED)
    const levels = pieces.slice(1).map(mazeIn)
    return { pack: { name: nameIn(pieces[0]), mazes: levels.map(({ maze }) => maze) }, rules: levels[0].rules }
}

function unpackRun(data: string): Link {
    const run = runIn(inflate(data, MOST_BYTES_BESIDE_MAZES + MOST_PACK_BYTES))
    if (run) return { run }
    throw new InputError(DAMAGED)
}

function unpackChallenge(data: string): Link {
    const [, course, score] = (/^(\d+)-(\d+)$/.exec(data) ?? []).map(Number)
    if (course <= MOST_COURSE && score <= MOST_SCORE) return { challenge: { course, score } }
    throw new InputError(DAMAGED)
}

function bodyOf(link: Shared): string {
    if ("run" in link) return `run=${VERSION}.${deflate(...bytesOfRun(link.run))}`
    if ("maze" in link) return `maze=${VERSION}.${deflate(bytesOfMaze(link.maze, link.rules))}`
    const levels = link.pack.mazes.map(maze => bytesOfMaze(maze, link.rules))
    return `pack=${VERSION}.${deflate(joinWithLengths([bytesOfName(link.pack.name), ...levels]))}`
}

/** What follows the page's address, from the # on. A browser never sends that part to a server. */
export function fragmentOf(link: Shared): string {
    const body = bodyOf(link)
    return `#${body}.${checkOf(body)}`
}

/** What a fragment holds, or undefined if it is no link of ours. Throws an InputError for one that cannot be read. */
export function parseFragment(fragment: string): Link | undefined {
    // Some mail programs escape the =, and chat programs may add a sentence's full stop or bracket.
    const text = fragment.replace(/^#/, "").replace(/%3d/i, "=")
    if (text === "" || !KINDS.some(kind => `${kind}=`.startsWith(text.slice(0, kind.length + 1)))) return undefined
    const [, version] = /^\w+=(\d+)\./.exec(text) ?? []
    if (Number(version) > VERSION) throw new InputError(TOO_NEW)
    const [, body, kind, data, check] = /^((\w+)=1\.([\w-]+))\.([0-9a-f]{8})/.exec(text) ?? []
    if (!body || check !== checkOf(body)) throw new InputError(DAMAGED)
    if (kind === "run") return unpackRun(data)
    if (kind === "pack") return packIn(inflate(data, MOST_PACK_BYTES))
    return kind === "maze" ? mazeIn(inflate(data, MOST_BYTES)) : unpackChallenge(data)
}

/** The fragment of the first link in a pasted message. Mail programs break a long link into lines, and quote each with >. */
export function findFragment(message: string): string | undefined {
    return new RegExp(`#(${KINDS.join("|")})(=|%3[dD]).*`).exec(message.replace(/[\s>]/g, ""))?.[0]
}
