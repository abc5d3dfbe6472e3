// Settles which format a text is in and which of its lines are the maze, by content alone.
namespace pocket {
    export const CONSOLE_TILES = CONSOLE_WIDTH * CONSOLE_HEIGHT
    export const LEVEL_DIGITS = 3
    /** More 2s than this are dots, not the walls round a PacPac house of one tile. */
    const SMALL_HOUSE_WALLS = 12

    /** The lines of a text, sorted by what they are. */
    export class Layout {
        format: Format
        rows: Row[]
        width: number
        /** Lines of words above and below the maze, or the code round a picture. */
        captions: Row[]
        /** A console file's last line, if it holds the level number alone. */
        levelRow: Row | undefined
        /** A console file whose lines are not its rows: the original reads by white space. */
        flows: boolean
        /** The line where a picture opens, if it never closes. */
        unclosed: Row | undefined
        /** The characters that are walls in the lay format. */
        walls: string
        /** All that is no comment, with the lines that have only spaces. */
        lines: Row[]
        comments: Row[]

        constructor(text: string) {
            this.format = ""
            this.width = 0
            this.rows = this.lines = this.comments = []
            this.captions = []
            this.flows = false
            this.walls = LAY_WALL
            this.scan(text)
            if (findPicture(this)) return
            findWalls(this, text)
            if (this.walls != LAY_WALL) this.scan(text)
            let layLead = 0
            for (const row of this.rows) if (!isWordy(row)) layLead += row.layMarks - row.digits
            if (layLead > 0 || this.walls != LAY_WALL) arrangeLay(this)
            else arrangeDigits(this)
        }

        private scan(text: string): void {
            this.comments = []
            this.lines = scanRows(text, this.walls, this.comments)
            this.rows = this.lines.filter(row => row.marks > 0)
        }
    }

    /** Moves the lines at either end that are not rows to the captions. */
    export function trimCaptions(layout: Layout, isRow: (row: Row) => boolean): void {
        const rows = layout.rows
        let from = 0
        let to = rows.length
        while (from < to && !isRow(rows[from])) from++
        while (from < to && !isRow(rows[to - 1])) to--
        layout.captions = rows.slice(0, from).concat(rows.slice(to))
        layout.rows = rows.slice(from, to)
    }

    /** Takes the rows of the first img literal, if there is one. The code around it is not part of the maze. */
    function findPicture(layout: Layout): boolean {
        const rows: Row[] = []
        for (let row of layout.rows) {
            if (!layout.format) {
                const opening = Math.max(findInRow(row, "img`"), findInRow(row, "img `"))
                if (opening < 0) {
                    layout.captions.push(row)
                    continue
                }
                layout.format = "picture"
                layout.unclosed = row
                row = row.part(row.text.indexOf("`", opening) + 1, row.end)
            }
            if (layout.unclosed) {
                const closing = findInRow(row, "`")
                if (closing >= 0) layout.unclosed = undefined
                const inside = closing < 0 ? row : row.part(row.start, closing)
                if (inside.marks) rows.push(inside)
            } else layout.captions.push(row)
        }
        if (!layout.format) return false
        layout.rows = rows
        layout.width = usualWidth(rows)
        return true
    }

    function arrangeDigits(layout: Layout): void {
        const numeric = layout.rows.filter(isNumeric)
        // Rows too narrow for any maze, as when floor is left blank, do not outvote the whole ones.
        const width = usualWidth(numeric.filter(row => row.width >= PACPAC_LEAST_SIDE)) || usualWidth(numeric)
        trimCaptions(layout, row => {
            // A row with a stray word in it is a faulty row, not a title.
            if (row.loneDigits > 1 && row.loneDigits * 2 > width) return true
            // Letters are teleporters, so a line of the right width is a row unless it reads as words.
            if (row.width == width) return isNumeric(row) || (row.longestWord < 2 && row.digits + row.longestWord > 0)
            return isNumeric(row) && !isWordy(row)
        })
        const rows = layout.rows
        if (!rows.length) return
        layout.width = width

        let tiles = 0
        for (const row of rows) tiles += row.width
        const last = rows[rows.length - 1]
        const extra = tiles - CONSOLE_TILES
        // At 28 or 29 to a line, the lines are meant as rows, and a short one must not pull the others out of place.
        const flows = extra >= 0 && extra <= LEVEL_DIGITS && width != CONSOLE_WIDTH && width != CONSOLE_HEIGHT
        const isLoneNumber = last.last - last.first == last.digits && last.digits <= LEVEL_DIGITS
        const hasLevel = isLoneNumber && width > LEVEL_DIGITS && !flows
        const body = hasLevel ? rows.slice(0, rows.length - 1) : rows
        const fits = flows || (width == CONSOLE_WIDTH && body.length == CONSOLE_HEIGHT)

        layout.format = isConsole(body, fits, hasLevel) ? "console" : "pacpac"
        if (layout.format == "pacpac") return
        layout.rows = body
        layout.flows = flows
        if (hasLevel) layout.levelRow = last
        if (flows) layout.width = CONSOLE_WIDTH
    }

    /** The two digit formats clash, so this takes the one under which less would be wrong. */
    function isConsole(rows: Row[], fits: boolean, hasLevel: boolean): boolean {
        const counts = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
        let asConsole = 0
        for (const row of rows) {
            row.eachTile(symbol => {
                if (isLetter(symbol)) asConsole = 1
                else if (symbol.length == 1) counts[symbol.charCodeAt(0) - 48]++
            })
        }
        asConsole += Math.abs(counts[9] - 1) + (counts[2] ? 0 : 1)
        for (let ghost = 5; ghost <= 8; ghost++) asConsole += Math.max(0, counts[ghost] - 1)
        let asPacPac = Math.abs(counts[7] - 1) + Math.abs(counts[8] - 1) + (counts[5] ? 0 : 1)

        // With its four ghosts, any console maze is also a PacPac maze of one dot. These signs outweigh a few faults.
        const hasPacPacBorder = rows.length > 0 && rows[0].text[rows[0].first] == "4"
        if (hasLevel) asPacPac += 3
        if (!hasPacPacBorder && fits) asPacPac += 3
        if (!hasPacPacBorder && counts[2] > SMALL_HOUSE_WALLS && counts[5] <= 1) asPacPac += 2
        return asConsole < asPacPac
    }
}
