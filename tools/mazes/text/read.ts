// Reads a maze from text in any format, and says what is wrong where. docs/maze-files.md has the rules.
import { CONSOLE_HEIGHT, CONSOLE_WIDTH, MAX_SIDE } from "../core/core.ts"
import { Draft, refusal, type Reading } from "../draft.ts"
import { flagFor, NO_KEY, type Key } from "../key.ts"
import { describeUnknown, guessKey, suggestKey } from "../suggest-key.ts"
import { arrange } from "./arrange.ts"
import { CONSOLE_TILES } from "./digits.ts"
import { checkBlinky, checkShape, choosePlayers, fill, placeIn, placeOfCell, symbolsOf } from "./fill.ts"
import { findFalseWall } from "./lay.ts"
import type { Layout } from "./layout.ts"
import { Legend } from "./legend.ts"
import { isJson, isProgram, longestList } from "./program.ts"
import { refuseUnknownKey } from "./unknown-key.ts"
import { warnOfLay, warnOfLinesLeftOut } from "./warnings.ts"

export interface ReadOptions {
    /** Survival alone needs none. */
    needsDots?: boolean
    key?: Key
}

const NO_MAZE =
    "There is no maze here: no rows of digits, no walls such as % or #, and no img. Other tiles need a --key"

export function readMaze(text: string, options: ReadOptions = {}): Reading {
    const { key = NO_KEY } = options
    const isCode = isProgram(text) && !text.includes("img`")
    // A key makes tiles of letters, which the code round the rows has too.
    if (isCode && key.size > 0 && longestList(text)) return readProgram(text, options)
    const layout = arrange(text, key)
    const reading = readLayout(layout, options)
    if (reading.maze) return reading
    // What is wrong with the lines of these as rows would only mislead.
    if (/#(maze|pack)=\d+\./.test(text))
        return refusal("This holds a link, and no rows: drop it on the web player's page")
    if (isJson(text)) return refusal("This is JSON, which is not a maze format: write each row on a line")
    if (isCode) return readProgram(text, options)
    const lacksWalls = layout.format === "lay" && !layout.rows.some(row => row.walls > 0) && !findFalseWall(layout)
    return refuseUnknownKey(text, key, lacksWalls ? 0 : layout.rows.length) ?? reading
}

function readProgram(text: string, options: ReadOptions): Reading {
    const list = longestList(text)
    const reading = list && readMaze(list, options)
    if (!reading || !reading.format) return refusal("This is a program: copy the maze's rows into a file of their own")
    const line = list.slice(0, list.search(/\S/)).split("\n").length
    reading.warnings.unshift({ line, column: 1, message: "This is a program, and only its longest list is read" })
    return reading
}

function refuseSize({ rows, width, format }: Layout, height: number, legend: Legend): Reading {
    let message = `The maze is ${width} x ${height} tiles, and the limit is ${MAX_SIDE} x ${MAX_SIDE}`
    if (format === "console" && (height === 1 || width === 1)) {
        message = `There are ${width * height} numbers, and a console maze has ${CONSOLE_TILES} and its level`
    }
    return refusal(
        message,
        legend.format,
        (width > MAX_SIDE ? placeIn(rows[0], MAX_SIDE) : placeIn(rows[MAX_SIDE], 0))()
    )
}

function readLayout(layout: Layout, { needsDots = true, key = NO_KEY }: ReadOptions): Reading {
    const { rows, width, format } = layout
    if (rows.length === 0 || width === 0) return refusal(NO_MAZE)
    const legend = new Legend(layout, key)
    const falseWall = format === "lay" && !legend.hasWalls && findFalseWall(layout)
    if (falseWall) {
        const message = "Commas, semicolons and quotes go between tiles, so draw the walls with % or #"
        return refusal(message, legend.format, placeIn(falseWall)())
    }
    const height = layout.flows ? CONSOLE_HEIGHT : rows.length
    if (width > MAX_SIDE || height > MAX_SIDE) return refuseSize(layout, height, legend)

    const draft = new Draft(legend.format, width, height, cell => placeOfCell(layout, cell), legend.symbolOf)
    fill(draft, layout, legend)
    if (format === "lay") choosePlayers(draft, layout, legend)
    checkShape(draft, layout)
    // A few rows among many other lines are more likely an accident than a maze.
    const addedStarts = rows.length > layout.captions.length && draft.addStarts()
    if (format === "pacpac") checkBlinky(draft)
    draft.check(needsDots)
    warnOfLinesLeftOut(draft, layout)
    if (format === "lay") warnOfLay(draft, layout, legend)
    offerKey(draft, layout, legend, addedStarts)
    return draft.reading()
}

/** Lists any unknown tiles. Digits are never unknown, so a maze of digits with signs of another key gets a warning. */
function offerKey(draft: Draft, layout: Layout, legend: Legend, addedStarts: boolean): void {
    const { format, width, rows } = layout
    const symbols = symbolsOf(layout).map(row => (layout.flows ? row : row.slice(0, width)))
    if (draft.errors.has("unknown")) {
        draft.guess = guessKey(symbols, legend.tileOf)
        return draft.error("key", 0, describeUnknown(symbols, legend.tileOf))
    }
    if (format !== "console" && format !== "pacpac") return
    const isOddSize =
        format === "console" && !layout.flows && (width !== CONSOLE_WIDTH || rows.length !== CONSOLE_HEIGHT)
    const isOddPlay = ["SecondPac", "NoDots", "ThirdTeleporter", "TooManyGhosts", "Blinky"].some(kind =>
        draft.errors.has(kind)
    )
    if (!draft.isWhole || !(isOddSize || isOddPlay || addedStarts)) return
    draft.guess = guessKey(symbols, legend.tileOf)
    const flag = flagFor(suggestKey(symbols, legend.tileOf))
    draft.warn("key", 0, `The digits are read in the ${format} key. If they mean something else, correct this: ${flag}`)
}
