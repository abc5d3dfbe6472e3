// The cartridge on the emulated Meowbit: the same game as in the simulator, and within its budgets.
import assert from "node:assert/strict"
import { test } from "node:test"
import { SCENES } from "../../tools/bench/scenes.ts"
import { OPTIONS, playInSimulator, playOnBoard, replayOf } from "../../tools/run/maze-game.ts"
import { needsBoard } from "../support/board.ts"
import { findText } from "../support/cartridge.ts"
import { Handheld } from "../support/handheld.ts"

async function expectSame(request, more) {
    const simulated = await playInSimulator({ ...request, player: "bot" })
    const emulated = await playOnBoard({ ...replayOf(simulated.recording), options: request.options }, "meowbit", more)
    assert.ok(simulated.result.score > 50)
    assert.deepEqual(emulated.result, simulated.result)
    assert.deepEqual(emulated.frame, simulated.frame)
    return emulated.boardRun
}

for (const [name, request] of Object.entries({
    "Classic, into level 2": { mode: "classic", level: 1, seconds: 90 },
    "Classic in the text look": { mode: "classic", level: 6, seconds: 15, options: OPTIONS.textLook },
    "Arcade with its targets shown": { mode: "arcade", level: 1, seconds: 40, options: OPTIONS.showTargets },
    "Arcade in the close view": { mode: "arcade", level: 3, seconds: 25, options: OPTIONS.closeView },
    Survival: { mode: "survival", level: 3, seconds: 20 }
})) {
    test(`the same score and pixels as the simulator: ${name}`, needsBoard, () => expectSame({ seed: 1, ...request }))
}

/** A 64 x 64 lattice with a pen, sixteen ghosts, power pellets and all 26 teleporters. */
function largestMaze() {
    const tiles = Buffer.alloc(64 * 64)
    for (let cell = 0; cell < tiles.length; cell++)
        tiles[cell] = cell % 2 === 0 && (cell >> 6) % 2 === 0 ? 10 : cell % 97 ? 1 : 2
    for (let i = 0; i < 16; i++) tiles[64 + 3 + 2 * i] = 4 + (i % 4)
    for (let i = 0; i < 52; i++) tiles[(i < 26 ? 11 : 55) * 64 + 1 + 2 * (i % 26)] = 16 + (i % 26)
    tiles.fill(10, 0, 64)
    tiles[35 * 64 + 31] = 3
    return { width: 64, fourGhosts: false, tiles: tiles.toString("hex") }
}

for (const mode of ["classic", "arcade"]) {
    test(`a 64 x 64 maze plays under ${mode} rules, with room for the stock menu`, needsBoard, async () => {
        const presses = [300, 350].map(frame => ({ button: "menu", frame }))
        const run = await expectSame(
            { mode, level: 1, seed: 1, seconds: 15, mazes: [largestMaze()] },
            { presses, collectEvery: 25 }
        )
        assert.ok(run.leastFreeBytes >= 4096, `${run.leastFreeBytes} bytes free`)
    })
}

test(
    "the editor's heaviest work fits the heap: a full maze, all undo steps, Export, a try, the stock menu",
    needsBoard,
    async () => {
        const handheld = new Handheld(undefined, { collectEvery: 10 })
        const tool = item => {
            handheld.press("B", "B")
            return handheld.choose(item)
        }
        await handheld.choose("Maze editor", "Maze 1", "Draw on it")
        // The tiles are four to a row, and Pac is two above the wall and one to its right.
        handheld.press("B", "up", "up", "right", "A", "down", "A")
        await tool("Fill floor")
        handheld.press(...Array(12).fill(["left", "A"]).flat())
        for (const item of ["Clear the dots", "Fill floor", "Export", "Try Arcade"]) await tool(item)
        handheld.wait(1)
        handheld.press("menu")
        handheld.wait(0.5)
        handheld.press("menu")
        handheld.wait(3)
        const run = await handheld.run()
        assert.equal(run.log.length, 33, "the export's lines")
        assert.ok(findText(run.screen, "LIVES") && run.leastFreeBytes >= 4096, `${run.leastFreeBytes} bytes free`)
    }
)

test("Versus is hidden where there is no second controller", needsBoard, async () => {
    const handheld = new Handheld()
    await handheld.choose("Arcade")
    const { screen } = await handheld.run()
    assert.ok(findText(screen, "PacPac") && !findText(screen, "Versus") && !findText(screen, "Random"))
})

const measured = {}
const scene = name => (measured[name] ??= SCENES[name]())

test(
    "Classic's median frame is at most an eighth of the baseline's, and its worst at most 550,000",
    needsBoard,
    async () => {
        const { median, worst, collections, sound } = await scene("classic")
        assert.ok(median <= (await scene("tilemap-baseline")).median / 8, `${median}`)
        assert.ok(worst <= 550_000 && collections > 0 && sound > 20_000, `${worst}`)
    }
)

test("a painted maze takes at most a third of what stock Arcade does, at 50 frames a second", needsBoard, async () => {
    const { median, framesPerSecond } = await scene("painted")
    assert.ok(median <= (await scene("painted-baseline")).median / 3, `${median}`)
    assert.ok(framesPerSecond >= 49.5, `${framesPerSecond}`)
})

for (const [name, mostInstructions] of Object.entries({
    classic: 100_000,
    arcade: 100_000,
    "classic-close": 250_000,
    "arcade-close": 250_000,
    "survival-stage-4": 150_000,
    title: 100_000,
    "game-menu": 100_000,
    "help-page": 100_000,
    demo: 100_000
})) {
    test(
        `${name}: a median within ${mostInstructions}, no allocation of its own, 50 frames a second`,
        needsBoard,
        async () => {
            const { median, worst, allocated, framesPerSecond } = await scene(name)
            assert.ok(median <= mostInstructions, `${median}`)
            assert.ok(allocated <= (await scene("empty")).allocated, `${allocated} bytes`)
            // Every frame's work fits its 20 ms. Arcade's own timer still makes about one frame in a hundred 4 ms late.
            assert.ok(worst <= 1_050_000, `${worst}`)
            assert.equal(Math.round(framesPerSecond), 50)
        }
    )
}
