// Says what the reader of a text left out or had to decide.
import { UNDECODED } from "../../text.ts"
import { legendOf } from "../core/core.ts"
import type { Draft } from "../draft.ts"
import { TILE, type MazeData } from "../maze.ts"
import { quote } from "../notes.ts"
import { placeIn } from "./fill.ts"
import type { Layout } from "./layout.ts"
import type { Legend } from "./legend.ts"
import { PUNCTUATION, type Row } from "./row.ts"

export function warnOfLinesLeftOut({ warnings }: Draft, { format, captions, comments, rows, width }: Layout): void {
    const leaveOut = (row: Row, why: string): void =>
        warnings.add("caption", placeIn(row), `${quote(row.content)} is left out: ${why}`)
    for (const row of captions) {
        if (format !== "picture" || looksLikePicture(row)) leaveOut(row, "it is not part of the maze")
    }
    for (const row of comments.filter(comment => looksLikeRow(comment, rows[0], width))) {
        leaveOut(row, `it looks like a row, but ${row.content.startsWith("#") ? "#" : "//"} starts a comment`)
    }
}

/** Code round a picture needs no warning, but a second picture does, and so does a row outside the backticks. */
function looksLikePicture(row: Row): boolean {
    if (row.find("img`") >= 0) return true
    return row.marks > 3 && (row.isDrawn || row.firstOther(`${legendOf("picture")}0\``) === "")
}

/** Whether a comment might have been meant as a row of this maze, or as the rest of one. */
function looksLikeRow(comment: Row, firstRow: Row, width: number): boolean {
    if (comment.marks > 4 && comment.isDrawn) return true
    const isAsLong = comment.content.length === firstRow.content.length
    if (comment.isWordy) return isAsLong && comment.layMarks > 2
    const followsRow = comment.text.slice(comment.lineStart, comment.start).trim() !== ""
    if (followsRow) return comment.count(".PG") > 0
    if (comment.width === width || isAsLong) return true
    const rest = comment.part(comment.start + (comment.text[comment.start] === "#" ? 1 : 2), comment.end)
    return rest.width === width && rest.digits + rest.layMarks > 0
}

export function warnOfLay({ maze, warnings }: Draft, { rows, lines }: Layout, legend: Legend): void {
    const { width } = maze
    for (const row of lines.filter(line => line.marks === 0 && line.count(PUNCTUATION) > 0)) {
        const isInside = row.first > rows[0].first && row.first < rows[rows.length - 1].first
        if (!isInside && (row.spacing !== "exact" || row.width !== width)) continue
        warnings.add("caption", placeIn(row), "This row has no tiles, and is left out")
    }
    if (rows[0].alphabet.walls === UNDECODED) {
        warnings.add(
            "encoding",
            placeIn(rows[0]),
            "The file is not in UTF-8, so all that is not ASCII is taken for wall"
        )
    }
    rows.forEach((row, y) => {
        if (row.width !== width) return
        const tiles = row.tiles()
        tiles.slice(0, width).forEach(({ symbol }, x) => {
            const message = describeRole(maze, y * width + x, symbol, legend)
            if (message) warnings.add("player", placeIn(row, x), message)
        })
        if (tiles.length < width) {
            const message = `This row ends early, so floor fills its last ${width - tiles.length} of ${width} tiles`
            warnings.add("refitted", placeIn(row, tiles.length), message)
        } else if (row.drawnTiles() > width) {
            const message = `The last wall is ${row.drawnTiles()} tiles long, and is cut to the maze's ${width}`
            warnings.add("refitted", placeIn(row, width), message)
        }
    })
}

/** What a symbol stands for, if that is not its usual meaning. */
function describeRole(maze: MazeData, cell: number, symbol: string, legend: Legend): string {
    const [tile, usual] = [maze.tiles[cell], legend.tileOf(symbol)]
    if (usual === TILE.pacStart && tile !== usual) {
        const role = cell === maze.secondStart ? "player 2's start" : "floor: there are at most two players"
        return `The first ${quote(symbol)} is Pac, and this one is ${role}`
    }
    if (legend.isKeyed(symbol) || usual === undefined) return ""
    if (symbol === "1" && tile === TILE.pacStart) {
        return 'There is no "P", so this "1" is Pac, and the other numbers are ghosts'
    }
    return /^[5-9]$/.test(symbol) ? `"${symbol}" is taken for a ghost` : ""
}
