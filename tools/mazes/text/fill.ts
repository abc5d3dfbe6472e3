// Puts the tiles of a text's rows into a draft, and notes what its format demands beyond them.
import { CONSOLE_HEIGHT, CONSOLE_WIDTH } from "../core/core.ts"
import type { Draft } from "../draft.ts"
import { cellsOf, TILE } from "../maze.ts"
import { quote, type Place } from "../notes.ts"
import { CONSOLE_TILES, PACPAC_LEAST_SIDE } from "./digits.ts"
import type { Layout } from "./layout.ts"
import type { Legend } from "./legend.ts"
import type { Row } from "./row.ts"

const MOST_LEVEL = 255

/** The place of a row's tile or, with no index, of the row. */
export function placeIn(row: Row, index?: number): () => Place {
    return () => ({
        line: row.line,
        column: index === undefined ? row.first - row.lineStart + 1 : row.columnOf(index)
    })
}

export function placeOfCell({ rows, flows, width }: Layout, cell: number): Place {
    for (const row of rows) {
        const tiles = flows ? row.width : width
        if (cell < tiles) return placeIn(row, cell)()
        cell -= tiles
    }
    throw new RangeError("the cell is outside the maze")
}

/** The symbols of each row. Floor that a line leaves off its end is a space. */
export function symbolsOf({ rows }: Layout): string[][] {
    return rows.map(row => {
        const tiles = row.tiles()
        return Array.from({ length: row.width }, (_, index) => tiles[index]?.symbol ?? " ")
    })
}

function describeWidth(row: Row, { width, format }: Layout, legend: Legend): string {
    const message = `This row is too ${row.width < width ? "short" : "long"}: its width is ${row.width}, not ${width}`
    if (row.width > width) return message
    const hasGaps = format !== "lay" && row.content.length === 2 * width - 1
    const gaps = hasGaps ? `. Floor is "${legend.symbolOf(TILE.floor)}", not a blank` : ""
    return message + gaps + (row.text[row.end] === "#" ? ". The rest is a comment, after #" : "")
}

/** Sets the tiles and the level. */
export function fill(draft: Draft, layout: Layout, legend: Legend): void {
    const { rows, flows, width, levelRow } = layout
    const lastRow = rows[rows.length - 1]
    const lastHasLevel = layout.format === "console" && !levelRow && lastRow.width === CONSOLE_WIDTH + 1
    let level = levelRow?.content ?? ""
    let start = 0
    symbolsOf(layout).forEach((symbols, y) => {
        const row = rows[y]
        const room = flows ? Math.max(0, CONSOLE_TILES - start) : width
        const endsInLevel = row === lastRow && lastHasLevel
        symbols.slice(0, room).forEach((symbol, x) => {
            const tile = legend.isAnyGhost(symbol) ? draft.nextGhost() : legend.tileOf(symbol)
            if (tile === undefined) draft.fail("unknown", placeIn(row, x), `Unknown tile ${quote(symbol)}`)
            else draft.maze.tiles[start + x] = tile
        })
        if (flows || endsInLevel) level += symbols.slice(room).join("")
        start += flows ? row.width : width
        if (flows || row.width === width || (endsInLevel && width === CONSOLE_WIDTH)) return
        draft.fail("width", placeIn(row, Math.min(row.width, width)), describeWidth(row, layout, legend))
    })
    if (/^\d+$/.test(level) && +level >= 1 && +level <= MOST_LEVEL) draft.maze.level = +level
    else if (level) {
        const message = `The level number ${quote(level)} is not from 1 to ${MOST_LEVEL}, so level 1 is played`
        draft.warnings.add("level", levelRow ? placeIn(levelRow, 0) : placeIn(lastRow, lastRow.width - 1), message)
    }
}

/** Berkeley's contests have several Pacs, or teams with numbers and no P. */
export function choosePlayers({ maze }: Draft, layout: Layout, legend: Legend): void {
    const [first, ...others] = cellsOf(maze, TILE.pacStart)
    for (const cell of others) maze.tiles[cell] = TILE.floor
    if (others.length > 0) maze.secondStart = others[0]
    if (first !== undefined || !legend.hasWalls || legend.isKeyed("1")) return
    const symbols = symbolsOf(layout)
    const one = cellsOf(maze, TILE.redStart).find(
        cell => symbols[Math.floor(cell / maze.width)][cell % maze.width] === "1"
    )
    if (one !== undefined) maze.tiles[one] = TILE.pacStart
}

export function checkShape(draft: Draft, { format, unclosed, levelRow }: Layout): void {
    const { width, height, tiles } = draft.maze
    const failSize = (rule: string): void =>
        draft.fail("size", () => draft.placeOf(0), `The maze is ${width} x ${height} tiles, and ${rule}`)
    if (unclosed) draft.fail("unclosed", placeIn(unclosed), "The img has no closing backtick")
    if (format === "pacpac" && Math.min(width, height) < PACPAC_LEAST_SIDE) failSize("a PacPac maze is at least 4 x 4")
    if (format !== "console" || (width === CONSOLE_WIDTH && height === CONSOLE_HEIGHT)) return
    // Many programs have the console's key and a size of their own. But a console file may have lost or gained a row.
    const isDamaged = width === CONSOLE_WIDTH || height === CONSOLE_HEIGHT
    const isFragment = Math.min(width, height) < PACPAC_LEAST_SIDE
    if (isFragment || levelRow || (isDamaged && tiles.includes(TILE.pacStart))) failSize("a console maze is 28 x 29")
}

/** A PacPac maze has exactly one start for Blinky. */
export function checkBlinky(draft: Draft): void {
    const [first, ...others] = cellsOf(draft.maze, TILE.redStart)
    if (first === undefined) draft.error("Blinky", 0, 'Blinky has no start ("8")')
    for (const cell of others) draft.error("Blinky", cell, 'A second start for Blinky ("8")')
}
