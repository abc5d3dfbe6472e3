// Says what the reader left out or had to decide. A game that only plays the maze has no flash for this.
namespace pocket {
    /** Reads a maze from text, in whichever format it is, with its warnings. Survival alone needs no dots. */
    export function readMaze(text: string, needsDots = true): Reading {
        const reader = new MazeReader(text, needsDots)
        const reading = reader.reading
        if (!reading.maze && isJson(text)) {
            // What is wrong with its lines as rows would only mislead.
            reading.format = ""
            reading.errors = [new MazeNote(1, 1, "This is JSON, which is not a maze format: write each row on a line")]
        } else if (reader.draft) {
            if (!reading.maze && isWhole(reader)) reading.unfinished = reader.draft
            if (reader.levelRow && reader.draft.level != levelOf(reader.levelWord)) warnOfLevel(reader, reader.levelRow)
            // In a broken maze, what is in reach is anyone's guess.
            if (reading.maze) warnOfReach(reader, reading.maze)
            warnOfLinesLeftOut(reader)
            if (reading.format == "lay") warnOfLay(reader, reader.draft)
            countTheRest(reader)
        }
        return reading
    }

    /** Whether the draft has the tiles and the size that the text has. */
    function isWhole(reader: MazeReader): boolean {
        return [NoteKind.Other, NoteKind.RowWidth, NoteKind.UnknownTile].every(kind => !reader.counts[kind])
    }

    function countTheRest(reader: MazeReader): void {
        for (let kind = 0; kind < reader.counts.length; kind++) {
            const more = (reader.counts[kind] || 0) - MOST_ALIKE
            if (more > 0) reader.lastShown[kind].message += ` (and ${more} more like it)`
        }
    }

    function warnOfLevel(reader: MazeReader, row: Row): void {
        const message = `The level number ${quote(reader.levelWord)} is not from 1 to 255, so level 1 is played`
        reader.note(reader.reading.warnings, NoteKind.Other, row, reader.layout.levelRow ? 0 : row.width - 1, message)
    }

    function warnOfReach(reader: MazeReader, maze: Maze): void {
        const warn = (problem: Problem, cell: number): void => {
            if (isFatal(problem)) return
            let message = describeProblem(problem)
            if (problem == Problem.ShutTeleporter) message += reader.naming(maze.tiles[cell])
            if (problem == Problem.OutOfReach) {
                message = `This ${maze.tiles[cell] == Tile.Dot ? "dot" : "power pellet"} is out of reach`
            }
            reader.noteCell(reader.reading.warnings, problem, cell, message)
        }
        checkMaze(maze, warn, nothing)
    }

    function warnOfLinesLeftOut(reader: MazeReader): void {
        const layout = reader.layout
        const leaveOut = (row: Row, why: string): void => {
            const words = quote(row.text.slice(row.first, row.last))
            reader.note(reader.reading.warnings, NoteKind.Caption, row, NOWHERE, `${words} is left out: ${why}`)
        }
        for (const row of layout.captions) {
            if (layout.format != "picture" || looksLikePicture(row)) leaveOut(row, "it is not part of the maze")
        }
        for (const row of layout.comments) {
            if (!looksLikeRow(row, layout.rows[0], layout.width)) continue
            leaveOut(row, `it looks like a row, but ${row.text[row.first] == "#" ? "#" : "//"} starts a comment`)
        }
    }

    /** Code round a picture needs no warning, but a second picture does, and so does a row outside the backticks. */
    function looksLikePicture(row: Row): boolean {
        if (findInRow(row, "img`") >= 0) return true
        return row.marks > 3 && (row.isDrawn() || firstOther(row, pictureLegend() + "0`") == "")
    }

    /** Whether a comment might have been meant as a row of this maze, or as the rest of one. */
    function looksLikeRow(comment: Row, firstRow: Row, width: number): boolean {
        if (comment.marks > 4 && comment.isDrawn()) return true
        const isAsLong = comment.last - comment.first == firstRow.last - firstRow.first
        if (isWordy(comment)) return isAsLong && comment.layMarks > 2
        const followsRow = comment.text.slice(comment.lineStart, comment.start).trim() != ""
        if (followsRow) return comment.count(".PG") > 0
        if (comment.width == width || isAsLong) return true
        const rest = comment.part(comment.start + (comment.text[comment.start] == "#" ? 1 : 2), comment.end)
        return rest.width == width && rest.digits + rest.layMarks > 0
    }

    function warnOfLay(reader: MazeReader, maze: Maze): void {
        const warnings = reader.reading.warnings
        const rows = reader.layout.rows
        for (const row of reader.layout.lines) {
            if (row.marks > 0 || row.count(PUNCTUATION) == 0) continue
            const isInside = row.first > rows[0].first && row.first < rows[rows.length - 1].first
            if (!isInside && (row.spacing != Spacing.Exact || row.width != maze.width)) continue
            reader.note(warnings, NoteKind.Caption, row, NOWHERE, "This row has no tiles, and is left out")
        }
        rows.forEach((row, y) => {
            if (row.width != maze.width) return
            let x = 0
            row.eachTile(symbol => {
                const message = x < maze.width ? describeRole(maze, y * maze.width + x, symbol) : ""
                if (message) reader.note(warnings, NoteKind.Player, row, x, message)
                x++
            })
            const drawn = row.countTiles(false)
            if (x < maze.width) {
                const message = `This row ends early, so floor fills its last ${maze.width - x} of ${maze.width} tiles`
                reader.note(warnings, NoteKind.Refitted, row, x, message)
            } else if (drawn > maze.width) {
                const message = `The last wall is ${drawn} tiles long, and is cut to the maze's ${maze.width}`
                reader.note(warnings, NoteKind.Refitted, row, maze.width, message)
            }
        })
    }

    /** What a character stands for, if that is not its usual meaning. */
    function describeRole(maze: Maze, cell: number, symbol: string): string {
        const tile = maze.tiles[cell]
        if (symbol == "1" && tile == Tile.PacStart) {
            return 'There is no "P", so this "1" is Pac, and the other numbers are ghosts'
        }
        if (symbol == "P" && tile != Tile.PacStart) {
            const role = cell == maze.secondStart ? "player 2's start" : "floor: there are at most two players"
            return `The first "P" is Pac, and this one is ${role}`
        }
        return "56789".indexOf(symbol) >= 0 && tile != Tile.Wall ? `"${symbol}" is taken for a ghost` : ""
    }
}
