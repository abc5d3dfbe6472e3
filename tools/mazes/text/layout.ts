// The lines of a text, sorted by what they are.
import type { TextFormat } from "../maze.ts"
import type { Lines } from "./lines.ts"
import type { Row } from "./row.ts"

export interface Layout extends Lines {
    format: TextFormat
    rows: Row[]
    width: number
    /** Lines of words above and below the maze, or the code round a picture. */
    captions: Row[]
    /** A console file's last line, if it holds the level number alone. */
    levelRow?: Row
    /** A console file whose lines are not its rows: the original reads by white space. */
    flows?: boolean
    /** The line where a picture opens, if it never closes. */
    unclosed?: Row
}

/** The lines that are more than spaces. */
export function filled(lines: Row[]): Row[] {
    return lines.filter(row => row.marks > 0)
}

/** Sets apart the lines at either end that are not rows. */
export function splitCaptions(lines: Row[], isRow: (row: Row) => boolean): Pick<Layout, "rows" | "captions"> {
    const from = lines.findIndex(isRow)
    if (from < 0) return { rows: [], captions: lines }
    const to = lines.findLastIndex(isRow) + 1
    return { rows: lines.slice(from, to), captions: [...lines.slice(0, from), ...lines.slice(to)] }
}
