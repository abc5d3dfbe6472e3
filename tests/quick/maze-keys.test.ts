// Maze files in a key of their own, with no starts, or inside a program.
import assert from "node:assert/strict"
import { test } from "node:test"
import { decodeMazeFile } from "../../tools/mazes/decode.ts"
import { flagFor, parseKey } from "../../tools/mazes/key.ts"
import { countTiles, TILE } from "../../tools/mazes/maze.ts"
import { readMaze } from "../../tools/mazes/text/read.ts"
import { writeMaze } from "../../tools/mazes/write.ts"
import { mazeFixture } from "../support/large-mazes.ts"
import { places, randomMaze, seeded, suggestedKey } from "../support/maze-samples.ts"

const PLAIN = "%%%%%%%\n%P...o%\n%.%%%.%\n%G...G%\n%%%%%%%\n"
const LETTERS = "wwwwwww\nwyfff*w\nwfwwwfw\nwmfffmw\nwwwwwww\n"
const KEY = "w=wall,f=dot,*=pellet,y=pac,m=ghost"

const withKey = (text, key) => readMaze(text, { key: parseKey(key) })
const rowsOf = text => text.trimEnd().split("\n")
const summary = ({ format, maze }) =>
    [format, maze.width, maze.height, countTiles(maze, TILE.powerPellet), countTiles(maze, TILE.gate)].join(" ")

test("a key gives the same maze however the file was saved", () => {
    const { maze } = readMaze(PLAIN)
    const numbers = gap =>
        rowsOf(LETTERS).map(row => [...row].map(c => ({ w: 10, f: 0, y: -1, m: 7 })[c] ?? 2).join(gap))
    const numberKey = "10=wall, 0=dot, -1=pac, 7=ghost, 2=pellet"
    const cases = [
        [LETTERS, KEY],
        [`My maze\r\n# by me\r\n${LETTERS.replaceAll("\n", "\r\n")}`, KEY],
        [LETTERS.replace(/./g, "$& "), KEY],
        [LETTERS.replace(/./g, "$&;"), KEY],
        [`import x\nlevel = ${JSON.stringify(rowsOf(LETTERS), null, 2)}\ndef wall(): pass`, KEY],
        [numbers(" ").join("\n"), numberKey],
        [numbers("  ").join("\n"), numberKey],
        [`[${numbers(", ").join("],\n[")}]`, numberKey],
        [
            numbers(",")
                .join("\n")
                .replace(/-1|10/g, n => (n === "10" ? "-1" : "9")),
            "-1=wall,0=dot,9=pac,7=ghost,2=pellet"
        ],
        [LETTERS.replace(/./g, "$&$&,"), KEY.replace(/(.)=/g, "$1$1=")],
        [LETTERS.replace(/./g, "$& ").replaceAll("w", "brick"), KEY.replace("w", "brick")],
        [
            `import x\n# old = ${JSON.stringify(rowsOf(LETTERS + LETTERS))}\nlet a = ${JSON.stringify(rowsOf(LETTERS))}`,
            KEY
        ],
        [`from Sam\nfor class 4\n\n${LETTERS}`, KEY],
        [`import x\nlevel = """\n${LETTERS}"""\ndef draw(): pass`, KEY],
        [LETTERS.replaceAll("w", "#").replaceAll("f", " "), "#=wall,space=dot,*=PELLET,y=pac,m=ghost"],
        [LETTERS.replaceAll("f", ",").replaceAll("m", "="), "w=wall,,=dot,*=pellet,y=pac,==ghost"],
        [LETTERS.replaceAll("w", "🟦").replaceAll("y", "$"), "🟦=wall,f=dot,*=pellet,U+0024=pac,m=ghost"],
        [PLAIN.replace("P", "C").replaceAll("%", "#"), "C=pac"]
    ]
    for (const [text, key] of cases) {
        const reading = withKey(text, key)
        assert.deepEqual([places(reading.errors), reading.maze], [[], maze], text)
    }
})

test("an emoji is one tile, with or without its variation selector", () => {
    const phone = LETTERS.replaceAll("w", "⬛\uFE0F").replace("*", "❤\uFE0F")
    for (const selector of ["", "\uFE0F"]) {
        const key = `⬛${selector}=wall,f=dot,❤${selector}=pellet,y=pac,m=ghost`
        assert.deepEqual(withKey(decodeMazeFile(Buffer.from(phone)), key).maze, readMaze(PLAIN).maze)
    }
})

test("beside a key's walls of |, a - is unknown and no gate", () => {
    const { maze, errors } = withKey("+-----+\n|P...o|\n|.---.|\n|G...G|\n+-----+", "+=wall,|=wall")
    assert.equal(maze, null)
    assert.match(errors.at(-1).message, /how many of each: "-" \(3\)/)
})

test("strings in braces, as Java and C have them, are not taken for JSON", () => {
    const java = `class Pac {\n  static String[] rows = {\n"${rowsOf(LETTERS).join('",\n"')}"\n  };\n}`
    assert.match(readMaze(java).errors.at(-1).message, /"f" \(8\), "m" \(2\).*--key "w=wall,f=dot/)
})

test("64 KB of blank lines or of comments takes no pass for each line", () => {
    const program = "import a\nimport b\n[\n"
    for (const text of ["\n".repeat(65000), program + " \n".repeat(32000), program + "#[\n".repeat(21000)]) {
        const start = process.cpuUsage()
        assert.equal(readMaze(`${text}x`, { key: parseKey(KEY) }).maze, null)
        assert.ok(process.cpuUsage(start).user < 1_000_000)
    }
})

test("a key has floor, gates, a house and teleporters, and may add to a format of digits", () => {
    const key = "w=wall,_=floor,f=dot,y=pac,m=ghost,d=gate,h=house,t=teleporter,u=teleporter"
    const { format, maze } = withKey("wwwwww\ntyf_mt\nwuwduw\nwwhhww\nwwwwww", key)
    assert.deepEqual([...maze.tiles.subarray(6, 24)], [16, 3, 1, 0, 4, 16, 10, 17, 10, 9, 17, 10, 10, 10, 8, 8, 10, 10])
    assert.deepEqual([format, maze.ghosts.length], ["key", 4])
    const digits = withKey("1 1 1 1 1\n1 7 5 10 1\n1 5 5 8 1\n1 1 1 1 1", "10=pellet")
    assert.equal(summary(digits), "pacpac 5 4 1 0")
})

test("unknown tiles are listed with their counts, and the key that is printed reads the file", () => {
    const { message } = readMaze(LETTERS).errors.at(-1)
    assert.match(message, /: "f" \(8\), "m" \(2\), "y" \(1\), "\*" \(1\)/)
    const hostile = LETTERS.replaceAll("y", "$").replaceAll("m", "`").replace("*", "\x1b")
    for (const text of [LETTERS, PLAIN.replace("P", "@"), hostile]) {
        const key = suggestedKey(readMaze(text).errors)
        assert.doesNotMatch(key, /[$`"\\!\p{Cc}]/u)
        const { maze } = withKey(text, key)
        assert.deepEqual(
            [maze.tiles[8], countTiles(maze, TILE.wall), countTiles(maze, TILE.dot)],
            [TILE.pacStart, 23, 8]
        )
    }
    assert.match(places(withKey(LETTERS, "w=wall,f=dot,y=pac").errors).at(-1), /"m" \(2\), "\*" \(1\).*w=wall,f=dot/)
})

test("any maze reads back in any key, and the key's flag reads back too", () => {
    const below = seeded(25)
    const meanings = Object.entries({ "%": "wall", " ": "floor", ".": "dot", o: "pellet", P: "pac", G: "ghost" })
    for (let round = 0; round < 200; round++) {
        const free = [..."abcoPGwxyzXW0123456789*+-=@#%.~_^&█"]
        const symbols = meanings.map(() => free.splice(below(free.length), 1)[0])
        const key = new Map(meanings.map(([, meaning], i) => [symbols[i], meaning]))
        const rows = rowsOf(`${writeMaze(randomMaze("lay", below), "lay").text}.`).slice(0, -1)
        const wall = "%".repeat(Math.min(64, rows[0].length + 2))
        const inner = rows.slice(0, 62).map(row => `%${row.slice(0, 62).replace(/\d/g, "G")}%`)
        const plain = [wall, ...inner, wall].join("\n")
        const text = plain.replace(/./g, char => symbols[meanings.findIndex(([known]) => known === char)])
        assert.deepEqual(parseKey(flagFor(key).slice('--key "'.length, -1)), key)
        assert.deepEqual(readMaze(text, { key }).maze, readMaze(plain).maze, `${flagFor(key)}\n${text}`)
    }
})

test("a key that cannot be read is refused by its cause", () => {
    assert.throws(() => parseKey("w=wall,f=food"), /"f=food", and a tile is one of wall, floor, dot/)
    assert.throws(() => parseKey("w=wall,w=dot"), /"w" twice/)
    assert.throws(() => parseKey("w=wall,f"), /from "f" on/)
    assert.throws(() => parseKey("space=wall,f=dot"), /draw the walls with a character/)
    assert.throws(() => parseKey("w=constructor"), /a tile is one of/)
})

test("a maze with no start gets one, and ghosts if it has none", () => {
    const { maze, warnings } = readMaze(PLAIN.replace("P", "."))
    assert.deepEqual(places(warnings), ['4:4 Pac has no start ("P"), so he starts here'])
    assert.deepEqual([maze.tiles[24], maze.ghosts.length], [TILE.pacStart, 2])
    assert.match(readMaze(PLAIN.replace(/[PG]/g, ".")).warnings[0].message, /and the maze gets 1 ghost$/)
    for (const text of ["To be\n...\ncontinued", "....\n....\n...."]) assert.equal(readMaze(text).maze, null)
})

test("a door of - or =, a capital pellet, and rows of numbers of any size are read", () => {
    const door = mazeFixture("dash-door.txt")
    for (const text of [door, door.replace("-", "=")]) assert.equal(summary(readMaze(text)), "lay 13 7 2 1")
    assert.equal(summary(readMaze(mazeFixture("capital-pellet.txt"))), "lay 11 5 2 0")
    const numbers = readMaze(mazeFixture("number-rows.js"))
    assert.equal(summary(numbers), "console 9 7 2 0")
    assert.match(numbers.warnings[0].message, /Pac has no start/)
    assert.equal(suggestedKey(numbers.warnings), "1=wall,2=dot,3=pellet,0=floor")
})

test("of a whole program, the longest list is read, and faults keep their lines", () => {
    const program = mazeFixture("whole-program.js")
    const reading = readMaze(program)
    assert.equal(summary(reading), "pacpac 7 5 1 0")
    assert.deepEqual(places(reading.warnings), ["4:1 This is a program, and only its longest list is read"])
    assert.match(places(readMaze(program.replace("5, 8, 1", "5, 8")).errors)[0], /^8:\d+ This row is too short/)
    // A row that has lost its bracket must not be left out in silence.
    assert.match(readMaze(program.replace("5, 8, 1]", "5, 8, 1")).errors[0].message, /a program: copy the maze's rows/)
})
