// Mazes as people type them: other walls, several players, and rows in program code.
import assert from "node:assert/strict"
import { test } from "node:test"
import { convertMaze } from "../../tools/mazes/convert.ts"
import { TILE } from "../../tools/mazes/maze.ts"
import { readMaze } from "../../tools/mazes/text/read.ts"
import { writeMaze } from "../../tools/mazes/write.ts"
import { places, put, randomMaze, readAll, sample, seeded } from "../support/maze-samples.ts"

const rowsOf = text => text.trimEnd().split("\n")

/** Pac is in the tunnel, whose row is the only one that does not begin with a wall. */
const TUNNEL = `%%%%%%%%%%
%G..%%..o%
%.%....%.%
  .%P.%.  
%o......G%
%%%%%%%%%%
`
const HASHES = TUNNEL.replaceAll("%", "#")
const DIGITS = sample("pacpac")

/** Each text is the same maze as `plain`, and has warnings on the lines that are given with it, or none. */
function assertSame(plain, cases) {
    const entries = Object.entries(cases).map(([name, each]) => [name, ...[each].flat()])
    const [expected, ...readings] = readAll([plain, ...entries.map(([, text]) => text)])
    assert.ok(expected.maze)
    entries.forEach(([name, , ...lines], i) => {
        const { errors, maze, warnings } = readings[i]
        const warned = warnings.map(({ line }) => line).sort((a, b) => a - b)
        assert.deepEqual([places(errors), maze, warned], [[], expected.maze, lines], name)
    })
}

test("walls may be any one character, or lines", () => {
    const walls = [..."#Xx|*+-=W@/█🟦"].map(wall => [wall, TUNNEL.replaceAll("%", wall)])
    const lines = "+--------+\n|G..++..o|\n|.|....|.|\n  .|P.|.  \n|o......G|\n+--------+"
    const boxes = lines.replaceAll("-", "─").replaceAll("|", "│").replaceAll("+", "┼")
    assertSame(TUNNEL, { ...Object.fromEntries(walls), lines, boxes })
})

test("# is a comment and a wall in one file", () => {
    assertSame(TUNNEL, {
        above: `# My maze, no. 2\n#\n## by Kim\n${HASHES}`,
        between: HASHES.replace("\n", "\n# the top corridor\n"),
        after: HASHES.replace("o#\n", "o#  # a pellet. Go!\n").replace("G#\n", "G# // 2 ghosts\n"),
        "a title": [`MAX's maze\n${HASHES}`, 1],
        "a framed title": [`##########\n# Tunnel #\n##########\n${HASHES}`, 1, 2, 3],
        "a rule": [`####################\n${HASHES}\n##########`, 1, 9],
        "cells of a spreadsheet": HASHES.replace(/./g, "$&,"),
        "spaces between the tiles": HASHES.replace(/./g, "$& ")
    })
})

test("beside other walls # is always a comment, and one that looks like a row gets a warning", () => {
    assertSame(TUNNEL, {
        "an older maze": [`####\n#P.#\n####\n# was too small\n${TUNNEL}`],
        "a rule": [`##########\n${TUNNEL.replaceAll("%", "X")}`, 1],
        "a row after #": [`${TUNNEL}#%o......G%`, 7],
        "a row after //": [`// %o......G%\n${TUNNEL}`, 1],
        "a row with words in it": [TUNNEL.replace("\n", "\n#..here..%\n"), 2],
        "the rest of a row": [TUNNEL.replace("o%\n", "o%#..G\n"), 2]
    })
    assertSame(DIGITS, { "a row after #": [`# ${rowsOf(DIGITS)[1]}\n${DIGITS}`, 1] })
    assertSame("P..G\n....", { "no walls at all": "#########\n# open\n#########\nP..G\n.... # 2" })
})

test("other lines that look like rows get a warning when they are left out", () => {
    assertSame(sample("picture"), { "below a picture": [`${sample("picture")}f 1 1 1 1 1 1 1 f`, 10] })
    const cells = TUNNEL.replace(/./g, "$&,")
    assertSame(TUNNEL, { "empty cells": [cells.replace("\n", "\n,,,,,,,,,,\n"), 2] })
})

test("a long last wall is cut, and a tunnel gets back the spaces at its end", () => {
    assertSame(TUNNEL, {
        wall: [`${TUNNEL.trimEnd()}%%`, 6],
        "wall of #": [`${HASHES.trimEnd()}#`, 6],
        tunnel: [HASHES.replace(/ +$/m, ""), 4]
    })
})

test("a long last wall is cut though every line ends in a stray space", () => {
    assertSame("%%%%%\n%P.G%\n%%%%%\n", { spaces: ["%%%%% \n%P.G% \n%%%%%% \n", 3] })
})

test("rows may be arrays or strings in a program", () => {
    const arrays = rowsOf(DIGITS).map(row => `[${row.replaceAll(" ", ", ")}]`)
    assertSame(DIGITS, {
        JavaScript: `const level1 = [\n${arrays.join(",\n")},\n];`,
        Python: `level1 = np.array([${arrays.join(",  # a row\n")}])`,
        C: `int level[7][11] = {\n${arrays.join(",\n").replaceAll("[", "{").replaceAll("]", "}")}\n};`,
        "one line": JSON.stringify(rowsOf(DIGITS).map(row => row.split(" ").map(tile => (tile > "9" ? tile : +tile))))
    })
    const rows = rowsOf(HASHES)
    assertSame(TUNNEL, {
        strings: `maze = ['${rows.join("',\n        '")}']`,
        "strings on one line": `maze=${JSON.stringify(rows)}`,
        "strings in JSON": JSON.stringify(rows, null, 2),
        characters: `[\n${rows.map(row => `['${[...row].join("', '")}']`).join(",\n")}\n]`
    })
})

test("the first P, or else 1, is Pac; a second P is player 2's start; other numbers are ghosts", () => {
    const hall = row => `%%%%%%%%%\n%${row}%\n%%%%%%%%%`
    const [pacs, teams, many] = readAll([hall("P.G.P.P"), hall("2.1.4.3"), hall("P.1.5.6")])
    const row = ({ maze }) => [...maze.tiles.subarray(10, 17)]
    assert.deepEqual([row(pacs), pacs.maze.secondStart], [[3, 1, 4, 1, 0, 1, 0], 14])
    assert.deepEqual(row(teams), [5, 1, 3, 1, 7, 1, 6])
    assert.deepEqual(row(many), [3, 1, 4, 1, 4, 1, 5])
    assert.deepEqual(places([pacs, teams, many].flatMap(({ warnings }) => warnings)), [
        `2:6 The first "P" is Pac, and this one is player 2's start`,
        '2:8 The first "P" is Pac, and this one is floor: there are at most two players',
        '2:4 There is no "P", so this "1" is Pac, and the other numbers are ghosts',
        '2:6 "5" is taken for a ghost',
        '2:8 "6" is taken for a ghost'
    ])
    assert.equal(convertMaze(pacs.maze, "lay").text, `${hall("P.G.P. ")}\n`)
    assert.deepEqual(convertMaze(pacs.maze, "picture").losses, ["Player 2's start is left out"])
})

test("a maze with no dots is read for Survival", () => {
    const text = TUNNEL.replaceAll(".", " ")
    const [refused, read] = [readMaze(text), readMaze(text, { needsDots: false })]
    assert.match(refused.errors[0].message, /no dots.*only under Survival/)
    assert.deepEqual([read.maze.width, read.maze.height, read.warnings], [10, 6, []])
})

test("a maze whose tiles can all be read is given as unfinished, if it cannot be played", () => {
    const lacking = [HASHES.replaceAll(".", " "), DIGITS.replace("8", "0"), DIGITS.replace("a", "0")]
    const unread = [put(HASHES, 3, 5, "?"), put(HASHES, 3, 5, ""), sample("picture").trimEnd().slice(0, -1), HASHES]
    const readings = readAll([...lacking, ...unread])
    assert.deepEqual(
        readings.map(({ unfinished }) => unfinished?.width ?? 0),
        [10, 11, 11, 0, 0, 0, 0]
    )
})

test("what cannot be read is refused with its line", () => {
    const json = /^1:1 This is JSON, which is not a maze format/
    const grid = rowsOf(DIGITS.replace(/[ab]/g, "5")).map(row => row.split(" ").map(Number))
    const refusals = [
        [JSON.stringify({ width: 11, layers: [{ data: grid.flat() }] }), json],
        [JSON.stringify({ width: 11, layers: [{ data: grid.flat() }] }, null, 2), json],
        [JSON.stringify(grid, null, 2), json],
        [JSON.stringify(grid.with(2, grid[2].slice(1))).replaceAll("],", "],\n"), /^3:\d+ This row is too short/],
        [put(DIGITS, 2, 5, "#DIV/0!"), /^2:4 This row is too short.*The rest is a comment/],
        [put(HASHES, 3, 5, "?"), /^3:5 Unknown tile "\?"/],
        [HASHES.replace("#.#....#.#", "#  door  #"), /^3:4 Unknown tile "d"/],
        [HASHES.replaceAll(".", "*"), /^2:3 Unknown tile "\*"/],
        [put(TUNNEL.replaceAll("%", "|"), 3, 5, "-"), /^3:5 Unknown tile "-"/],
        [put(TUNNEL, 3, 5, ","), /^3:5 Unknown tile ","/],
        [TUNNEL.replaceAll("%", ";"), /^1:1 Commas, semicolons and quotes/],
        [`${TUNNEL.trimEnd()}.`, /^6:11 This row is too long/]
    ]
    const readings = readAll(refusals.map(([text]) => text))
    refusals.forEach(([text, fault], i) => assert.match(places(readings[i].errors)[0] ?? "", fault, text))
})

const ASCII = Array.from({ length: 94 }, (_, i) => String.fromCharCode(33 + i))
const WALLS = [...ASCII.filter(mark => !/[.oPG\d]/.test(mark)), ..."█▓═é🟦🧱"]
const TITLES = [
    "My maze",
    "Level 2",
    "MAX",
    "Go!",
    "100% mine",
    "2024-03-09",
    "* Pogo *",
    "Room 101 (v1.2)",
    "1",
    "Wow"
]
const COMMENTS = ["# by Kim", "#easy", "# 1", "## Part 2", "# # is a wall", "// P is Pac.", "# ...", "#", "# go #"]

/** A maze with a border that has a few gaps. */
function walledMaze(below) {
    const maze = randomMaze("lay", below)
    const { width, height, tiles } = maze
    const isBorder = cell => cell < width || cell >= width * (height - 1) || (cell + 1) % width < 2
    const isCorner = cell => cell === 0 || cell === tiles.length - 1
    tiles.forEach((tile, cell) => {
        if (isCorner(cell) || (isBorder(cell) && tile <= TILE.powerPellet && below(12))) tiles[cell] = TILE.wall
    })
    tiles.forEach((tile, cell) => tile === TILE.pacStart && (tiles[cell] = TILE.floor))
    tiles.set([TILE.pacStart, TILE.dot], width * (1 + below(height - 2)) + 1)
    return maze
}

/** The text with other walls, and perhaps a title, a rule under it, and comments above, between and after the rows. */
function retype(text, wall, below) {
    const pick = list => list[below(list.length)]
    const lines = text.slice(0, -1).replaceAll("%", wall).split("\n")
    for (let count = below(3); count > 0; count--) {
        const at = below(lines.length)
        if (below(2)) lines[at] += ` ${pick(COMMENTS.slice(0, 2))}`
        else lines.splice(at * below(2), 0, pick(COMMENTS))
    }
    if (below(4) === 0) lines.unshift(pick([..."=~_"].filter(mark => mark !== wall)).repeat(3 + below(20)))
    if (below(2)) lines.unshift(pick(TITLES))
    return lines.join("\n")
}

test("with any wall character, title and comments, a maze reads whole or is refused with its line", t => {
    const below = seeded(15)
    const walls = [...WALLS, ...WALLS, ..."#X|%".repeat(25)]
    const mazes = walls.map(() => walledMaze(below))
    const texts = mazes.map((maze, i) => retype(writeMaze(maze, "lay").text, walls[i], below))
    let whole = 0
    for (const [i, { maze, errors }] of readAll(texts).entries()) {
        if (maze) {
            assert.deepEqual([maze.width, maze.tiles], [mazes[i].width, mazes[i].tiles], texts[i])
            whole++
        } else assert.ok(texts[i].split("\n")[errors[0].line - 1].trim(), texts[i])
    }
    t.diagnostic(`${whole} of ${texts.length} read whole`)
    assert.ok(whole >= 0.9 * texts.length)
})
