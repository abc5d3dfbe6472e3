// The rows of a maze of digits, in the console format or in PacPac's.
import { CONSOLE_HEIGHT, CONSOLE_WIDTH } from "../core/core.ts"
import { filled, splitCaptions, type Layout } from "./layout.ts"
import type { Lines } from "./lines.ts"
import { isLetter, usualWidth, type Row } from "./row.ts"

export const CONSOLE_TILES = CONSOLE_WIDTH * CONSOLE_HEIGHT
export const PACPAC_LEAST_SIDE = 4
const LEVEL_DIGITS = 3
/** More 2s than this are dots, not the walls round a PacPac house of one tile. */
const SMALL_HOUSE_WALLS = 12

function isRow(row: Row, width: number): boolean {
    // A row with a stray word in it is a faulty row, not a title.
    if (row.loneDigits > 1 && row.loneDigits * 2 > width) return true
    // Letters are teleporters, so a line of the right width is a row unless it reads as words.
    if (row.width === width) return row.isNumeric || (row.longestWord < 2 && row.digits + row.longestWord > 0)
    return row.isNumeric && !row.isWordy
}

/** The two formats clash, so this takes the one under which less would be wrong. */
function formatOf(rows: Row[], hasConsoleSize: boolean, hasLevel: boolean): "console" | "pacpac" {
    const symbols = rows.flatMap(row => row.tiles().map(({ symbol }) => symbol))
    const counts = [..."0123456789"].map(digit => symbols.filter(symbol => symbol === digit).length)
    let asConsole = Math.abs(counts[9] - 1) + (counts[2] ? 0 : 1) + (symbols.some(isLetter) ? 1 : 0)
    for (const ghosts of counts.slice(5, 9)) asConsole += Math.max(0, ghosts - 1)
    let asPacPac = Math.abs(counts[7] - 1) + Math.abs(counts[8] - 1) + (counts[5] ? 0 : 1)

    // With its four ghosts, any console maze is also a PacPac maze of one dot. These signs outweigh a few faults.
    const hasPacPacBorder = rows[0]?.content.startsWith("4")
    if (hasLevel) asPacPac += 3
    if (!hasPacPacBorder && hasConsoleSize) asPacPac += 3
    if (!hasPacPacBorder && counts[2] > SMALL_HOUSE_WALLS && counts[5] <= 1) asPacPac += 2
    return asConsole < asPacPac ? "console" : "pacpac"
}

export function arrangeDigits(scanned: Lines): Layout {
    const numeric = scanned.lines.filter(row => row.isNumeric)
    // Rows too narrow for any maze, as when floor is left blank, do not outvote the whole ones.
    const width = usualWidth(numeric.filter(row => row.width >= PACPAC_LEAST_SIDE)) || usualWidth(numeric)
    const { rows, captions } = splitCaptions(filled(scanned.lines), row => isRow(row, width))
    const asPacPac: Layout = { ...scanned, format: "pacpac", rows, width, captions }
    const last = rows.at(-1)
    if (!last) return asPacPac

    const extra = rows.reduce((tiles, row) => tiles + row.width, 0) - CONSOLE_TILES
    // At 28 or 29 to a line, the lines are meant as rows, and a short one must not pull the others out of place.
    const flows = extra >= 0 && extra <= LEVEL_DIGITS && width !== CONSOLE_WIDTH && width !== CONSOLE_HEIGHT
    const isLoneNumber = last.content.length === last.digits && last.digits <= LEVEL_DIGITS
    const hasLevel = isLoneNumber && width > LEVEL_DIGITS && !flows
    const body = hasLevel ? rows.slice(0, -1) : rows
    const hasConsoleSize = flows || (width === CONSOLE_WIDTH && body.length === CONSOLE_HEIGHT)
    if (formatOf(body, hasConsoleSize, hasLevel) === "pacpac") return asPacPac
    const levelRow = hasLevel ? last : undefined
    return { ...asPacPac, format: "console", rows: body, width: flows ? CONSOLE_WIDTH : width, flows, levelRow }
}
