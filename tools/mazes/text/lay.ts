// The rows of a maze with one character for each tile. A space is floor, so indents have to be told from tiles.
import type { Key } from "../key.ts"
import { filled, splitCaptions, type Layout } from "./layout.ts"
import type { Lines } from "./lines.ts"
import { LAY_WALL, PUNCTUATION, usualWidth, type Alphabet, type Row, type Spacing } from "./row.ts"
import { bannerRows } from "./walls.ts"

export function arrangeLay(scanned: Lines, { walls }: Alphabet, key: Key): Layout {
    const { lines } = scanned
    const mostMarks = Math.max(0, ...new Set(lines.filter(isLayRow).map(row => row.marks)))
    const isLoneNumber = (row: Row): boolean => row.digits === row.length && row.digits < mostMarks
    const { rows, captions } = splitCaptions(filled(lines), row => isLayRow(row) && !isLoneNumber(row))
    // At the top, and then at the bottom.
    for (let end = 0; end < 2 && walls !== LAY_WALL; end++) {
        captions.push(...rows.splice(0, bannerRows(rows)))
        rows.reverse()
    }
    if (rows.length === 0) return { ...scanned, format: "lay", rows, width: 0, captions }

    const indent = Math.min(...new Set(rows.map(row => row.indent)))
    const spacing = spacingOf(rows, indent, key)
    for (const row of lines) {
        row.spacing = spacing
        row.start += indent
    }
    const width = settleWidth(rows)
    const isInMaze = (row: Row): boolean => {
        if (row.marks) return row.first >= rows[0].first && row.first <= rows[rows.length - 1].first
        // A row of nothing but floor is a line of exactly as many spaces as the maze is wide.
        row.width = row.tiles().length
        return spacing === "exact" && row.width === width && row.count(PUNCTUATION) === 0
    }
    return { ...scanned, format: "lay", rows: lines.filter(isInMaze), width, captions }
}

/** Tells the first and last rows from a title. */
function isLayRow(row: Row): boolean {
    if (row.marks === 0) return false
    if (row.walls === 0) return row.count(row.isDrawn ? row.pieces : ".oPG1234") === row.marks
    if (row.isDrawn) return true
    // Any other wall is at home in a title too.
    return row.alphabet.walls === LAY_WALL ? !row.isWordy : row.walls + row.count(row.pieces) === row.marks
}

/** Whether a row has a symbol of the key that is several characters long, such as "-1" or "wall". */
function hasKeyedWord(row: Row, key: Key): boolean {
    return row.content.split(/[\s,;"']+/).some(word => [...word].length > 1 && key.has(word))
}

function spacingOf(rows: Row[], indent: number, key: Key): Spacing {
    if (rows.some(row => hasKeyedWord(row, key))) return rows.every(row => row.hasDelimiter) ? "cells" : "words"
    const isKeyed = rows[0].alphabet.keyed !== ""
    // In a key, a tile may be a number of several digits.
    const isNumbers = isKeyed && rows.every(row => row.isNumeric && /\d[ ,;\t]/.test(row.content))
    if (rows.every(row => row.hasDelimiter && (row.spacing === "words" || isNumbers))) return "cells"
    if (rows.every(row => /^(. )*.?$/su.test(row.text.slice(row.start + indent, row.last)))) return "spread"
    return isNumbers ? "words" : "exact"
}

/** Gives the maze's width, and each row its own. Spaces after a row are floor as far as the maze is wide. */
function settleWidth(rows: Row[]): number {
    for (const row of rows) row.width = row.drawnTiles()
    const [first, last] = [rows[0], rows[rows.length - 1]]
    const widest = Math.max(...new Set(rows.map(row => row.width)))
    // Stray spaces must not hide that only the last wall is longer than the rest.
    const lastIsOdd = last.walls > first.width && rows.every(row => row === last || row.width === first.width)
    const width = rows.every(row => row.tiles().length >= widest) && !lastIsOdd ? widest : usualWidth(rows)
    for (const row of rows.filter(row => row.width < width)) {
        row.width = Math.min(width, row.tiles().length)
        // Many editors take the spaces off the end of a line. A tunnel has as many at its other end.
        if (row.spacing === "exact" && width - row.width <= row.indent) row.width = width
    }
    // Berkeley's own loader takes the width of the first row, and one of its mazes relies on that.
    if (last.width > width && first.width === width && last.walls === last.width) last.width = width
    return width
}

/** A line of nothing but commas, semicolons or quotes, if the rows are walled with them too. */
export function findFalseWall({ rows, lines }: Layout): Row | undefined {
    const mark = rows.map(row => row.text[row.first - 1]).find(before => before && PUNCTUATION.includes(before))
    return mark ? lines.find(line => line.marks === 0 && line.find(mark.repeat(3)) >= 0) : undefined
}
