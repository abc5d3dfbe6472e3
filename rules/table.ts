namespace pocket {
    /**
     * The last row of a table whose first number is at most `level`. Tables are text, a row to a line, because text
     * stays in flash and an array would take both code and heap.
     */
    export function tableRow(table: string, level: number): number[] {
        let found: number[] = []
        let row: number[] = []
        let value = -1
        for (let i = 0; i < table.length; i++) {
            const digit = table.charCodeAt(i) - 48
            if (digit >= 0) {
                value = Math.max(value, 0) * 10 + digit
                continue
            }
            if (value >= 0) row.push(value)
            value = -1
            if (digit != 10 - 48) continue
            if (row[0] <= level) found = row
            row = []
        }
        return found
    }
}
