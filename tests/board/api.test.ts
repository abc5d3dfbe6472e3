// Remixes on the emulated Meowbit. tests/remix/examples-fit.test.ts has their flash.
import assert from "node:assert/strict"
import { test } from "node:test"
import { figuresOf } from "../../tools/bench/figures.ts"
import { runOnBoard } from "../../tools/board/board.ts"
import { LEAST_FREE_BYTES, needsBoard } from "../support/board.ts"
import { findText, remix } from "../support/cartridge.ts"
import { example, GAMES, MECHANICS, SLOW_HANDLER } from "../support/remixes.ts"
import { scenario } from "../support/scenarios.ts"

/** After start-up and the loading of the level. */
const FIRST_FRAME = 20
const FRAMES = 900

/** Each arrow in turn, with A in between. */
const PRESSES = Array.from({ length: FRAMES / 30 }, (_, i) => [
    { button: ["left", "up", "right", "up", "left", "down", "right", "down"][i % 8], frame: 30 * i, frames: 28 },
    { button: "A", frame: 30 * i + 10 }
]).flat()

async function playAtFullSpeed(program, t) {
    const run = await program.runOnBoard({ frames: FRAMES, presses: PRESSES, capture: [300] })
    assert.equal(run.ending.kind, "frames", run.ending.message)
    assert.ok(findText(run.captures.get(300), "SCORE"), "a game is on the screen")
    expectFullSpeed(run, t)
}

function expectFullSpeed(run, t) {
    const { framesPerSecond, median, leastFreeHeap } = figuresOf(run, FIRST_FRAME)
    t.diagnostic(`${framesPerSecond} frames a second, median ${median}, ${leastFreeHeap} bytes free`)
    assert.ok(framesPerSecond >= 49, `${framesPerSecond} frames a second`)
    assert.ok(leastFreeHeap >= LEAST_FREE_BYTES, `${leastFreeHeap} bytes free`)
}

for (const name of ["own-maze", "fifth-ghost", "changed-rule", ...MECHANICS]) {
    const program = scenario(example(name))
    test(`the ${name} example runs at full speed on a Meowbit`, needsBoard, t => playAtFullSpeed(program, t))
}

/** A reads the first story cards. Later it could start a puzzle again. */
const GAME_PRESSES = PRESSES.filter(({ button, frame }) => button !== "A" || frame < 120)

for (const name of GAMES) {
    // Each has a program of its own, so that no other game's tiles take its heap.
    const project = remix(`pac.goToLevel(parseInt(settings.readString("level")))\n${example(name)}`)
    const lastLevel = example(name).split("pac.addPaintedMaze(").length - 1
    for (const level of new Set([1, lastLevel])) {
        test(`level ${level} of the ${name} example runs at full speed on a Meowbit`, needsBoard, async t => {
            const options = { frames: FRAMES, presses: GAME_PRESSES, capture: [200, 300] }
            const run = await runOnBoard(project, { ...options, hostSettings: { level: `${level}` } })
            assert.equal(run.ending.kind, "frames", run.ending.message)
            assert.notDeepEqual(run.captures.get(200).pixels, run.captures.get(300).pixels, "the game stands still")
            expectFullSpeed(run, t)
        })
    }
}

for (const [name, code] of Object.entries({
    "setColor in each frame": "game.onUpdate(() => pac.setColor(pac.Actor.Pac, randint(1, 15)))",
    "setWallColors at each dot": "pac.onEvent(pac.Event.DotEaten, () => pac.setWallColors(randint(1, 15), 12))"
})) {
    const program = scenario(`${code}\npac.startGame(pac.Rules.Arcade)`)
    test(`${name} keeps a Meowbit at full speed`, needsBoard, t => playAtFullSpeed(program, t))
}

/** An open square of dots, in which a wall comes and goes in every frame. */
const flickeringWall = side =>
    scenario(`const square = image.create(${side}, ${side})
    square.fill(8); square.fillRect(1, 1, ${side - 2}, ${side - 2}, 1); square.setPixel(1, 1, 5)
    pac.addPictureMaze(square)
    let closed = false
    game.onUpdate(() => {
        closed = !closed
        if (controller.A.isPressed()) pac.setTile(5, 5, closed ? pac.Tile.Wall : pac.Tile.Dot)
    })
    pac.startGame(pac.Rules.Arcade)`)
const SQUARES = [flickeringWall(16), flickeringWall(64)]

test("a change of a tile costs as much in the largest maze as in a small one", needsBoard, async t => {
    const costs = []
    for (const square of SQUARES) {
        const run = await square.runOnBoard({ frames: 400, presses: [{ button: "A", frame: 300, frames: 100 }] })
        costs.push(figuresOf(run, 310).median - figuresOf(run, 200, 290).median)
    }
    t.diagnostic(`${costs.join(" and ")} instructions`)
    assert.ok(costs[0] > 1000 && costs[1] < 1.5 * costs[0], costs.join())
})

const slowHandler = scenario(SLOW_HANDLER)

test("a slow handler runs once for each event on a Meowbit", needsBoard, async () => {
    const { log } = await slowHandler.runOnBoard({ frames: 1000 })
    assert.deepEqual([log.length, log.at(-1).text], [37, "score 3737"])
})
