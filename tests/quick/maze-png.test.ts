import assert from "node:assert/strict"
import { writeFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { checkFile } from "../../tools/mazes/check.ts"
import { drawMaze } from "../../tools/mazes/draw.ts"
import { parseKey } from "../../tools/mazes/key.ts"
import { readMazeFile } from "../../tools/mazes/load.ts"
import { TILE } from "../../tools/mazes/maze.ts"
import { readMaze } from "../../tools/mazes/text/read.ts"
import { scratch } from "../support/cli.ts"
import { pngOf, suggestedKey } from "../support/maze-samples.ts"

const ROWS = ["%%%%%%%%%", "%P.....o%", "%.%%%.%.%", "%G......%", "%%%%%%%%%"]
const { maze: MAZE } = readMaze(ROWS.join("\n"))
const BARE = ROWS.map(row => row.replace(/[^%]/g, "."))
const PAINT = { "%": "202020ff", ".": "fafad2ff", P: "ffd700ff", o: "00c000ff", G: "c00000ff" }

function fileOf(bytes) {
    const path = join(scratch(), "maze.png")
    writeFileSync(path, bytes)
    return path
}
const read = (bytes, key) => readMazeFile(fileOf(bytes), { key: parseKey(key) })
const wallsOf = ({ tiles }) => [...tiles].map(tile => tile === TILE.wall)

test("in two colours dark is wall, at one pixel a tile, in squares, and resized by a fraction", () => {
    for (const side of [1, 2, 7, 16, 12.4, 100]) {
        for (const light of ["ffffffff", "00000000", "80c0ffff"]) {
            const { format, maze, warnings } = read(pngOf(BARE, { "%": "000000ff", ".": light }, side))
            assert.deepEqual([format, maze.width, wallsOf(maze)], ["png", 9, wallsOf(MAZE)], `${side} ${light}`)
            assert.match(warnings.map(({ message }) => message).join(), /Dark is read as wall.*Pac has no start/)
        }
    }
})

test("a large open room is not taken for one square", () => {
    const room = ["%".repeat(40), ...Array(38).fill(`%${".".repeat(38)}%`), "%".repeat(40)]
    for (const side of [1, 2, 3, 10]) assert.equal(read(pngOf(room, PAINT, side)).maze.width, 40, `${side}`)
})

test("white on transparent is wall, whichever there is more of", () => {
    for (const rows of [BARE, ["%%%%%%%%%", ...Array(7).fill("%.......%"), "%%%%%%%%%"]]) {
        assert.equal(read(pngOf(rows, { "%": "ffffffff", ".": "00000000" }, 1)).maze.tiles[0], TILE.wall)
    }
})

test("bytes after the end of a PNG make no difference, as in a browser", () => {
    assert.deepEqual(wallsOf(read(Buffer.concat([pngOf(BARE, PAINT, 4), Buffer.from("\n")])).maze), wallsOf(MAZE))
})

test("a margin, or tiles that are not square, get a warning", () => {
    const framed = (rows, mark) => {
        const edge = mark.repeat(rows[0].length + 2)
        return [edge, ...rows.map(row => mark + row + mark), edge]
    }
    const wide = BARE.map(row => row.replace(/./g, "$&$&"))
    const doubled = wide.flatMap(row => [row, row])
    const warningOf = rows =>
        read(pngOf(rows, PAINT, 10)).warnings.find(({ message }) => /margin/.test(message))?.message
    assert.equal(warningOf(BARE), undefined)
    assert.match(warningOf(framed(BARE, ".")), /read as 11 x 7 tiles, with no wall at its edge/)
    assert.match(warningOf(wide), /read as 18 x 5 tiles, with each wall several tiles thick/)
    for (const mark of ".%") assert.match(warningOf(framed(doubled, mark)), /20 x 12 tiles, with each wall several/)
})

test("more colours are listed with their counts, and are read by a key", () => {
    const png = pngOf(ROWS, PAINT, 8)
    const { maze, errors } = read(png)
    assert.equal(maze, null)
    assert.match(errors[0].message, /"#202020" \(28\), "#fafad2" \(14\), "#ffd700" \(1\)/)
    assert.deepEqual(read(png, suggestedKey(errors)).maze, MAZE)
    assert.deepEqual(read(png, "#FFD700=pac,#00c000=pellet,#c00000=ghost").maze, MAZE)
})

test("a picture in Arcade's palette is read as an img is", () => {
    const palette = { "%": "003fadff", ".": "ffffffff", P: "fff609ff", o: "78dc52ff", G: "ff2121ff" }
    assert.deepEqual(read(pngOf(ROWS, palette, 4)), { format: "png", maze: MAZE, errors: [], warnings: [] })
})

test("a PNG that is no maze is refused by its cause", () => {
    const png = pngOf(BARE, PAINT, 4)
    const huge = Buffer.from(png)
    huge.writeUInt32BE(100_000, 16)
    const refusals = [
        [png.subarray(0, 60), /damaged or cut short/],
        [png.subarray(0, 8), /damaged or cut short/],
        [huge, /100000 x 20 pixels, and the limit is 4096/],
        [Buffer.concat([png, Buffer.alloc(5 * 2 ** 20)]), /larger than 4 MB/],
        [drawMaze(MAZE), /no grid of at most 64 x 64 squares/],
        [pngOf(Array(5).fill("%.".repeat(33)), PAINT, 1), /66 x 5 pixels, and is no grid/],
        [pngOf(["..", ".."], PAINT, 9), /all one colour/]
    ]
    for (const [bytes, cause] of refusals) assert.match(checkFile(fileOf(bytes)).errors[0].message, cause)
})
