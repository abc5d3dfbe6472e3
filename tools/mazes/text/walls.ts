// Finds the character that a typed maze has for its walls. It may be #, which otherwise starts a comment.
import { scanLines } from "./lines.ts"
import { LAY_WALL, type Row } from "./row.ts"

/** Walls that are drawn as lines take several characters. */
const LINES = "+-|─│┌┐└┘├┤┬┴┼═║╔╗╚╝╠╣╦╩╬"
/** Each takes a pass over the whole text. */
const MOST_CANDIDATES = 8
const LEAST_DIGITS = 16

/** Takes whichever character encloses the most maze. `rows` are the text's rows when % is the wall. */
export function findWalls(text: string, rows: Row[], keyed: string): string {
    if (holdsMaze(rows)) return LAY_WALL
    let best = LAY_WALL
    let most = 0
    for (const walls of candidates(text, rows)) {
        const tiles = tilesBetweenWalls(scanLines(text, { walls, keyed }).lines)
        if (tiles > most) [most, best] = [tiles, walls]
    }
    return best
}

/** With three rows of % or enough digits outside the comments, those are the maze, whatever the comments hold. */
function holdsMaze(rows: Row[]): boolean {
    const walled = rows.filter(row => !row.isNumeric && row.walls > 0 && !row.isWordy)
    const digits = rows.reduce((sum, row) => sum + (row.isNumeric ? row.digits : 0), 0)
    return walled.length >= 3 || digits >= LEAST_DIGITS
}

/** The characters that begin a line and fill a good part of it, and those that comments begin with. */
function candidates(text: string, rows: Row[]): string[] {
    const found = [LAY_WALL]
    const sides = new Set(rows.filter(row => row.count(row.pieces) > 0).map(row => row.text[row.first]))
    let hasLines = false
    for (const row of rows) {
        const wall = row.firstOther(`${row.pieces}0`)
        if (wall === "" || found.includes(wall) || found.length > MOST_CANDIDATES) continue
        const isLine = LINES.includes(wall)
        hasLines ||= isLine
        const count = row.count(wall)
        if (isLine ? count === row.marks && sides.has(wall) : count > 1 && count * 3 > row.marks) found.push(wall)
    }
    if (hasLines) found.push(LINES)
    if (text.includes("#")) found.push("#")
    if (text.includes("//")) found.push("/")
    return found
}

/** Whether a row is one wall with no gap. */
function isSolid(row: Row): boolean {
    return row.walls === row.marks && !row.content.includes(" ")
}

/** How much maze there is from the first row with walls to the last. A line under a title has none. */
function tilesBetweenWalls(rows: Row[]): number {
    let top: Row | undefined
    let tiles = 0
    let enclosed = 0
    for (const row of rows) {
        const stranger = row.firstOther(row.pieces)
        if (row.isWordy || !row.alphabet.walls.includes(stranger)) continue
        // One # with a space after it is more likely a comment.
        const isWalled = row.walls > 1 || (row.walls > 0 && row.find(`${stranger} `) < 0)
        if (!isSolid(row) && (isWalled || row.length === top?.length)) tiles += row.marks
        if (!isWalled) continue
        if (top) enclosed = tiles
        else top = row
    }
    return enclosed
}

/** How many of the first rows are a title in a frame, or a rule, that is drawn with the walls' character. */
export function bannerRows(rows: Row[]): number {
    let banner = 0
    for (let i = 0; i + 2 < rows.length; i++) {
        const [row, next, after] = rows.slice(i, i + 3)
        if (!row.isWordy && row.count(row.pieces) > 0) break
        // The maze's own wall has to come after it.
        if (!isSolid(next)) continue
        const standsApart = Math.abs(next.line - row.line) > Math.abs(after.line - next.line)
        const closesFrame = banner > 0 && banner === i
        const sticksOut = row.marks !== next.marks && row.length !== next.length
        const isRule = isSolid(row) && row.indent === next.indent
        if (row.isWordy || (isRule && (sticksOut || standsApart || closesFrame))) banner = i + 1
    }
    return banner
}
