// Reads a maze from text in any of the four formats, and says what is wrong where. docs/maze-files.md has the rules.
namespace pocket {
    const MOST_CHARACTERS = 65536
    const MOST_LEVEL = 255
    /** Notes of one kind beyond this many are only counted. */
    const MOST_ALIKE = 10
    const MOST_QUOTED = 12

    /** The kinds of note that are not a Problem. */
    const enum Kind {
        Other = 32,
        RowWidth,
        UnknownTile,
        SecondBlinky,
        Caption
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

    /** Reads a maze from text, in whichever format it is. */
    export function readMaze(text: string, needsDots = true): Reading {
        const reading = new Reading()
        if (text.length > MOST_CHARACTERS) reading.errors.push(new MazeNote(1, 1, "The text is longer than 64 KB"))
        else new MazeReader(new Layout(text), reading, needsDots).read()
        return reading
    }

    function quote(symbol: string): string {
        let shown = ""
        for (let i = 0; i < Math.min(symbol.length, MOST_QUOTED); i++) {
            // Control characters would act on the terminal that shows the message.
            const code = symbol.charCodeAt(i)
            shown += code < 32 || (code >= 127 && code < 160) ? "?" : symbol[i]
        }
        return `"${shown}${symbol.length > MOST_QUOTED ? "..." : ""}"`
    }

    class MazeReader {
        private legend: string
        private counts: number[]
        private lastShown: MazeNote[]
        private unnamedGhosts: number

        constructor(
            public layout: Layout,
            public reading: Reading,
            public needsDots: boolean
        ) {
            this.legend = legendOf(layout.format)
            this.counts = []
            this.lastShown = []
            this.unnamedGhosts = 0
        }

        read(): void {
            const layout = this.layout
            const reading = this.reading
            if (!layout.rows.length) {
                const message = "There is no maze here: no rows of digits, no walls of %, no img (# starts a comment)"
                reading.errors.push(new MazeNote(1, 1, message))
                return
            }
            reading.format = layout.format
            const height = layout.flows ? CONSOLE_HEIGHT : layout.rows.length
            if (layout.width > MAX_SIDE || height > MAX_SIDE) return this.refuseSize(height)

            const maze = new Maze(layout.width, height)
            maze.fourGhosts = layout.format == "pacpac"
            this.fill(maze)
            this.checkFormat(maze)
            this.checkPlay(maze)
            for (const row of layout.captions) this.leaveOut(row, "it is not part of the maze")
            for (const row of layout.rowsInComments()) this.leaveOut(row, "it looks like a row, but # starts a comment")
            for (let kind = 0; kind < this.counts.length; kind++) {
                const more = (this.counts[kind] || 0) - MOST_ALIKE
                if (more > 0) this.lastShown[kind].message += ` (and ${more} more like it)`
            }
            if (!reading.errors.length) reading.maze = maze
        }

        private leaveOut(row: Row, why: string): void {
            const words = quote(row.text.slice(row.first, row.last))
            this.note(this.reading.warnings, Kind.Caption, row, NOWHERE, `${words} is left out: ${why}`)
        }

        private refuseSize(height: number): void {
            const rows = this.layout.rows
            const width = this.layout.width
            let message = `The maze is ${width} x ${height} tiles, and the limit is ${MAX_SIDE} x ${MAX_SIDE}`
            if (this.layout.format == "console" && (height == 1 || width == 1)) {
                message = `There are ${width * height} numbers, and a console maze has ${CONSOLE_TILES} and its level`
            }
            if (width > MAX_SIDE) this.note(this.reading.errors, Kind.Other, rows[0], MAX_SIDE, message)
            else this.note(this.reading.errors, Kind.Other, rows[MAX_SIDE], 0, message)
        }

        /** Sets the tiles and the level. What is missing or unknown becomes wall, so that the checks can go on. */
        private fill(maze: Maze): void {
            const layout = this.layout
            const errors = this.reading.errors
            const lastRow = layout.rows[layout.rows.length - 1]
            let cell = 0
            let level = ""
            maze.tiles.fill(Tile.Wall)
            for (const row of layout.rows) {
                const endsInLevel =
                    layout.format == "console" && row == lastRow && !layout.levelRow && row.width == CONSOLE_WIDTH + 1
                const end = layout.flows ? CONSOLE_TILES : cell + maze.width
                let index = 0
                row.eachTile(symbol => {
                    if (index >= row.width) return
                    if (cell < end) {
                        const tile = this.tileOf(symbol)
                        if (tile >= 0) maze.tiles.setUint8(cell, tile)
                        else this.note(errors, Kind.UnknownTile, row, index, `Unknown tile ${quote(symbol)}`)
                        cell++
                    } else if (layout.flows || endsInLevel) level += symbol
                    index++
                })
                if (layout.flows) continue
                cell = end
                if (row.width == maze.width || (endsInLevel && maze.width == CONSOLE_WIDTH)) continue
                const fault = row.width < maze.width ? "short" : "long"
                let message = `This row is too ${fault}: its width is ${row.width}, not ${maze.width}`
                const hasGaps = row.width < maze.width && row.last - row.first == 2 * maze.width - 1
                if (hasGaps && layout.format != "lay") message += `. Floor is "${this.legend[Tile.Floor]}", not a blank`
                this.note(errors, Kind.RowWidth, row, Math.min(row.width, maze.width), message)
            }
            const levelRow = layout.levelRow
            if (levelRow) this.setLevel(maze, levelRow.text.slice(levelRow.first, levelRow.last), levelRow, 0)
            else if (level) this.setLevel(maze, level, lastRow, lastRow.width - 1)
        }

        private tileOf(symbol: string): number {
            const format = this.layout.format
            if (symbol.length != 1) return NOWHERE
            if (format == "lay") {
                if (symbol == "G") return Tile.RedStart + (this.unnamedGhosts++ & 3)
                return this.legend.indexOf(symbol)
            }
            if (format == "picture" && symbol == "0") return Tile.Floor
            const code = symbol.charCodeAt(0)
            return this.legend.indexOf(code >= 65 && code <= 90 ? String.fromCharCode(code + 32) : symbol)
        }

        private setLevel(maze: Maze, word: string, row: Row, index: number): void {
            const level = word.split("").every(isDigit) ? parseInt(word, 10) : 0
            if (level >= 1 && level <= MOST_LEVEL) maze.level = level
            else {
                const message = `The level number ${quote(word)} is not from 1 to ${MOST_LEVEL}, so level 1 is played`
                this.note(this.reading.warnings, Kind.Other, row, index, message)
            }
        }

        /** What a format demands beyond its tiles. */
        private checkFormat(maze: Maze): void {
            const layout = this.layout
            const errors = this.reading.errors
            const size = `The maze is ${maze.width} x ${maze.height} tiles`
            if (layout.unclosed)
                this.note(errors, Kind.Other, layout.unclosed, NOWHERE, "The img has no closing backtick")
            if (layout.format == "console" && (maze.width != CONSOLE_WIDTH || maze.height != CONSOLE_HEIGHT)) {
                this.noteCell(errors, Kind.Other, NOWHERE, `${size}, and a console maze is 28 x 29`)
            }
            if (layout.format != "pacpac") return
            if (Math.min(maze.width, maze.height) < PACPAC_LEAST_SIDE) {
                this.noteCell(errors, Kind.Other, NOWHERE, `${size}, and a PacPac maze is at least 4 x 4`)
            }
            const blinky = maze.find(Tile.RedStart)
            if (blinky < 0) this.noteCell(errors, Kind.Other, NOWHERE, 'Blinky has no start ("8")')
            for (let cell = blinky; (cell = maze.find(Tile.RedStart, cell + 1)) >= 0;) {
                this.noteCell(errors, Kind.SecondBlinky, cell, 'A second start for Blinky ("8")')
            }
        }

        private checkPlay(maze: Maze): void {
            const reading = this.reading
            checkMaze(
                maze,
                (problem, cell) => {
                    // In a broken maze, what is in reach is anyone's guess.
                    if (!isFatal(problem) && reading.errors.length) return
                    if (problem == Problem.NoDots && !this.needsDots) return
                    let message = describeProblem(problem)
                    let tile = cell < 0 ? NOWHERE : maze.tiles[cell]
                    if (problem == Problem.NoPac) tile = Tile.PacStart
                    if (problem == Problem.NoDots) tile = Tile.Dot
                    if (problem == Problem.OutOfReach) {
                        message = `This ${tile == Tile.Dot ? "dot" : "power pellet"} is out of reach`
                    } else if (tile >= 0 && problem != Problem.TooManyGhosts) message += ` ("${this.legend[tile]}")`
                    this.noteCell(isFatal(problem) ? reading.errors : reading.warnings, problem, cell, message)
                },
                nothing
            )
        }

        private noteCell(notes: MazeNote[], kind: number, cell: number, message: string): void {
            const layout = this.layout
            let index = Math.max(0, cell)
            for (const row of layout.rows) {
                const width = layout.flows ? row.width : layout.width
                if (index < width) return this.note(notes, kind, row, index, message)
                index -= width
            }
        }

        /** Notes something about a tile of a row or, for an index of NOWHERE, about the line. */
        private note(notes: MazeNote[], kind: number, row: Row, index: number, message: string): void {
            this.counts[kind] = (this.counts[kind] || 0) + 1
            if (this.counts[kind] > MOST_ALIKE) return
            const column = index < 0 ? row.first - row.lineStart + 1 : row.columnOf(index)
            this.lastShown[kind] = new MazeNote(row.line, column, message, Math.max(0, index) + 1)
            notes.push(this.lastShown[kind])
        }
    }
}
