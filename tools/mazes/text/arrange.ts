// Settles which format a text is in and which of its lines are the maze, by content alone.
import { symbolsFor, type Key } from "../key.ts"
import { arrangeDigits } from "./digits.ts"
import { arrangeLay } from "./lay.ts"
import { filled, type Layout } from "./layout.ts"
import { scanLines } from "./lines.ts"
import { arrangePicture } from "./picture.ts"
import { LAY_WALL } from "./row.ts"
import { findWalls } from "./walls.ts"

/** A key that names a wall is a format of its own. Any other adds to the text's format. */
export function arrange(text: string, key: Key): Layout {
    const keyedWalls = symbolsFor(key, "wall").join("")
    const keyed = [...key.keys()].join("").replace(keyedWalls ? / /g : /[ \d]/g, "")
    const plain = scanLines(text, { walls: keyedWalls || LAY_WALL, keyed })
    const picture = arrangePicture(plain)
    if (picture) return picture
    if (keyedWalls) return arrangeLay(plain, { walls: keyedWalls, keyed }, key)

    const alphabet = { walls: findWalls(text, filled(plain.lines), keyed), keyed }
    if (alphabet.walls !== LAY_WALL) return arrangeLay(scanLines(text, alphabet), alphabet, key)
    const layLead = plain.lines.reduce((lead, row) => lead + (row.isWordy ? 0 : row.layMarks - row.digits), 0)
    return layLead > 0 ? arrangeLay(plain, alphabet, key) : arrangeDigits(plain)
}
