// A user's key, as --key takes it: what each character, number or colour of a maze file stands for.
import { UsageError } from "../errors.ts"
import { TELEPORTERS } from "./core/core.ts"
import { TILE } from "./maze.ts"

const TILES = {
    wall: TILE.wall,
    floor: TILE.floor,
    dot: TILE.dot,
    pellet: TILE.powerPellet,
    pac: TILE.pacStart,
    ghost: TILE.redStart,
    gate: TILE.gate,
    house: TILE.house,
    teleporter: TILE.teleporter
}

export type Meaning = keyof typeof TILES
export const MEANINGS = Object.keys(TILES) as Meaning[]
export type Key = ReadonlyMap<string, Meaning>

export const NO_KEY: Key = new Map()
const EXAMPLE = '"w=wall,f=dot,*=pellet,y=pac,m=ghost"'
/** What every shell passes on as it is between double quotes, and a terminal shows. */
const PLAIN = /^[^\s"$`\\!\p{C}\uFFFD“”„]+$/u

/** Phones add a variation selector to some emoji. It cannot be seen, and would count as a tile. */
export function withoutSelectors(text: string): string {
    return text.replace(/\p{Variation_Selector}/gu, "")
}

function symbolOf(name: string): string {
    if (/^(\s+|space)$/i.test(name)) return " "
    const code = /^U\+([\da-f]{4,5})$/i.exec(name)?.[1]
    if (code) return String.fromCodePoint(parseInt(code, 16))
    return /^#[\da-f]{6}$/i.test(name) ? name.toLowerCase() : name
}

function nameOf(symbol: string): string {
    if (symbol === " ") return "space"
    if (PLAIN.test(symbol)) return symbol
    return `U+${symbol.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`
}

/** Reads the text of --key. With none, the key is empty. */
export function parseKey(text = ""): Key {
    const key = new Map<string, Meaning>()
    let end = 0
    for (const [entry, name, word] of text.matchAll(/\s*?(\S[^,=]*?|\s)\s*=\s*([^,=]*?)\s*(?:,|$)/gy)) {
        const [symbol, meaning] = [symbolOf(withoutSelectors(name)), word.toLowerCase()]
        if (!Object.hasOwn(TILES, meaning)) {
            throw new UsageError(`--key has "${name}=${word}", and a tile is one of ${MEANINGS.join(", ")}`)
        }
        if (key.has(symbol)) throw new UsageError(`--key has "${name}" twice`)
        key.set(symbol, meaning as Meaning)
        end += entry.length
    }
    const rest = text.slice(end).trim()
    if (rest) throw new UsageError(`--key cannot be read from "${rest}" on: write it as ${EXAMPLE}`)
    if (key.get(" ") === "wall") {
        throw new UsageError("--key has space=wall, but an indent is spaces too: draw the walls with a character")
    }
    if (symbolsFor(key, "teleporter").length > TELEPORTERS) {
        throw new UsageError(`--key has more than ${TELEPORTERS} teleporters`)
    }
    return key
}

/** The flag that gives this key, as it can be pasted into any shell. */
export function flagFor(key: Key): string {
    return `--key "${[...key].map(([symbol, meaning]) => `${nameOf(symbol)}=${meaning}`).join(",")}"`
}

export function symbolsFor(key: Key, meaning: Meaning): string[] {
    return [...key.keys()].filter(symbol => key.get(symbol) === meaning)
}

/** The tile for a symbol, if the key has it. Each teleporter's symbol is a pair of its own, and every ghost is red. */
export function keyedTile(key: Key, symbol: string): number | undefined {
    const meaning = key.get(symbol)
    if (meaning === "teleporter") return TILE.teleporter + symbolsFor(key, meaning).indexOf(symbol)
    return meaning && TILES[meaning]
}

export function meaningOf(tile: number): Meaning {
    if (tile >= TILE.teleporter) return "teleporter"
    // What has no word of its own is the kind just below it: a pink ghost is a ghost, and a house wall a wall.
    const kinds = Object.entries(TILES).sort(([, a], [, b]) => b - a)
    return kinds.find(([, first]) => first <= tile)?.[0] as Meaning
}
