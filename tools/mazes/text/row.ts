// One row of a maze in a text, and the tiles in it.
import { MAX_SIDE } from "../core/core.ts"

/** How a row divides into tiles. */
export type Spacing =
    /** Each character is a tile, and separators are passed over. */
    | "packed"
    /** Each run of characters between separators is a tile. */
    | "words"
    /** Each character is a tile, a space too. */
    | "exact"
    /** As "exact", with a space after each tile. */
    | "spread"
    /** Each cell of a spreadsheet is a tile, an empty one too. */
    | "cells"

/** The characters that draw a maze of one character a tile, besides the lay format's own. */
export interface Alphabet {
    walls: string
    /** Those that the user's key names. */
    keyed: string
}

/** A tile's characters, and where they start in the text. Floor that is left blank is a space. */
export interface WrittenTile {
    symbol: string
    at: number
}

export const LAY_WALL = "%"
/** What the lay format has besides walls and floor. */
export const LAY_PIECES = ".oPG123456789"
/** What spreadsheets and programs put between and around tiles. */
export const PUNCTUATION = ",;\"'"
const DELIMITERS = ",;\t"
/** Those, spaces, a byte order mark and DOS's end of file. */
const SEPARATORS = `${PUNCTUATION} \t\u00a0\ufeff\f\x1a`

export const isDigit = (char: string): boolean => /^\d/.test(char)
export const isLetter = (char: string): boolean => /^[a-z\xc0-\uffff]/i.test(char)
export const isSeparator = (char: string): boolean => SEPARATORS.includes(char)

/** The character at a place in a text. An emoji takes two places. */
export function charAt(text: string, at: number): string {
    return String.fromCodePoint(text.codePointAt(at) ?? 0)
}

/** One line of the text, or a part of one. Places count from the start of the whole text. */
export class Row {
    spacing: Spacing
    /** Its number of tiles. */
    width: number
    /** Where its first character is and where its last one ends, separators apart. */
    first: number
    last: number
    /** How many characters it has, separators apart; how many are digits, are walls, and are walls, dots or keyed. */
    marks = 0
    digits = 0
    walls = 0
    layMarks = 0
    /** The most letters side by side, those of tiles apart. */
    longestWord = 0
    /** How many digits stand alone, as tiles do in a spaced row. */
    loneDigits = 0
    hasDelimiter = false
    /** It is a spreadsheet's row, most of whose cells hold one character. */
    isTable: boolean

    constructor(
        readonly text: string,
        readonly alphabet: Alphabet,
        readonly line: number,
        readonly lineStart: number,
        public start: number,
        readonly end: number
    ) {
        this.first = this.last = start
        let words = 0
        let letters = 0
        let loneCells = 0
        for (let at = start; at < end; at++) {
            const char = charAt(text, at)
            if (this.separates(char)) {
                if (this.marks && DELIMITERS.includes(char)) this.hasDelimiter = true
                letters = 0
                continue
            }
            if (!this.marks) this.first = at
            const startsWord = !this.marks || this.last < at
            if (startsWord) words++
            if (startsWord && at + 1 < end && this.delimits(text[at + 1])) loneCells++
            at += char.length - 1
            this.last = at + 1
            this.marks++
            if (isDigit(char)) {
                this.digits++
                if (startsWord && this.hasPointZero(at)) at += 2
                if (startsWord && this.endsWord(at)) this.loneDigits++
            }
            const isWall = alphabet.walls.includes(char)
            const isDrawing = isWall || alphabet.keyed.includes(char)
            if (isWall) this.walls++
            if (isDrawing || char === ".") this.layMarks++
            if (isDrawing || !isLetter(char)) letters = 0
            else if (!"oPG".includes(char)) this.longestWord = Math.max(this.longestWord, ++letters)
        }
        this.isTable = loneCells > 1 && loneCells * 2 > words
        // Where most tiles stand apart, "10" is one unknown tile and not a wall beside floor.
        this.spacing = this.isTable || words * 2 > this.marks ? "words" : "packed"
        this.width = this.spacing === "words" ? words : this.marks
    }

    /** Its characters, without the separators at its ends. */
    get content(): string {
        return this.text.slice(this.first, this.last)
    }

    /** Its length in the text, and that of its indent. */
    get length(): number {
        return this.end - this.start
    }

    get indent(): number {
        return this.first - this.start
    }

    /** The characters of tiles that are neither wall nor floor. */
    get pieces(): string {
        const { keyed, walls } = this.alphabet
        return LAY_PIECES + [...keyed].filter(char => !walls.includes(char)).join("")
    }

    /** It is mostly walls and dots. */
    get isDrawn(): boolean {
        return this.layMarks * 2 > this.marks
    }

    /** A note in one of a spreadsheet's cells does not make its row a title. */
    get isWordy(): boolean {
        return this.longestWord >= 3 && !this.isTable
    }

    get isNumeric(): boolean {
        return this.digits * 2 > this.marks
    }

    /** The part of its line between two places in the text. */
    part(start: number, end: number): Row {
        return new Row(this.text, this.alphabet, this.line, this.lineStart, start, end)
    }

    /** How many of its characters are among these. */
    count(among: string): number {
        return [...this.text.slice(this.start, this.end)].filter(char => among.includes(char)).length
    }

    /** Where a word starts in it, or -1. */
    find(word: string): number {
        const at = this.text.slice(this.start, this.end).indexOf(word)
        return at < 0 ? at : this.start + at
    }

    /** Its first character that is neither a separator nor among these, or "". */
    firstOther(among: string): string {
        return [...this.content].find(char => !among.includes(char) && !this.separates(char)) ?? ""
    }

    tiles(): WrittenTile[] {
        const { text, spacing } = this
        if (spacing === "cells") return this.cells()
        const tiles: WrittenTile[] = []
        for (let end = this.start; end < this.end; end += spacing === "spread" ? 2 : 1) {
            const at = end
            if (!this.separates(text[at])) {
                end += charAt(text, at).length - 1
                if (spacing === "words") while (!this.endsWord(end)) end++
                tiles.push({ symbol: this.hasPointZero(at) ? text[at] : text.slice(at, end + 1), at })
            } else if (spacing === "exact" || spacing === "spread") {
                tiles.push({ symbol: PUNCTUATION.includes(text[at]) ? text[at] : " ", at })
            }
        }
        return tiles
    }

    /** How many tiles it has, up to the last that is not blank. */
    drawnTiles(): number {
        return this.tiles().filter(({ at }) => at < this.last).length
    }

    /** The column, from 1, of a tile. For a tile that the row lacks, it is the column after the row's last. */
    columnOf(index: number): number {
        return (this.tiles()[index]?.at ?? this.last) - this.lineStart + 1
    }

    private cells(): WrittenTile[] {
        const tiles: WrittenTile[] = []
        let symbol = ""
        let from = this.start
        for (let at = from; at <= this.end; at++) {
            if (at === this.end || this.delimits(this.text[at])) {
                tiles.push({ symbol: this.hasPointZero(from) ? symbol[0] : symbol || " ", at: from })
                symbol = ""
                from = at + 1
            } else if (!this.separates(this.text[at])) {
                if (!symbol) from = at
                symbol = this.text.slice(from, at + 1)
            }
        }
        return tiles
    }

    private separates(char: string): boolean {
        return isSeparator(char) && !this.alphabet.keyed.includes(char)
    }

    private delimits(char: string): boolean {
        return DELIMITERS.includes(char) && this.separates(char)
    }

    private endsWord(at: number): boolean {
        return at + 1 >= this.end || this.separates(this.text[at + 1])
    }

    /** Spreadsheets and scripts may write the tile 1 as "1.0". */
    private hasPointZero(at: number): boolean {
        return this.text.startsWith(".0", at + 1) && this.endsWord(at + 2)
    }
}

/** The width that most of these rows have. Of two as common, the one that gets there first. */
export function usualWidth(rows: Row[]): number {
    const votes: number[] = []
    let usual = 0
    let most = 0
    for (const { width } of rows) {
        const slot = Math.min(width, MAX_SIDE + 1)
        votes[slot] = (votes[slot] ?? 0) + 1
        if (votes[slot] > most) [most, usual] = [votes[slot], width]
    }
    return usual
}
