// Takes the rows of a maze out of a list in program code: [1, 1, 1] or "%%%%", one to a line or several.
import { isLetter, isSeparator, type Row } from "./row.ts"

const OPENERS = "[{(\"'"
const CLOSERS = "]})\"'"
const BRACKETS = "[{(]})"
/** A shorter string is one cell of a spreadsheet, such as "1.0". */
const SHORTEST_STRING = 4

/** If the maze is a list of arrays or strings, gives those in place of their lines, without the code round them. */
export function unwrapRows(lines: Row[]): Row[] {
    const rows: Row[] = []
    let lead = 0
    for (const line of lines) {
        const inner = rowsInLine(line)
        for (const row of inner) {
            rows.push(row)
            if (!row.isWordy || row.isDrawn) lead += row.marks
        }
        if (inner.length > 0 || opensOrClosesList(line)) continue
        rows.push(line)
        if (!line.isWordy) lead -= line.marks
    }
    return lead > 0 ? rows : lines
}

/** As "const grid = [" and "];" do. */
function opensOrClosesList(line: Row): boolean {
    if (line.marks === 0 || !BRACKETS.includes(line.text[line.last - 1])) return false
    return line.count(BRACKETS) === line.marks || (line.count("=") > 0 && line.count(",") === 0)
}

/** The arrays or strings of a line. There are none if it has anything between or after them. */
function rowsInLine(line: Row): Row[] {
    const { text } = line
    const rows: Row[] = []
    if (line.count(OPENERS) === 0) return rows
    const assigns = line.find("=") >= 0
    const hasQuotes = line.count("\"'") > 0
    // A name and its = may come first.
    for (let at = Math.max(line.start, line.find("= ") + 1); at < line.end; at++) {
        const end = endOfRow(line, at, hasQuotes)
        if (end >= 0) {
            rows.push(line.part(at + 1, end))
            at = end
        } else if (!isSeparator(text[at]) && !BRACKETS.includes(text[at])) {
            const isCode = rows.length === 0 && (isLetter(text[at]) || "=._".includes(text[at]))
            if (!isCode || !assigns) return []
        }
    }
    return rows
}

/** Where the row that opens here closes, or -1. An array of rows is not itself a row. */
function endOfRow({ text, end }: Row, start: number, hasQuotes: boolean): number {
    const kind = OPENERS.indexOf(text[start])
    if (kind < 0) return -1
    const isString = OPENERS[kind] === CLOSERS[kind]
    let commas = 0
    let item = 0
    for (let at = start + 1; at < end; at++) {
        if (text[at] === CLOSERS[kind]) return (isString ? at - start > SHORTEST_STRING : commas > 1) ? at : -1
        if (isString) continue
        if (text[at] === ",") {
            commas++
            item = 0
        } else if (BRACKETS.includes(text[at])) break
        else if (!isSeparator(text[at]) && ++item >= SHORTEST_STRING && hasQuotes) break
    }
    return -1
}
