import assert from "node:assert/strict"
import { test } from "node:test"
import { decodeMazeFile } from "../../tools/mazes/decode.ts"
import { readMaze } from "../../tools/mazes/text/read.ts"
import { places, put, readAll, sample, SAMPLES } from "../support/maze-samples.ts"

const eachLine = (text, change) => text.trimEnd().split("\n").map(change).join("\n") + "\n"
const utf16 = text => Buffer.from(text, "utf16le")

const ANY_FORMAT = {
    CRLF: text => text.replaceAll("\n", "\r\n"),
    CR: text => text.replaceAll("\n", "\r"),
    "a BOM": text => `\ufeff${text}`,
    "UTF-16": text => utf16(`\ufeff${text}`),
    "UTF-16 without a BOM": utf16,
    "big-endian UTF-16": text => utf16(`\ufeff${text}`).swap16(),
    "a Windows code page": text => Buffer.from(`# Caf\xe9\n${text}`, "latin1"),
    "trailing spaces": text => eachLine(text, (line, i) => line + " ".repeat(i % 4)),
    "blank lines": text => `\n \n${text.replaceAll("\n", "\n\n")}`,
    "no final newline": text => text.trimEnd(),
    comments: text => `# 100% mine: 1 2 3\n${eachLine(text, line => `${line} # 9 P`)}// the end`,
    "a title": text => `My best maze, no. 2\n===========\n${text}`,
    "a short title": text => `Level 10\n${text}`,
    "an indented template string": text => `\n${eachLine(text, line => `        ${line}`)}    `
}

const cells = (text, format, gap, quote = "") =>
    eachLine(text, line =>
        (format === "lay" ? [...line] : line.split(" ")).map(cell => quote + cell.trim() + quote).join(gap)
    )
const SPREADSHEET = {
    commas: (text, format) => cells(text, format, ","),
    semicolons: (text, format) => `sep=;\n${cells(text, format, ";")};;;;\n`,
    tabs: (text, format) => cells(text, format, "\t"),
    "quoted cells": (text, format) => cells(text, format, ",", '"'),
    "empty cells after each row": (text, format) => cells(text, format, ",").replaceAll("\n", ",,\n")
}
const SPACED = {
    "doubled spaces": text => text.replaceAll(" ", "  "),
    "no spaces": text => text.replaceAll(" ", ""),
    "hard spaces": text => text.replaceAll(" ", "\u00a0")
}
const POINT_ZERO = { "numbers with a point": text => text.replace(/\d/g, "$&.0") }
const SPELLINGS = {
    console: {
        ...SPREADSHEET,
        ...SPACED,
        ...POINT_ZERO,
        "one line": text => text.replaceAll("\n", " "),
        "one line with no spaces": text => text.replace(/\s/g, ""),
        "one number a line": text => text.replaceAll(" ", "\n"),
        "wrapped at 80 columns": text => text.replaceAll("\n", " ").replace(/.{80}/g, "$&\n"),
        "the level on the last row": text => text.replace(/\n3\n$/, " 3")
    },
    pacpac: { ...SPREADSHEET, ...SPACED, ...POINT_ZERO, capitals: text => text.toUpperCase() },
    lay: { ...SPREADSHEET, "spaces between tiles": text => eachLine(text, line => [...line].join(" ")) },
    picture: { ...SPACED, "code around it": text => `const maze = mazeFromPicture(${text.trim()})\nplay(maze, 1)` }
}

for (const format of Object.keys(SAMPLES)) {
    test(`a ${format} file is the same maze however it was saved`, () => {
        const spellings = Object.entries({ ...ANY_FORMAT, ...SPELLINGS[format] })
        const texts = spellings.map(([, respell]) => decodeMazeFile(Buffer.from(respell(sample(format), format))))
        const [plain, ...others] = readAll([sample(format), ...texts])
        assert.deepEqual([plain.format, plain.errors, plain.warnings], [format, [], []])
        others.forEach((reading, i) => {
            assert.deepEqual([reading.format, reading.errors, reading.maze], [format, [], plain.maze], spellings[i][0])
        })
    })
}

test("each format's characters become the right tiles", () => {
    const [dat, pacpac, lay, picture] = readAll(Object.keys(SAMPLES).map(sample))
    const row = ({ maze }, y) => [...maze.tiles.subarray(y * maze.width, (y + 1) * maze.width)]
    assert.deepEqual(row(dat, 1).slice(0, 14), [10, 2, 1, 1, 1, 1, 1, 1, 1, 1, 4, 6, 5, 7])
    assert.deepEqual(row(dat, 2).slice(0, 3), [10, 1, 9])
    assert.deepEqual(row(pacpac, 2), [12, 1, 10, 11, 11, 9, 11, 11, 10, 1, 12])
    assert.deepEqual(row(pacpac, 3), [16, 1, 1, 11, 8, 8, 8, 11, 1, 1, 16])
    assert.deepEqual(row(pacpac, 5), [12, 17, 1, 1, 0, 3, 0, 1, 1, 2, 12])
    assert.deepEqual(row(lay, 1), [10, 2, 1, 1, 1, 4, 1, 1, 1, 5, 10])
    assert.deepEqual(row(picture, 2), [16, 1, 11, 11, 9, 11, 11, 1, 16])
    assert.deepEqual([dat.maze.level, dat.maze.fourGhosts, pacpac.maze.fourGhosts], [3, false, true])
})

test("a console file without a level number is level 1, on one line too", () => {
    const text = sample("console").replace(/3\n$/, "")
    const [whole, ...others] = readAll([sample("console"), text, text.replaceAll("\n", " ")])
    for (const { maze } of others) assert.deepEqual(maze, { ...whole.maze, level: 1 })
})

const bare = sample("console").replace(/3\n$/, "")
const FAULTS = [
    ["a short row", put(sample("pacpac"), 3, 21, ""), ["3:20 This row is too short: its width is 10, not 11"]],
    ["a short first row", put(sample("lay"), 1, 1, ""), ["1:11 This row is too short: its width is 10, not 11"]],
    ["a long row", put(sample("lay"), 2, 11, "%%"), ["2:12 This row is too long: its width is 12, not 11"]],
    [
        "a short console row, which the level number must not fill",
        put(sample("console"), 5, 55, ""),
        ["5:54 This row is too short: its width is 27, not 28"]
    ],
    ["a lost console row", bare.replace(/.*\n/, ""), ["1:1 The maze is 28 x 28 tiles, and a console maze is 28 x 29"]],
    ["a number of two digits", put(bare, 4, 5, "10"), ['4:5 Unknown tile "10"']],
    ["a word in the first row", put(sample("pacpac"), 1, 5, "wall"), ['1:5 Unknown tile "wall"']],
    [
        "a note beside a spreadsheet's row",
        "1,1,1,1,1,\n1,7,5,5,1,beginning\n1,5,1,8,1,\n1,1,1,1,1,",
        ["2:11 This row is too long: its width is 6, not 5"]
    ],
    [
        "a note beside a spreadsheet's lay row",
        "%,%,%,%,%,\n%,P,.,G,%,start here\n%,%,%,%,%,",
        ['2:11 Unknown tile "start here"']
    ],
    [
        "a column of notes in a spreadsheet",
        "%;%;%;%;%;ceiling\n%;P;.;G;%;corridor\n%;%;%;%;%;ground",
        ['1:11 Unknown tile "ceiling"', '2:11 Unknown tile "corridor"', '3:11 Unknown tile "ground"']
    ],
    ["a control character", put(sample("lay"), 2, 3, "\x1b"), ['2:3 Unknown tile "?"']],
    ["an emoji, which is one tile", "%%%%%\n%P.👻%\n%%%%%", ['2:4 Unknown tile "👻"']],
    ["no Pac, and no room for him", "%%%\n%.%", ['1:1 Pac has no start ("P")']],
    ["two Pacs", put(bare, 28, 5, "9"), ['28:5 A second start for Pac ("9")']],
    ["no dots", bare.replaceAll("2", "0"), ['1:1 There are no dots ("2"), so it plays only under Survival']],
    ["no Blinky", sample("pacpac").replace("8", "0"), ['1:1 Blinky has no start ("8")']],
    ["two Blinkies", put(sample("pacpac"), 6, 5, "8"), ['6:5 A second start for Blinky ("8")']],
    ["a letter used once", put(sample("pacpac"), 2, 5, "z"), ['2:5 Teleporter has no partner ("z")']],
    ["a letter used three times", put(sample("pacpac"), 6, 5, "a"), ['6:5 A third teleporter end ("a")']],
    ["an open picture", sample("picture").replace(/`\n$/, ""), ["1:1 The img has no closing backtick"]],
    ["a tiny PacPac maze", "444\n758\n444", ["1:1 The maze is 3 x 3 tiles, and a PacPac maze is at least 4 x 4"]],
    ["65 columns", `P${".".repeat(64)}`, ["1:65 The maze is 65 x 1 tiles, and the limit is 64 x 64"]],
    ["65 rows", `%P\n${"%.\n".repeat(64)}`, ["65:1 The maze is 2 x 65 tiles, and the limit is 64 x 64"]],
    [
        "several faults, below a comment",
        `# mine\r\n${put(put(sample("pacpac"), 2, 5, "?"), 6, 11, "q")}`,
        ['3:5 Unknown tile "?"', '2:1 Pac has no start ("7")', '7:11 Teleporter has no partner ("q")']
    ]
]

test("each fault is named with its line and column", () => {
    const readings = readAll(FAULTS.map(([, text]) => text))
    FAULTS.forEach(([name, , expected], i) => {
        const { errors, maze } = readings[i]
        const listsTiles = errors.at(-1).message.startsWith("Unknown tiles, and how many")
        assert.deepEqual([places(listsTiles ? errors.slice(0, -1) : errors), maze], [expected, null], name)
        assert.equal(listsTiles, expected[0].includes("Unknown tile"), name)
    })
})

test("what is left out or out of reach gets a warning", () => {
    const { maze, warnings } = readMaze("Back yard\n%%%%%%%\n%P.G%.%\n%%%%%%%")
    assert.equal(maze.height, 3)
    assert.deepEqual(places(warnings), [
        "3:6 This dot is out of reach",
        '1:1 "Back yard" is left out: it is not part of the maze'
    ])
    assert.match(readMaze(`${bare}0`).warnings[0].message, /level number "0"/)
})

test("a row that starts with # is left out with a warning, and a comment in words with none", () => {
    const { maze, warnings } = readMaze("# mine!\n%%%%%%%\n%P.G..%\n#.....%\n%%%%%%%")
    assert.equal(maze.height, 3)
    assert.deepEqual(places(warnings), ['4:1 "#.....%" is left out: it looks like a row, but # starts a comment'])
})

test("a flood of like faults is counted, and does not hide the others", () => {
    const { errors } = readMaze(bare.replaceAll("2", "?"))
    assert.deepEqual(
        errors.slice(9, -1).map(error => error.message),
        ['Unknown tile "?" (and 464 more like it)', 'There are no dots ("2"), so it plays only under Survival']
    )
})

test("the largest maze is read", () => {
    const { maze } = readMaze(`PG${".".repeat(62)}\n${`${".".repeat(64)}\n`.repeat(63)}`)
    assert.deepEqual([maze.width, maze.height], [64, 64])
})

test("what cannot be a maze is refused by its cause", () => {
    const refusals = [
        ["", /empty/],
        ["\ufeff \n", /empty/],
        [Buffer.from("ffd8ffe0", "hex"), /picture.*save it as PNG/],
        ["PK\x03\x04", /spreadsheet/],
        [Buffer.from([...Array(256).keys()]), /not a text file/],
        ["%%%\n%P.\n\0\0\0\0", /not a text file/],
        ["1".repeat(65537), /64 KB/]
    ]
    for (const [content, cause] of refusals) assert.throws(() => decodeMazeFile(Buffer.from(content)), cause)
    assert.equal(decodeMazeFile(Buffer.from("1".repeat(65536))).length, 65536)
    assert.match(readMaze("Dear diary,\nnothing happened.").errors[0].message, /no maze here/)
})
