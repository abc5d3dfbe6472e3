import assert from "node:assert/strict"
import { test } from "node:test"
import { encodeMaze } from "../../tools/host/maze.ts"
import { convertMaze } from "../../tools/mazes/convert.ts"
import { countTiles, TEXT_FORMATS, TILE } from "../../tools/mazes/maze.ts"
import { readMaze } from "../../tools/mazes/text/read.ts"
import { writeMaze } from "../../tools/mazes/write.ts"
import { mutate, randomMaze, readAll, sample, seeded } from "../support/maze-samples.ts"
import { runCheck } from "../support/suite.ts"

const times = (count, make) => Array.from({ length: count }, make)
const textsOf = (mazes, format) => mazes.map(maze => writeMaze(maze, format).text)

for (const format of TEXT_FORMATS) {
    test(`writing ${format}, then reading it, gives the same maze`, async () => {
        const below = seeded(1)
        const mazes = times(60, () => randomMaze(format, below))
        const texts = textsOf(mazes, format)
        for (const [i, reading] of readAll(texts).entries()) {
            assert.equal(reading.format, format, texts[i])
            assert.deepEqual({ ...reading.maze, ghosts: [] }, { ...mazes[i], ghosts: [] }, texts[i])
        }
    })
}

test("converting between any two formats keeps the food, and names a loss whenever the maze changes", async () => {
    for (const { maze } of readAll(TEXT_FORMATS.map(sample))) {
        for (const format of TEXT_FORMATS) {
            const { text, losses } = convertMaze(maze, format)
            const { maze: back } = readMaze(text)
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
            ...textsOf(
                times(4, () => randomMaze(format, below)),
                format
            )
        ]
        texts.push(...times(60, (_, i) => mutate(sources[i % 2 ? 0 : below(sources.length)], below)))
    }
    const readings = readAll(texts)
    readings.forEach(({ maze, errors, warnings }, i) => {
        assert.equal(maze === null, errors.length > 0)
        const lines = texts[i].split(/\r\n|\r|\n/)
        for (const { line, column } of [...errors, ...warnings]) {
            assert.ok(column >= 1 && column <= lines[line - 1].length + 1, texts[i])
        }
    })
    const accepted = readings.filter(({ maze }) => maze).map(({ maze }) => encodeMaze(maze))
    assert.ok(accepted.length >= 40 && accepted.length <= 200, `${accepted.length} were accepted`)
    const settings = Object.fromEntries(accepted.map((maze, i) => [`maze${i}`, maze]))
    const played = await runCheck("accepted mazes play", settings)
    assert.equal(played.length, accepted.length)
})

test("the most awkward files of 64 KB are refused", async () => {
    const texts = ["1\n", "1", "%\n", "% ", "a\n", " \n", "#", "img`\n", "1,"].map(unit =>
        unit.repeat(65536 / unit.length)
    )
    for (const { errors } of readAll(texts)) assert.ok(errors.length > 0)
})
