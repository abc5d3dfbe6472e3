// Text mazes in the game: player 2's start, and the quick reader against the full one.
namespace pocket {
    const PLAIN = "%%%%....  oG"
    const STRAYS = ["P", " ", "  ", "\n", "\t", "\r", "/", "#", ",", "1", "x", ""]

    function randomRows(random: Random, tiles: string, least: number): string[] {
        const width = least + random.below(7)
        const rows: string[] = []
        for (let height = least + random.below(5); height > 0; height--) {
            let row = ""
            for (let x = 0; x < width; x++) row += tiles.charAt(random.below(tiles.length))
            rows.push(row)
        }
        return rows
    }

    function endARowWith(random: Random, rows: string[], tiles: string): void {
        const y = random.below(rows.length)
        rows[y] = rows[y].substr(0, rows[y].length - tiles.length) + tiles
    }

    function layRows(random: Random): string[] {
        const rows = randomRows(random, PLAIN, 1)
        endARowWith(random, rows, "P")
        if (random.below(2) == 0) return rows
        const wall = "#X|".charAt(random.below(3))
        const solid = rows[0]
            .split("")
            .map(() => wall)
            .join("")
        return [solid].concat(rows.map(row => row.split("%").join(wall))).concat([solid])
    }

    function pacPacRows(random: Random): string[] {
        const rows = randomRows(random, "01112223455569", 4)
        endARowWith(random, rows, random.below(2) ? "78" : "a78a")
        return random.below(2) ? rows : rows.map(row => row.split("").join(" "))
    }

    /** A maze as a block or a template holds it. Half have a stray character, or lack one. */
    function plainText(random: Random): string {
        const isTemplate = random.below(2) == 0
        const indent = isTemplate ? "    ".substr(0, random.below(5)) : ""
        const rows = (random.below(4) ? layRows(random) : pacPacRows(random)).map(row => indent + row)
        const text = isTemplate ? `\n${rows.join("\n")}\n${"    ".substr(0, random.below(5))}` : rows.join("/")
        if (random.below(2) == 0) return text
        const at = random.below(text.length)
        return text.substr(0, at) + STRAYS[random.below(STRAYS.length)] + text.substr(at + random.below(2))
    }

    function describe(maze: Maze): string {
        return `${maze.width} ${maze.fourGhosts} ${maze.tiles.toHex()}`
    }

    check("player 2 starts on a second P, unless Pac cannot get there", () => {
        const startOf = (row: string): number => {
            const game = gameOn(new ClassicRules(), 1, 1, readMaze(`#########\n${row}\n#########`).maze)
            addSecondPac(game)
            return game.maze.column(game.secondPac.start)
        }
        expectEqual(startOf("#P.....P#"), 7, "in reach")
        expectEqual(startOf("#P....#P#"), 3, "walled off")
    })

    check("where there are no warnings, a line that looks like a row is refused, and a title is not", () => {
        const maze = "%%%%%%%\n%P...G%\n%%%%%%%"
        expectEqual(readMazeToPlay(`Level 1\n${maze}`, true).errors.length, 0, "errors for a title")
        expectEqual(readMazeToPlay(`${maze}\n...x...`, true).errors[0].line, 4, "the line of the row")
    })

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
            expectEqual(describe(quick), describe(full), `"${text}"`)
        }
        expectBetween(playable, 500, 2000, "texts that both took")
    })
}
