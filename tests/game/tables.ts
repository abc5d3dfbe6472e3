// The reader of the tables in levels.ts.
namespace pocket {
    check("a table may have tabs, comments and blank lines", () => {
        const table = "\n// Speeds\nlevel a\r\n1\t999999 // fast\r\n\n  3 0//slow\n"
        expectEqual(tableRow("t", 2, 2, table).join(), "1,999999", "level 2")
        expectEqual(tableRow("t", 2, 3, table).join(), "3,0", "level 3")
        expectEqual(tableMistake, "", "the mistake")
    })

    check("a table's mistake is named with its row", () => {
        const expectMistake = (rows: string, words: string) => {
            tableMistake = ""
            tableRow("t", 2, 1, "level a\n" + rows)
            expectEqual(tableMistake, "Table t, row " + words, rows)
        }
        for (const word of ["-1", "1.5", "1000000", "99999999999", "x1", "1x"]) {
            expectMistake("1 0\n2 " + word, `2\n\n${word} is not a whole number from 0 to 999999.`)
        }
        expectMistake("", "1\n\nIt needs 2 numbers.")
        expectMistake("1 2 3", "1\n\nIt needs 2 numbers.")
        expectMistake("2 0", "1\n\nUnder a header, the first column must rise from 1.")
        expectMistake("1 0\n\n1 0", "2\n\nUnder a header, the first column must rise from 1.")
    })
}
