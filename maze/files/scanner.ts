// One row of a maze in a text, and the tiles in it. It keeps places in the text, not copies of it.
namespace pocket {
    /** How a row divides into tiles. */
    export const enum Spacing {
        /** Each character is a tile, and separators are passed over. */
        Packed,
        /** Each run of characters between separators is a tile. */
        Words,
        /** Each character is a tile, a space too. */
        Exact,
        /** As Exact, with a space after each tile. */
        Spread,
        /** Each cell of a spreadsheet is a tile, an empty one too. */
        Cells
    }

    /** What spreadsheets and programs put between and around tiles. */
    export const PUNCTUATION = ",;\"'"

    export function isDigit(char: string): boolean {
        const code = char.charCodeAt(0)
        return code >= 48 && code <= 57
    }

    export function isLetter(char: string): boolean {
        const code = char.charCodeAt(0)
        return ((code | 32) >= 97 && (code | 32) <= 122) || code >= 0xc0
    }

    /** An emoji takes two places in a string. This is the second. */
    export function isSecondHalf(text: string, at: number): boolean {
        return text.charCodeAt(at) >> 10 == 0xdc00 >> 10
    }

    function isDelimiter(char: string): boolean {
        return ",;\t".indexOf(char) >= 0
    }

    /** Spaces, what spreadsheets put between and around cells, a byte order mark and DOS's end of file. */
    export function isSeparator(char: string): boolean {
        return " ,;\t\"'\u00a0\ufeff\u000c\u001a".indexOf(char) >= 0
    }

    /** One line of the text, without its comment. */
    export class Row {
        spacing: Spacing
        /** Its number of tiles. */
        width: number
        /** Where its first character is and where its last one ends, separators apart. */
        first: number
        last: number
        /** How many characters it has, separators apart; how many are digits, and how many are walls or lay's dots. */
        marks: number
        digits: number
        layMarks: number
        walls: number
        /** The most letters side by side, those of the lay format apart. */
        longestWord: number
        /** How many digits stand alone, as tiles do in a spaced row. */
        loneDigits: number
        hasDelimiter: boolean
        /** It is a spreadsheet's row, most of whose cells hold one character. */
        isTable: boolean

        constructor(
            public text: string,
            /** The characters that are walls in the lay format. */
            public wallMarks: string,
            public line: number,
            public lineStart: number,
            public start: number,
            public end: number
        ) {
            this.marks = this.digits = this.layMarks = this.walls = this.longestWord = this.loneDigits = 0
            this.first = this.last = start
            this.hasDelimiter = false
            let words = 0
            let letters = 0
            let loneCells = 0
            for (let at = start; at < end; at++) {
                const char = text[at]
                if (isSeparator(char)) {
                    if (this.marks && isDelimiter(char)) this.hasDelimiter = true
                    letters = 0
                    continue
                }
                if (!this.marks) this.first = at
                const startsWord = !this.marks || this.last < at
                if (startsWord) words++
                if (startsWord && at + 1 < end && isDelimiter(text[at + 1])) loneCells++
                if (isSecondHalf(text, at + 1)) at++
                this.last = at + 1
                this.marks++
                if (isDigit(char)) {
                    this.digits++
                    if (startsWord && this.hasPointZero(at)) at += 2
                    if (startsWord && this.endsWord(at)) this.loneDigits++
                }
                const isWallMark = wallMarks.indexOf(char) >= 0
                if (isWallMark) this.walls++
                if (isWallMark || char == ".") this.layMarks++
                if (isWallMark || !isLetter(char)) letters = 0
                else if ("oPG".indexOf(char) < 0) this.longestWord = Math.max(this.longestWord, ++letters)
            }
            this.isTable = loneCells > 1 && loneCells * 2 > words
            // Where most tiles stand apart, "10" is one unknown tile and not a wall beside floor.
            this.spacing = this.isTable || words * 2 > this.marks ? Spacing.Words : Spacing.Packed
            this.width = this.spacing == Spacing.Words ? words : this.marks
        }

        /** The part of its line between two places in the text. */
        part(start: number, end: number): Row {
            return new Row(this.text, this.wallMarks, this.line, this.lineStart, start, end)
        }

        /** How many of its characters are among these. */
        count(among: string): number {
            let count = 0
            for (let at = this.start; at < this.end; at++) {
                if (among.indexOf(this.text[at]) >= 0 && !isSecondHalf(this.text, at)) count++
            }
            return count
        }

        /** It is mostly walls and dots. */
        isDrawn(): boolean {
            return this.layMarks * 2 > this.marks
        }

        private endsWord(at: number): boolean {
            return at + 1 >= this.end || isSeparator(this.text[at + 1])
        }

        /** Spreadsheets and scripts may write the tile 1 as "1.0". */
        private hasPointZero(at: number): boolean {
            return this.text[at + 1] == "." && this.text[at + 2] == "0" && this.endsWord(at + 2)
        }

        /** Gives each tile's characters and where they start in the text. Floor that is left blank comes as a space. */
        eachTile(visit: (symbol: string, at: number) => void): void {
            const text = this.text
            const spacing = this.spacing
            if (spacing == Spacing.Cells) return this.eachCell(visit)
            for (let at = this.start; at < this.end; at++) {
                const from = at
                if (!isSeparator(text[at])) {
                    if (isSecondHalf(text, at + 1)) at++
                    if (spacing == Spacing.Words) while (!this.endsWord(at)) at++
                    visit(this.hasPointZero(from) ? text[from] : text.slice(from, at + 1), from)
                } else if (spacing >= Spacing.Exact) visit(PUNCTUATION.indexOf(text[at]) < 0 ? " " : text[at], from)
                if (spacing == Spacing.Spread) at++
            }
        }

        private eachCell(visit: (symbol: string, at: number) => void): void {
            let symbol = ""
            let from = this.start
            for (let at = from; at <= this.end; at++) {
                if (at == this.end || isDelimiter(this.text[at])) {
                    visit(symbol || " ", from)
                    symbol = ""
                    from = at + 1
                } else if (!isSeparator(this.text[at])) {
                    if (!symbol) from = at
                    symbol = this.text.slice(from, at + 1)
                }
            }
        }

        /** The column, from 1, of a tile. For a tile that the row lacks, it is the column after the row's last. */
        columnOf(index: number): number {
            let found = this.last
            this.eachTile((_symbol, at) => {
                if (index-- == 0) found = at
            })
            return found - this.lineStart + 1
        }

        /** How many tiles it has: all of them, or up to the last that is not blank. */
        countTiles(blankEnd: boolean): number {
            let count = 0
            this.eachTile((_symbol, at) => {
                if (blankEnd || at < this.last) count++
            })
            return count
        }
    }

    /** A note in one of a spreadsheet's cells does not make its row a title. */
    export function isWordy(row: Row): boolean {
        return row.longestWord >= 3 && !row.isTable
    }

    export function isNumeric(row: Row): boolean {
        return row.digits * 2 > row.marks
    }

    /** Where `word` starts in a row, or NOWHERE. */
    export function findInRow(row: Row, word: string): number {
        const at = row.text.slice(row.start, row.end).indexOf(word)
        return at < 0 ? NOWHERE : row.start + at
    }

    /** The width that most of these rows have. Of two as common, the one that gets there first. */
    export function usualWidth(rows: Row[]): number {
        const votes: number[] = []
        let usual = 0
        let most = 0
        for (const row of rows) {
            const slot = Math.min(row.width, MAX_SIDE + 1)
            votes[slot] = (votes[slot] || 0) + 1
            if (votes[slot] <= most) continue
            most = votes[slot]
            usual = row.width
        }
        return usual
    }
}
