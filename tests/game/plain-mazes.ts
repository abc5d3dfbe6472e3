// The quick reader of plain text mazes against the full one.
namespace pocket {
    const PLAIN = "%%%%....  oG"
    const STRAYS = ["P", " ", "  ", "\n", "\t", "\r", "/", "#", ",", "1", "x", ""]

    /** A maze as a block or a template holds it. Half have a stray character, or lack one. */
    function plainText(random: Random): string {
        const width = 1 + random.below(7)
        const isTemplate = random.below(2) == 0
        const indent = isTemplate ? "    ".substr(0, random.below(5)) : ""
        const rows: string[] = []
        for (let height = 1 + random.below(5); height > 0; height--) {
            let row = indent
            for (let x = 0; x < width; x++) row += PLAIN.charAt(random.below(PLAIN.length))
            rows.push(row)
        }
        const last = random.below(rows.length)
        rows[last] = rows[last].substr(0, rows[last].length - 1) + "P"
        const text = isTemplate ? `\n${rows.join("\n")}\n${"    ".substr(0, random.below(5))}` : rows.join("/")
        if (random.below(2) == 0) return text
        const at = random.below(text.length)
        return text.substr(0, at) + STRAYS[random.below(STRAYS.length)] + text.substr(at + random.below(2))
    }

    check("a text that the quick reader takes is the same maze to the full one", () => {
        const random = new Random(13)
        let playable = 0
        for (let i = 0; i < 2000; i++) {
            const text = plainText(random)
            const quick = mazeFromPlainText(text)
            if (!quick) continue
            const full = readMaze(text.indexOf("\n") < 0 ? text.split("/").join("\n") : text, false).maze
            expectEqual(firstFault(quick, false) == "", full !== undefined, `whether "${text}" can be played`)
            if (!full) continue
            playable++
            expectEqual(`${quick.width} ${quick.tiles.toHex()}`, `${full.width} ${full.tiles.toHex()}`, `"${text}"`)
        }
        expectBetween(playable, 500, 2000, "texts that both took")
    })
}
