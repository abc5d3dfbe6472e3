// Splits a text into lines, and takes the comments off them.
import { unwrapRows } from "./arrays.ts"
import { isSeparator, LAY_PIECES, Row, type Alphabet } from "./row.ts"

export interface Lines {
    /** All that is no comment, with the lines that have only spaces. Arrays stand in place of their lines. */
    lines: Row[]
    comments: Row[]
}

export function scanLines(text: string, alphabet: Alphabet): Lines {
    const lines: Row[] = []
    const comments: Row[] = []
    let line = 0
    for (const { 1: whole, index: start } of text.matchAll(/(?<=^\ufeff?(?!\ufeff)|[\r\n])([^\r\n]*)(\r\n?|\n|$)/g)) {
        const end = start + whole.length
        const comment = start + commentStart(whole, alphabet)
        const row = new Row(text, alphabet, ++line, start, start, comment)
        // A line of spaces may be a row of floor, unless it only leads up to a comment.
        if (row.marks || (comment === end && end > start)) lines.push(row)
        // After a row and a space, a comment is plainly meant as one.
        if (comment < end && (row.marks === 0 || row.last === comment)) comments.push(row.part(comment, end))
    }
    return { lines: unwrapRows(lines), comments }
}

/** A comment runs from # or // to the end of its line. With none, this is the line's length. */
function commentStart(line: string, { walls, keyed }: Alphabet): number {
    const drawing = walls + keyed
    const hash = drawing.includes("#") ? hashBeforeWords(line, keyed) : line.indexOf("#")
    const slashes = drawing.includes("/") ? -1 : line.indexOf("//")
    return Math.min(...[hash, slashes, line.length].filter(at => at >= 0))
}

/** Where # is a tile, one starts a comment only if it stands apart from the row, and words follow it. */
function hashBeforeWords(line: string, keyed: string): number {
    if (line === "#") return 0
    if (line.trimEnd().endsWith("#")) return -1
    const runs = [...line.matchAll(/(?<![^ \t])#+(.*?)(?=#|\/\/|$)/gs)]
    return runs.find(([, rest]) => readsAsWords(rest, `${LAY_PIECES}${keyed}]})`))?.index ?? -1
}

/** Whether what is no tile outnumbers the dots. */
function readsAsWords(text: string, tiles: string): boolean {
    const chars = text.split("")
    const strangers = chars.filter(char => !isSeparator(char) && !tiles.includes(char))
    return strangers.length > chars.filter(char => char === ".").length
}
