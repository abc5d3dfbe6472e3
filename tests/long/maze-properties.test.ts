import assert from "node:assert/strict"
import { test } from "node:test"
import { convertMaze } from "../../tools/mazes/convert.ts"
import { countTiles, TEXT_FORMATS, TILE } from "../../tools/mazes/maze.ts"
import { readMazes, writeMazes } from "../../tools/mazes/service.ts"
import { mutate, randomMaze, sample, seeded } from "../support/maze-samples.ts"
import { runCheck } from "../support/suite.ts"

const times = (count, make) => Array.from({ length: count }, make)
const textsOf = async (mazes, format) => (await writeMazes(mazes, format)).map(({ text }) => text)

for (const format of TEXT_FORMATS) {
    test(`writing ${format}, then reading it, gives the same maze`, async () => {
        const below = seeded(1)
        const mazes = times(60, () => randomMaze(format, below))
        const texts = await textsOf(mazes, format)
        for (const [i, reading] of (await readMazes(texts)).entries()) {
            assert.equal(reading.format, format, texts[i])
            assert.deepEqual({ ...reading.maze, ghosts: [] }, { ...mazes[i], ghosts: [] }, texts[i])
        }
    })
}

test("converting between any two formats keeps the food, and names a loss whenever the maze changes", async () => {
    for (const { maze } of await readMazes(TEXT_FORMATS.map(sample))) {
        for (const format of TEXT_FORMATS) {
            const { text, losses } = await convertMaze(maze, format)
            const [{ maze: back }] = await readMazes([text])
            for (const tile of [TILE.dot, TILE.powerPellet])
                assert.equal(countTiles(back, tile), countTiles(maze, tile))
            assert.equal(back.ghosts.length, format === "pacpac" ? 4 : maze.ghosts.length)
            const same = back.level === maze.level && Buffer.from(back.tiles).equals(maze.tiles)
            assert.ok(same || losses.length > 0, text)
        }
    }
})

test("damaged files never break the reader, and what it accepts plays 1,000 ticks under both rule sets", async () => {
    const below = seeded(2)
    const texts = []
    for (const format of TEXT_FORMATS) {
        const sources = [
            sample(format),
            ...(await textsOf(
                times(4, () => randomMaze(format, below)),
                format
            ))
        ]
        texts.push(...times(60, (_, i) => mutate(sources[i % 2 ? 0 : below(sources.length)], below)))
    }
    const readings = await readMazes(texts)
    readings.forEach(({ maze, errors, warnings }, i) => {
        assert.equal(maze === null, errors.length > 0)
        const lines = texts[i].split(/\r\n|\r|\n/)
        for (const { line, column } of [...errors, ...warnings]) {
            assert.ok(column >= 1 && column <= lines[line - 1].length + 1, texts[i])
        }
    })
    const accepted = texts.filter((_, i) => readings[i].maze)
    assert.ok(accepted.length >= 40 && accepted.length <= 200, `${accepted.length} were accepted`)
    const settings = Object.fromEntries(accepted.map((text, i) => [`maze${i}`, text]))
    const played = await runCheck("accepted mazes play", settings)
    assert.equal(played.length, accepted.length)
})

test("the most awkward files of 64 KB are refused", async () => {
    const texts = ["1\n", "1", "%\n", "% ", "a\n", " \n", "#", "img`\n", "1,"].map(unit =>
        unit.repeat(65536 / unit.length)
    )
    for (const { errors } of await readMazes(texts)) assert.ok(errors.length > 0)
})
