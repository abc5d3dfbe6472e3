// Reads the tables of levels.ts. They are text because text stays in flash, where an array takes both code and heap.
namespace pocket {
    const MOST_DIGITS = 6
    /** The codes of two characters. A tab's is below a space's. */
    const SPACE = 32
    const ZERO = 48

    /** What was wrong with a table that has been read, in words for the screen. A game does not start while there is one. */
    export let tableMistake = ""

    /** The words of a line, up to its comment. */
    function wordsOf(line: string): string[] {
        const words: string[] = []
        const comment = line.indexOf("//")
        const end = comment < 0 ? line.length : comment
        let start = 0
        for (let at = 0; at <= end; at++) {
            if (at < end) if (line.charCodeAt(at) > SPACE) continue
            if (at > start) words.push(line.substr(start, at - start))
            start = at + 1
        }
        return words
    }

    /** Adds a row's numbers to `row`, and gives what is wrong with it, if anything. */
    function readRow(words: string[], row: number[], columns: number, levelAbove: number): string {
        for (const word of words) {
            let value = 0
            for (let at = 0; at < word.length; at++) {
                const digit = word.charCodeAt(at) - ZERO
                if (digit < 0 || digit > 9 || at == MOST_DIGITS)
                    return word + " is not a whole number from 0 to 999999."
                value = 10 * value + digit
            }
            row.push(value)
        }
        if (row.length != columns) return `It needs ${columns} numbers.`
        const inOrder = levelAbove == 0 ? row[0] == 1 : row[0] > levelAbove
        return inOrder ? "" : "Under a header, the first column must rise from 1."
    }

    /** The last row whose first number is at most `level`. Every row is checked, so a mistake shows at once. */
    export function tableRow(name: string, columns: number, level: number, table: string): number[] {
        const lines = splitAt(table, "\n")
            .map(wordsOf)
            .filter(words => words.length > 0)
        let found: number[] = []
        let levelAbove = 0
        // Line 0 is the header, and a table with nothing under it lacks row 1.
        for (let line = 1; line < Math.max(2, lines.length); line++) {
            const row: number[] = []
            const fault = readRow(lines[line] || [], row, columns, levelAbove)
            if (fault != "") {
                tableMistake = `Table ${name}, row ${line}\n\n${fault}`
                break
            }
            levelAbove = row[0]
            if (levelAbove <= level) found = row
        }
        return found
    }
}
