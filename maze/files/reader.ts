// Reads a maze from text in any of the four formats, and says what is wrong where. docs/maze-files.md has the rules.
namespace pocket {
    const MOST_CHARACTERS = 65536
    const MOST_LEVEL = 255
    /** Notes of one kind beyond this many are only counted. */
    export const MOST_ALIKE = 10
    const MOST_QUOTED = 12

    /** The kinds of note that are not a Problem. */
    export const enum NoteKind {
        Other = 32,
        RowWidth,
        UnknownTile,
        Blinky,
        Caption,
        Refitted,
        Player
    }

    /** An error or a warning. Lines and columns count from 1, and a fault of the whole maze is at its first tile. */
    export class MazeNote {
        constructor(
            public line: number,
            public column: number,
            public message: string,
            /** As `column`, but counting the row's tiles and not its characters. */
            public tile = 1
        ) {}
    }

    export class Reading {
        /** Undefined when there are errors. */
        maze: Maze | undefined
        /** In place of `maze`, if every tile was read, and the errors are only of what it lacks or has too many of. */
        unfinished: Maze | undefined
        format: Format
        errors: MazeNote[]
        warnings: MazeNote[]

        constructor() {
            this.maze = undefined
            this.format = ""
            this.errors = []
            this.warnings = []
        }
    }

    /** As readMaze, with no warnings. It is quicker, and takes less flash. */
    export function readMazeToPlay(text: string, needsDots: boolean): Reading {
        const reader = new MazeReader(text, needsDots)
        const reading = reader.reading
        if (!reading.maze || reading.format != "lay") return reading
        // With no warning to tell of it, a line that looks like a row cannot be left out.
        const top = reader.layout.rows[0]
        for (const row of reader.layout.captions) {
            if (row.end - row.start != top.end - top.start || (top.walls > 0 && row.count(".") < 2)) continue
            reader.note(reading.errors, NoteKind.Caption, row, NOWHERE, "This row has unknown tiles. A wall is % or #")
            reading.maze = undefined
        }
        return reading
    }

    /** A console file's level number, or 0 if the word is none. */
    export function levelOf(word: string): number {
        let level = 0
        for (let at = 0; at < word.length; at++) {
            level = 10 * level + word.charCodeAt(at) - 48
            if (!isDigit(word[at]) || level > MOST_LEVEL) return 0
        }
        return level
    }

    export function quote(symbol: string): string {
        let shown = ""
        for (let i = 0; i < Math.min(symbol.length, MOST_QUOTED); i++) {
            // Control characters would act on the terminal that shows the message.
            const code = symbol.charCodeAt(i)
            shown += code < 32 || (code >= 127 && code < 160) ? "?" : symbol[i]
        }
        return `"${shown}${symbol.length > MOST_QUOTED ? "..." : ""}"`
    }

    export class MazeReader {
        reading: Reading
        layout: Layout
        /** The maze as far as it could be read, errors or not. */
        draft: Maze | undefined
        /** A console file's level number as it is written, and its line. */
        levelWord: string
        levelRow: Row | undefined
        /** For each kind of note, how many there were, and the last that is listed. */
        counts: number[]
        lastShown: MazeNote[]
        private legend: string
        private unnamedGhosts: number
        /** Where the lay format's first "1" is. */
        private firstOne: number
        /** Dots and digits with no walls are more likely a picture that has lost its img than numbered players. */
        private hasWalls: boolean

        constructor(text: string, needsDots: boolean) {
            this.reading = new Reading()
            this.levelWord = ""
            this.counts = []
            this.lastShown = []
            this.unnamedGhosts = 0
            this.firstOne = NOWHERE
            const isTooLong = text.length > MOST_CHARACTERS
            this.layout = new Layout(isTooLong ? "" : text)
            this.legend = legendOf(this.layout.format)
            this.hasWalls = this.layout.rows.some(row => row.walls > 0)
            if (isTooLong) this.refuse("The text is longer than 64 KB")
            else this.read(needsDots)
        }

        private read(needsDots: boolean): void {
            const layout = this.layout
            const reading = this.reading
            if (!layout.rows.length) {
                return this.refuse("There is no maze here: no rows of digits, no walls such as % or #, and no img")
            }
            reading.format = layout.format
            const falseWall = this.hasWalls ? undefined : findFalseWall(layout)
            if (falseWall) {
                const message = "Commas, semicolons and quotes go between tiles, so draw the walls with % or #"
                return this.note(reading.errors, NoteKind.Other, falseWall, NOWHERE, message)
            }
            const height = layout.flows ? CONSOLE_HEIGHT : layout.rows.length
            if (layout.width > MAX_SIDE || height > MAX_SIDE) return this.refuseSize(height)

            const maze = new Maze(layout.width, height)
            maze.fourGhosts = layout.format == "pacpac"
            this.draft = maze
            this.fill(maze)
            if (layout.format == "lay") this.choosePlayers(maze)
            this.checkFormat(maze)
            this.checkPlay(maze, needsDots)
            if (!reading.errors.length) reading.maze = maze
        }

        private refuse(message: string): void {
            this.reading.errors.push(new MazeNote(1, 1, message))
        }

        private refuseSize(height: number): void {
            const rows = this.layout.rows
            const width = this.layout.width
            let message = `The maze is ${width} x ${height} tiles, and the limit is ${MAX_SIDE} x ${MAX_SIDE}`
            if (this.layout.format == "console" && (height == 1 || width == 1)) {
                message = `There are ${width * height} numbers, and a console maze has ${CONSOLE_TILES} and its level`
            }
            if (width > MAX_SIDE) this.note(this.reading.errors, NoteKind.Other, rows[0], MAX_SIDE, message)
            else this.note(this.reading.errors, NoteKind.Other, rows[MAX_SIDE], 0, message)
        }

        /** Sets the tiles and the level. What is missing or unknown becomes wall, so that the checks can go on. */
        private fill(maze: Maze): void {
            const layout = this.layout
            const errors = this.reading.errors
            const lastRow = layout.rows[layout.rows.length - 1]
            let cell = 0
            maze.tiles.fill(Tile.Wall)
            for (const row of layout.rows) {
                const endsInLevel =
                    layout.format == "console" && row == lastRow && !layout.levelRow && row.width == CONSOLE_WIDTH + 1
                const end = layout.flows ? CONSOLE_TILES : cell + maze.width
                let index = 0
                row.eachTile(symbol => {
                    if (index >= row.width) return
                    if (cell < end) {
                        const tile = layout.format == "lay" ? this.layTile(symbol, cell) : this.tileOf(symbol)
                        if (tile >= 0) maze.tiles.setUint8(cell, tile)
                        else this.note(errors, NoteKind.UnknownTile, row, index, `Unknown tile ${quote(symbol)}`)
                        cell++
                    } else if (layout.flows || endsInLevel) this.levelWord += symbol
                    index++
                })
                if (layout.flows) continue
                // Floor that the line leaves off its end.
                for (; index < row.width && cell < end; index++) maze.tiles.setUint8(cell++, Tile.Floor)
                cell = end
                if (row.width == maze.width || (endsInLevel && maze.width == CONSOLE_WIDTH)) continue
                const fault = row.width < maze.width ? "short" : "long"
                let message = `This row is too ${fault}: its width is ${row.width}, not ${maze.width}`
                const hasGaps = row.width < maze.width && row.last - row.first == 2 * maze.width - 1
                if (hasGaps && layout.format != "lay") message += `. Floor is "${this.legend[Tile.Floor]}", not a blank`
                if (row.width < maze.width && row.text[row.end] == "#") message += ". The rest is a comment, after #"
                this.note(errors, NoteKind.RowWidth, row, Math.min(row.width, maze.width), message)
            }
            const levelRow = layout.levelRow
            if (levelRow) this.levelWord = levelRow.text.slice(levelRow.first, levelRow.last)
            if (this.levelWord) this.levelRow = levelRow || lastRow
            maze.level = Math.max(1, levelOf(this.levelWord))
        }

        private layTile(symbol: string, cell: number): number {
            if (this.layout.walls.indexOf(symbol) >= 0 && (symbol.length == 1 || symbol == this.layout.walls))
                return Tile.Wall
            if (symbol.length != 1) return NOWHERE
            if (symbol == "G") return Tile.RedStart + (this.unnamedGhosts++ & 3)
            if (symbol == "1" && this.firstOne < 0) this.firstOne = cell
            const number = "56789".indexOf(symbol)
            return number >= 0 && this.hasWalls ? Tile.RedStart + (number & 3) : this.legend.indexOf(symbol)
        }

        /** Berkeley's contests have several Pacs, or teams with numbers and no P. */
        private choosePlayers(maze: Maze): void {
            let cell = maze.find(Tile.PacStart)
            if (cell < 0 && this.firstOne >= 0 && this.hasWalls)
                return maze.tiles.setUint8(this.firstOne, Tile.PacStart)
            while ((cell = maze.find(Tile.PacStart, cell + 1)) >= 0) {
                maze.tiles.setUint8(cell, Tile.Floor)
                if (maze.secondStart === undefined) maze.secondStart = cell
            }
        }

        private tileOf(symbol: string): number {
            const format = this.layout.format
            if (symbol.length != 1) return NOWHERE
            if (format == "picture" && symbol == "0") return Tile.Floor
            const code = symbol.charCodeAt(0)
            return this.legend.indexOf(code >= 65 && code <= 90 ? String.fromCharCode(code + 32) : symbol)
        }

        /** What a format demands beyond its tiles. */
        private checkFormat(maze: Maze): void {
            const layout = this.layout
            const errors = this.reading.errors
            const size = `The maze is ${maze.width} x ${maze.height} tiles`
            if (layout.unclosed)
                this.note(errors, NoteKind.Other, layout.unclosed, NOWHERE, "The img has no closing backtick")
            if (layout.format == "console" && (maze.width != CONSOLE_WIDTH || maze.height != CONSOLE_HEIGHT)) {
                this.noteCell(errors, NoteKind.Other, NOWHERE, `${size}, and a console maze is 28 x 29`)
            }
            if (layout.format != "pacpac") return
            if (Math.min(maze.width, maze.height) < PACPAC_LEAST_SIDE) {
                this.noteCell(errors, NoteKind.Other, NOWHERE, `${size}, and a PacPac maze is at least 4 x 4`)
            }
            const blinky = maze.find(Tile.RedStart)
            if (blinky < 0) this.noteCell(errors, NoteKind.Blinky, NOWHERE, 'Blinky has no start ("8")')
            for (let cell = blinky; (cell = maze.find(Tile.RedStart, cell + 1)) >= 0;) {
                this.noteCell(errors, NoteKind.Blinky, cell, 'A second start for Blinky ("8")')
            }
        }

        private checkPlay(maze: Maze, needsDots: boolean): void {
            findFaults(maze, (problem, cell) => {
                let message = describeProblem(problem)
                if (problem == Problem.NoDots) {
                    if (!needsDots) return
                    message += `${this.naming(Tile.Dot)}, so it plays only under Survival`
                } else if (problem != Problem.TooManyGhosts) {
                    message += this.naming(problem == Problem.NoPac ? Tile.PacStart : maze.tiles[cell])
                }
                this.noteCell(this.reading.errors, problem, cell, message)
            })
        }

        /** A tile's character in this format, to go after a message. */
        naming(tile: Tile): string {
            return ` ("${this.legend[tile]}")`
        }

        noteCell(notes: MazeNote[], kind: number, cell: number, message: string): void {
            const layout = this.layout
            let index = Math.max(0, cell)
            for (const row of layout.rows) {
                const width = layout.flows ? row.width : layout.width
                if (index < width) return this.note(notes, kind, row, index, message)
                index -= width
            }
        }

        /** Notes something about a tile of a row or, for an index of NOWHERE, about the line. */
        note(notes: MazeNote[], kind: number, row: Row, index: number, message: string): void {
            this.counts[kind] = (this.counts[kind] || 0) + 1
            if (this.counts[kind] > MOST_ALIKE) return
            const column = index < 0 ? row.first - row.lineStart + 1 : row.columnOf(index)
            this.lastShown[kind] = new MazeNote(row.line, column, message, Math.max(0, index) + 1)
            notes.push(this.lastShown[kind])
        }
    }
}
