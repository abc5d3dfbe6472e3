// The cartridge's strict reader, on the official runtime, beside the tools' reader.
import assert from "node:assert/strict"
import { test } from "node:test"
import { TEXT_FORMATS } from "../../tools/mazes/maze.ts"
import { readMaze } from "../../tools/mazes/text/read.ts"
import { writeMaze } from "../../tools/mazes/write.ts"
import { BLOCK_TEXTS, mutate, put, randomMaze, sample, seeded } from "../support/maze-samples.ts"
import { runCheck } from "../support/suite.ts"

async function readInGame(texts) {
    const log = await runCheck("texts", Object.fromEntries(texts.map((text, i) => [`text${i}`, text])))
    return log.map(line => JSON.parse(line))
}
const fieldsOf = ({ width, height, level, fourGhosts, secondStart, tiles }) =>
    [width, height, level, fourGhosts, `${secondStart}`, Buffer.from(tiles).toString("hex")].join(" ")

test("the four formats and walls, with indents, blank lines and comments, read as in the tools", async () => {
    const texts = [...BLOCK_TEXTS, sample("pacpac").replaceAll("\n", "\r\n"), sample("lay").replace(/./g, "$& ")]
    const readings = await readInGame(texts)
    texts.forEach((text, i) =>
        assert.deepEqual(readings[i], { mistake: "", maze: fieldsOf(readMaze(text).maze) }, text)
    )
})

test("in a text of one line, a / ends a row", async () => {
    const texts = ["%%%%%/%P.G%/     /%%%%%", "4444/4754/4584/4444", "#####/#PO.#/#####/"]
    const readings = await readInGame(texts)
    texts.forEach((text, i) =>
        assert.equal(readings[i].maze, fieldsOf(readMaze(text.replaceAll("/", "\n")).maze), text)
    )
})

test("other text is refused with its row, and with how to convert it", async () => {
    const lay = sample("lay")
    const refusals = [
        [`My maze\n${lay}`, 'Row 1, column 1: Unknown tile "M"'],
        [`\n\n# mine\n${put(lay, 3, 4, "?")}`, 'Row 5, column 4: Unknown tile "?"'],
        [put(lay, 2, 5, ""), "Row 2 is shorter than row 1"],
        [put(lay, 4, 5, ".."), "Row 1 is shorter than row 4"],
        ["1 1 1 1\n1 7 5 1\n1 8 55 \n1 1 1 1", 'Row 3, column 3: Unknown tile "55"'],
        [lay.replaceAll("%", "*"), 'Row 1, column 1: Unknown tile "*"'],
        [sample("pacpac").replaceAll(" ", ","), 'Row 1, column 2: Unknown tile ","'],
        [sample("console").replace(/3\n$/, "0"), "Row 30 is shorter than row 1"],
        [`maze = ${sample("picture")}`, 'Row 1, column 1: Unknown tile "m"'],
        [`%P\n${"%.\n".repeat(500)}`, "Row 1: It is 2 x 501 tiles, and the limit is 64 x 64"],
        ["# nothing yet", "Row 1: There is no maze"]
    ]
    const readings = await readInGame(refusals.map(([text]) => text))
    refusals.forEach(([, fault], i) => assert.equal(readings[i].mistake.split(".\n")[0], fault))
    for (const { mistake } of readings) assert.match(mistake, /maze convert/)
})

test("a damaged text that the game plays is the tools' maze too, unless they have something to say of it", async () => {
    const below = seeded(13)
    const small = format =>
        writeMaze(
            randomMaze(format, limit => below(limit === 61 ? 9 : limit)),
            format
        ).text
    const sources = [...BLOCK_TEXTS.filter(text => text.length < 999), ...TEXT_FORMATS.slice(1).map(small)]
    const texts = Array.from({ length: 1000 }, () => mutate(sources[below(sources.length)], below)).filter(
        text => text.includes("\n") && text.isWellFormed()
    )
    let compared = 0
    for (const [i, { mistake, maze }] of (await readInGame(texts)).entries()) {
        const full = readMaze(texts[i])
        if (mistake || !full.maze || full.warnings.some(({ message }) => /left out|is cut|has no start/.test(message)))
            continue
        assert.equal(maze, fieldsOf(full.maze), texts[i])
        compared++
    }
    assert.ok(compared > 150, `${compared} were compared`)
})
