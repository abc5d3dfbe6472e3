// The tables of levels.ts, as people edit them.
namespace pocket {
    const HEADER = "\nlevel power speed\n"

    /** The row for a level, or the mistake. */
    function readRows(rows: string, level: number): string {
        tableMistake = ""
        const row = tableRow("powers", 3, level, HEADER + rows)
        return tableMistake || row.join(",")
    }

    check("a table may have comments, blank lines, tabs and Windows line ends", () => {
        const rows = "// first\r\n\r\n\t1\t10  100 // the easy one\r\n// 2 9 90\r\n  3 999999 080//\r\n"
        expectEqual(readRows(rows, 2), "1,10,100", "a row that is commented out")
        expectEqual(readRows(rows, 99), "3,999999,80", "the last row")
        tableMistake = ""
        expectEqual(tableRow("powers", 2, 1, "// above the header\nlevel power\n1 5").join(","), "1,5", "the row")
    })

    check("a cell that is no whole number is refused with its table and row, whatever the level", () => {
        for (const cell of ["1.5", "60s", "1,000", "-3", "50%", "1e3", "0x10", "O", "1000000", "99999999999999", "/"]) {
            const mistake = `Table powers, row 2\n\n${cell} is not a whole number from 0 to 999999.`
            expectEqual(readRows(`1 10 100\n2 ${cell} 100`, 1), mistake, cell)
        }
    })

    check("a row that is short, long, out of order or missing is refused", () => {
        const needsThree = "\n\nIt needs 3 numbers."
        const mustRise = "\n\nUnder a header, the first column must rise from 1."
        expectEqual(readRows("1 10", 1), "Table powers, row 1" + needsThree, "short")
        expectEqual(readRows("1 10 100\n2 1 000 100", 1), "Table powers, row 2" + needsThree, "long")
        expectEqual(readRows("// 1 10 100", 1), "Table powers, row 1" + needsThree, "missing")
        expectEqual(readRows("2 10 100", 2), "Table powers, row 1" + mustRise, "no level 1")
        expectEqual(readRows("1 1 1\n5 1 1\n3 1 1", 1), "Table powers, row 3" + mustRise, "out of order")
    })
}
