// The rows of a maze that is an img literal.
import { filled, type Layout } from "./layout.ts"
import type { Lines } from "./lines.ts"
import { usualWidth, type Row } from "./row.ts"

const openingOf = (row: Row): number => Math.max(row.find("img`"), row.find("img `"))

/** Takes the rows of the first literal, if there is one. The code around it is not part of the maze. */
export function arrangePicture(scanned: Lines): Layout | undefined {
    const lines = filled(scanned.lines)
    const from = lines.findIndex(row => openingOf(row) >= 0)
    if (from < 0) return undefined
    const opener = lines[from]
    const rest = lines.slice(from).with(0, opener.part(opener.text.indexOf("`", openingOf(opener)) + 1, opener.end))
    const closer = rest.findIndex(row => row.find("`") >= 0)
    const inside = closer < 0 ? rest : rest.slice(0, closer + 1)
    const rows = filled(inside.map((row, i) => (i === closer ? row.part(row.start, row.find("`")) : row)))
    const captions = [...lines.slice(0, from), ...rest.slice(inside.length)]
    const unclosed = closer < 0 ? opener : undefined
    return { ...scanned, format: "picture", rows, width: usualWidth(rows), captions, unclosed }
}
