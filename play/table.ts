// Reads the tables of levels.ts. They are text because text stays in flash, where an array takes both code and heap.
namespace pocket {
    const MOST_IN_A_CELL = 999999
    /** The codes of three characters. A tab's is below a space's. */
    const SPACE = 32
    const ZERO = 48
    const NINE = 57

    /** What was wrong with a table that has been read, in words for the screen. A game does not start while there is one. */
    export let tableMistake = ""

    /**
     * Adds a line's numbers to `row`, up to its comment. Gives the first word that is not such a number, or "".
     * It goes letter by letter, since cutting out each word would cost a level's loading a garbage collection.
     */
    function readNumbers(line: string, row: number[]): string {
        const comment = line.indexOf("//")
        const end = comment < 0 ? line.length : comment
        let start = 0
        let value = 0
        for (let at = 0; at <= end; at++) {
            const code = at < end ? line.charCodeAt(at) : SPACE
            if (code > SPACE) {
                value = code < ZERO || code > NINE || value > MOST_IN_A_CELL ? ENDLESS : 10 * value + code - ZERO
                continue
            }
            if (value > MOST_IN_A_CELL) return line.substr(start, at - start)
            if (at > start) row.push(value)
            start = at + 1
            value = 0
        }
        return ""
    }

    function faultOf(row: number[], columns: number, levelAbove: number): string {
        if (row.length != columns) return "It needs " + columns + " numbers."
        const inOrder = levelAbove == 0 ? row[0] == 1 : row[0] > levelAbove
        return inOrder ? "" : "Under a header, the first column must rise from 1."
    }

    /** The last row whose first number is at most `level`. Every row is checked, so a mistake shows at once. */
    export function tableRow(name: string, columns: number, level: number, table: string): number[] {
        let found: number[] = []
        let levelAbove = 0
        let rowNumber = -1
        // A table with nothing under its header lacks row 1.
        let fault = faultOf([], columns, 0)
        for (const line of splitAt(table, "\n")) {
            const row: number[] = []
            const word = readNumbers(line, row)
            if (word == "" && row.length == 0) continue
            // Row 0 is the header.
            if (++rowNumber == 0) continue
            fault = word ? word + " is not a whole number from 0 to 999999." : faultOf(row, columns, levelAbove)
            if (fault) break
            levelAbove = row[0]
            if (levelAbove <= level) found = row
        }
        if (fault) tableMistake = "Table " + name + ", row " + Math.max(1, rowNumber) + "\n\n" + fault
        return found
    }
}
