// The rows of a maze with one character for each tile. A space is floor, so indents have to be told from tiles.
namespace pocket {
    export function arrangeLay(layout: Layout): void {
        const lines = layout.lines
        layout.format = "lay"
        let mostMarks = 0
        for (const row of layout.rows) if (isLayRow(row)) mostMarks = Math.max(mostMarks, row.marks)
        const isLoneNumber = (row: Row): boolean => row.digits == row.end - row.start && row.digits < mostMarks
        trimCaptions(layout, row => isLayRow(row) && !isLoneNumber(row))
        if (layout.walls != LAY_WALL) trimBanners(layout)
        const rows = layout.rows
        if (!rows.length) return
        const inCells = rows.every(row => row.hasDelimiter && row.spacing == Spacing.Words)
        let indent = rows[0].first - rows[0].start
        for (const row of rows) indent = Math.min(indent, row.first - row.start)
        const spread = !inCells && rows.every(row => isSpread(row, row.start + indent))
        for (const row of lines) {
            row.spacing = inCells ? Spacing.Cells : spread ? Spacing.Spread : Spacing.Exact
            row.start += indent
        }
        settleWidth(layout)

        const top = rows[0].first
        const bottom = rows[rows.length - 1].first
        layout.rows = lines.filter(row => {
            if (row.marks) return row.first >= top && row.first <= bottom
            // A row of nothing but floor is a line of exactly as many spaces as the maze is wide.
            row.width = row.countTiles(true)
            return row.spacing == Spacing.Exact && row.width == layout.width && row.count(PUNCTUATION) == 0
        })
    }

    /** Tells the first and last rows from a title. */
    function isLayRow(row: Row): boolean {
        if (row.walls == 0) return row.count(row.isDrawn() ? LAY_PIECES : ".oPG1234") == row.marks
        if (row.isDrawn()) return true
        // Any other wall is at home in a title too.
        return row.wallMarks == LAY_WALL ? !isWordy(row) : row.walls + row.count(LAY_PIECES) == row.marks
    }

    /** A line of nothing but commas, semicolons or quotes, if the rows are walled with them too. */
    export function findFalseWall(layout: Layout): Row | undefined {
        if (layout.format != "lay") return undefined
        for (const row of layout.rows) {
            const mark = row.text.charAt(row.first - 1)
            if (row.first == 0 || PUNCTUATION.indexOf(mark) < 0) continue
            return layout.lines.find(line => line.marks == 0 && findInRow(line, mark + mark + mark) >= 0)
        }
        return undefined
    }

    function isSpread(row: Row, start: number): boolean {
        for (let at = start + 1; at < row.last; at += 2) if (row.text[at] != " ") return false
        return true
    }

    /** Spaces after a row are floor as far as the maze is wide. */
    function settleWidth(layout: Layout): void {
        const rows = layout.rows
        let widest = 0
        for (const row of rows) widest = Math.max(widest, (row.width = row.countTiles(false)))
        const fillsWidest = (row: Row): boolean => row.width == widest || row.countTiles(true) >= widest
        const last = rows[rows.length - 1]
        // Stray spaces must not hide that only the last wall is longer than the rest.
        const lastIsOdd = last.walls > rows[0].width && rows.every(row => row == last || row.width == rows[0].width)
        const width = rows.every(fillsWidest) && !lastIsOdd ? widest : usualWidth(rows)
        layout.width = width
        for (const row of rows) {
            if (row.width >= width) continue
            row.width = Math.min(width, row.countTiles(true))
            // Many editors take the spaces off the end of a line. A tunnel has as many at its other end.
            if (row.spacing == Spacing.Exact && width - row.width <= row.first - row.start) row.width = width
        }
        // Berkeley's own loader takes the width of the first row, and one of its mazes relies on that.
        if (last.width > width && rows[0].width == width && last.walls == last.width) last.width = width
    }
}
