// The generator's mazes, by rules that are worked out here afresh.
import assert from "node:assert/strict"
import { createHash } from "node:crypto"
import { test } from "node:test"
import { countTiles, TILE } from "../../tools/mazes/maze.ts"
import { ghostsOf, newMaze } from "../../tools/mazes/core/core.ts"

const COUNT = 1000
const MOST_SEED = 0x1fffffff
const seeds = [MOST_SEED, ...Array.from({ length: COUNT - 1 }, (_, i) => i)]
const mazes = seeds.map(newMaze)

const isOpen = tile => tile < TILE.gate
const isWall = tile => tile === TILE.wall

function neighbours({ width, height }, cell) {
    const [x, y] = [cell % width, Math.floor(cell / width)]
    const at = (dx, dy) => ((y + dy + height) % height) * width + ((x + dx + width) % width)
    return [at(1, 0), at(-1, 0), at(0, 1), at(0, -1)]
}

function flood(maze, start, belongs) {
    const cells = new Set([start])
    for (const cell of cells) for (const next of neighbours(maze, cell)) if (belongs(maze.tiles[next])) cells.add(next)
    return cells
}

/** The outlines of the blocks of wall that stand free of the border. */
function wallShapes(maze) {
    const shapes = new Set()
    const seen = new Set()
    maze.tiles.forEach((tile, start) => {
        if (!isWall(tile) || seen.has(start)) return
        const block = [...flood(maze, start, isWall)].sort((a, b) => a - b)
        block.forEach(cell => seen.add(cell))
        if (!block.some(cell => cell % maze.width === 0)) shapes.add(block.map(cell => cell - start).join())
    })
    return shapes
}

function expectGood(maze) {
    const { width, tiles } = maze
    const cellsOf = wanted => [...tiles.keys()].filter(cell => wanted(tiles[cell]))
    const reach = flood(maze, tiles.indexOf(TILE.pacStart), isOpen)
    const kind = tile => (tile > TILE.redStart && tile < TILE.house ? TILE.house : tile)
    tiles.forEach((tile, cell) => {
        assert.equal(kind(tile), kind(tiles[cell + width - 1 - 2 * (cell % width)]), "it is not mirrored")
        assert.equal(reach.has(cell), tile <= TILE.redStart, "Pac's reach")
    })
    for (const cell of reach) {
        assert.ok(neighbours(maze, cell).filter(next => reach.has(next)).length >= 2, "a dead end")
        assert.ok(![1, width, width + 1].every(step => reach.has(cell + step)), "an open square")
    }

    const house = flood(maze, tiles.indexOf(TILE.house), tile => tile <= TILE.gate)
    assert.ok(countTiles(maze, TILE.gate) > 0 && house.has(tiles.indexOf(TILE.pacStart)), "no way out of the house")
    assert.equal(ghostsOf(maze).length, 4)
    assert.ok([1, 2].includes([...reach].filter(cell => cell % width === 0).length), "tunnels")

    const pellets = cellsOf(tile => tile === TILE.powerPellet)
    const apart = (a, b) => Math.hypot((a % width) - (b % width), Math.floor(a / width) - Math.floor(b / width))
    assert.equal(pellets.length, 4)
    assert.ok(
        pellets.every(a => pellets.every(b => a === b || apart(a, b) >= 20)),
        "pellets near each other"
    )
    assert.ok(wallShapes(maze).size >= 4, "too few shapes of wall")
}

test("each of 1,000 new mazes is mirrored and sound, with a house, tunnels, four pellets and walls of several shapes", () => {
    mazes.forEach((maze, i) => assert.doesNotThrow(() => expectGood(maze), `seed ${seeds[i]}`))
})

test("at least 990 of the 1,000 differ", t => {
    const { size } = new Set(mazes.map(({ tiles }) => tiles.join()))
    t.diagnostic(`${size} of ${COUNT}`)
    assert.ok(size >= 990)
})

// Programs and players keep seeds, so this hash may never change.
test("a seed gives the maze that it was released with", () => {
    const hash = createHash("sha256")
    for (const { tiles } of mazes.slice(0, 100)) hash.update(tiles)
    assert.equal(hash.digest("hex").slice(0, 16), "710039e17fc44956")
})
