// Finds a maze in a text that none of the formats fits, so that its tiles can be listed.
import { refusal, type Reading } from "../draft.ts"
import type { Key, Meaning } from "../key.ts"
import { describeUnknown, guessKey, MOST_SYMBOLS, tally } from "../suggest-key.ts"
import { arrange } from "./arrange.ts"
import { placeIn, symbolsOf } from "./fill.ts"
import { Legend } from "./legend.ts"

const LEAST_SIDE = 3
const USUAL_WALLS = "%#X|"
/** Words have more kinds of letter than this for their length. */
const LEAST_TILES_FOR_EACH_SYMBOL = 3

/** The most lines in a row that have one length, without the separators and the code that may be in them. */
function longestBlock(text: string): string[] {
    const blocks: string[][] = []
    for (const line of text.split(/[\r\n]+/).map(each => each.trim().replace(/,$/, ""))) {
        const block = blocks.at(-1)
        if (block?.[0].length === line.length) block.push(line)
        else if (line.length >= LEAST_SIDE) blocks.push([line])
    }
    const [longest = []] = blocks.sort((a, b) => b.length - a.length)
    return longest.map(line => line.replace(/^[[{(]|[\]})]$|[\s,;"']/g, ""))
}

/** A refusal that lists the unknown tiles, if the text has some in a block of far more than `rowsRead` rows. */
export function refuseUnknownKey(text: string, key: Key, rowsRead: number): Reading | undefined {
    const block = longestBlock(text)
    const chars = [...block.join("")]
    const kinds = new Set(chars)
    const [wall] = tally([...(block[0] ?? "")]).keys()
    const isMaze = kinds.size <= MOST_SYMBOLS && kinds.size * LEAST_TILES_FOR_EACH_SYMBOL <= chars.length
    if (!wall || !isMaze || block.length < LEAST_SIDE) return undefined

    // Any key that has all of the block's characters finds the rows.
    const layout = arrange(
        text,
        new Map([...kinds].map((char): [string, Meaning] => [char, char === wall ? "wall" : "floor"]))
    )
    const evenRows = layout.rows.filter(row => row.width === layout.width).length
    if (evenRows <= 2 * rowsRead || 2 * evenRows <= layout.rows.length) return undefined
    const legend = new Legend(layout, new Map([[USUAL_WALLS.includes(wall) ? wall : "%", "wall"], ...key]))
    const symbols = symbolsOf(layout)
    if (symbols.flat().every(symbol => legend.tileOf(symbol) !== undefined)) return undefined
    const refused = refusal(describeUnknown(symbols, legend.tileOf), "key", placeIn(layout.rows[0])())
    return { ...refused, guess: guessKey(symbols, legend.tileOf) }
}
