// For a file in a key that is not known: what it holds, and a key for the user to correct.
import { flagFor, meaningOf, type Key, type Meaning } from "./key.ts"
import { quote } from "./notes.ts"

/** A file with more kinds of tile than this is hardly a maze. */
export const MOST_SYMBOLS = 40
/** A maze has at most this many ghosts, and seldom more power pellets. */
const FEW = 16

/** How often each symbol comes, the commonest first. */
export function tally(symbols: string[]): Map<string, number> {
    const counts = new Map<string, number>()
    for (const symbol of symbols) counts.set(symbol, (counts.get(symbol) ?? 0) + 1)
    return new Map([...counts].sort(([, a], [, b]) => b - a))
}

type TileOf = (symbol: string) => number | undefined

/** The most tiles that one symbol of these meanings can stand on. */
const MOST_TILES: Partial<Record<Meaning, number>> = { pac: 2, teleporter: 2, ghost: 4 }

/** Keeps what is known and possible. The wall is what the top row has most of, and the rest goes by how often it comes. */
export function suggestKey(rows: string[][], tileOf: TileOf): Key {
    const counts = tally(rows.flat())
    const key = new Map<string, Meaning>()
    for (const [symbol, count] of counts) {
        const tile = tileOf(symbol)
        if (tile !== undefined && count <= (MOST_TILES[meaningOf(tile)] ?? count)) key.set(symbol, meaningOf(tile))
    }
    const lacks = (meaning: Meaning): boolean => ![...key.values()].includes(meaning)
    const [topmost] = tally(rows[0]).keys()
    if (lacks("wall") && !key.has(topmost)) key.set(topmost, "wall")
    const path = [...counts.keys()].find(symbol => (key.get(symbol) ?? "floor") === "floor")
    if (path && lacks("dot")) key.set(path, "dot")
    const guess = (count: number): Meaning => {
        if (count === 1 && lacks("pac")) return "pac"
        return (["pellet", "ghost"] as const).find(meaning => count <= FEW && lacks(meaning)) ?? "floor"
    }
    for (const [symbol, count] of counts) if (!key.has(symbol)) key.set(symbol, guess(count))
    return key
}

/** What a user needs to write a file's key: each symbol with its count, and a key to correct. */
export interface KeyGuess {
    counts: Map<string, number>
    key: Key
}

export function guessKey(rows: string[][], tileOf: TileOf): KeyGuess | undefined {
    const counts = tally(rows.flat())
    return counts.size > MOST_SYMBOLS ? undefined : { counts, key: suggestKey(rows, tileOf) }
}

/** Lists the symbols that are not known with their counts, and gives a key to start from. */
export function describeUnknown(rows: string[][], tileOf: TileOf): string {
    const counts = tally(rows.flat())
    const unknown = [...counts].filter(([symbol]) => tileOf(symbol) === undefined)
    const list = unknown.slice(0, MOST_SYMBOLS).map(([symbol, count]) => `${quote(symbol)} (${count})`)
    const more = unknown.length > MOST_SYMBOLS ? `, and ${unknown.length - MOST_SYMBOLS} more` : ""
    const listed = `Unknown tiles, and how many of each: ${list.join(", ")}${more}`
    if (counts.size > MOST_SYMBOLS) return listed
    return `${listed}. Say what each is with a key. Here is a guess to correct: ${flagFor(suggestKey(rows, tileOf))}`
}
