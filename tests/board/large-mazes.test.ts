// The worst mazes that the checks pass, on the emulated Meowbit: each loads within a second, and leaves heap to spare.
import assert from "node:assert/strict"
import { test } from "node:test"
import { figuresOf } from "../../tools/bench/figures.ts"
import { playOnBoard } from "../../tools/run/maze-game.ts"
import { DEEPEST_STACK, LEAST_FREE_BYTES, needsBoard } from "../support/board.ts"
import { CARTRIDGE } from "../support/board-cartridge.ts"
import { findText } from "../support/cartridge.ts"
import { Handheld } from "../support/handheld.ts"
import { GROUND_NAMES, mazeFixture, tilesOf, worstMaze } from "../support/large-mazes.ts"
import { seeded } from "../support/maze-samples.ts"

const SEED = 1980
const ARROWS = ["up", "left", "down", "right"]
/** Its ghost and its dot are walled in, so that a game on it goes on. */
const SMALL = "11111111\n17015181\n11111111"

/** A handheld that has shown the demo and been drawn on, so that its heap is in pieces, and that has the close view. */
async function wellUsed() {
    const handheld = new Handheld(CARTRIDGE, { hostSettings: { rows: SMALL } })
    await handheld.choose("Options", "View")
    handheld.press("B")
    await handheld.choose("Maze editor", "Maze 1", "Draw on it")
    handheld.press("A", "left", "A", "B", "B")
    await handheld.choose("Leave", "Save and leave")
    handheld.press("B")
    handheld.wait(18)
    handheld.expect("DEMO")
    handheld.press("A")
    return handheld
}

/** Plays the maze from "My mazes" at random, with the stock menu open twice, and quits. */
async function play(handheld, game, below) {
    await handheld.choose(game, "My mazes", "Huge")
    handheld.wait(1.8)
    handheld.press("left")
    handheld.wait(1)
    for (let bout = 0; bout < 2; bout++) {
        for (let turn = 0; turn < 8; turn++) handheld.press(ARROWS[below(4)])
        handheld.press("menu")
        handheld.expect("VOLUME")
        handheld.press("menu")
        handheld.wait(1)
    }
    handheld.press("B")
    handheld.expect("Paused")
}

// The same presses serve every maze, so they are worked out once, on a small one.
let session
async function bothGames() {
    const handheld = await wellUsed()
    const below = seeded(SEED)
    await play(handheld, "Classic", below)
    await handheld.choose("Quit")
    await handheld.pressUntil("B", "Options")
    await play(handheld, "Arcade", below)
    return handheld
}

for (const [i, ground] of GROUND_NAMES.entries()) {
    const rows = worstMaze(ground, SEED + i)

    test(`the worst maze of the kind "${ground}" plays in the whole cartridge`, needsBoard, async t => {
        const handheld = await (session ??= bothGames())
        const run = await handheld.replay({ hostSettings: { rows, watch: "1" }, collectEvery: 20 })
        const { longestFrame } = figuresOf(run, 10)
        t.diagnostic(`least free heap ${run.leastFreeBytes}; stack ${run.deepestStack}; loading ${longestFrame} ms`)
        assert.ok(
            run.log.some(({ text }) => text === "eyes"),
            "no ghost was eaten"
        )
        assert.ok(run.leastFreeBytes >= LEAST_FREE_BYTES && run.deepestStack <= DEEPEST_STACK)
        assert.ok(longestFrame <= 1000)
    })

    test(`the worst maze of the kind "${ground}" plays under Survival`, needsBoard, async t => {
        const maze = { width: 64, fourGhosts: false, tiles: Buffer.from(tilesOf(rows)).toString("hex") }
        const presses = [110, 125].map(frame => ({ button: "menu", frame }))
        const request = { mode: "survival", level: 4, seed: SEED, seconds: 1.5, mazes: [maze] }
        const { boardRun } = await playOnBoard(request, "meowbit", { presses, capture: [120], collectEvery: 20 })
        t.diagnostic(`least free heap ${boardRun.leastFreeBytes}`)
        assert.ok(findText(boardRun.captures.get(120), "VOLUME"))
        assert.ok(boardRun.leastFreeBytes >= LEAST_FREE_BYTES)
    })
}

test("a 64 x 64 maze with 26 teleporters loads within a second, level after level", needsBoard, async t => {
    const rows = mazeFixture("tele26.txt").replaceAll(" ", "")
    const handheld = new Handheld(CARTRIDGE, { hostSettings: { rows, clear: "1", watch: "1" } })
    await handheld.choose("Arcade", "My mazes", "Huge")
    handheld.wait(8)
    const run = await handheld.run()
    const { longestFrame } = figuresOf(run, 10)
    t.diagnostic(`${longestFrame} ms`)
    assert.ok(run.log.some(({ text }) => text === "level 3"))
    assert.ok(longestFrame <= 1000)
})
