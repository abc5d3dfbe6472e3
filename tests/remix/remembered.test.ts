// Numbers that a remix keeps while the handheld is off.
import assert from "node:assert/strict"
import { test } from "node:test"
import { figuresOf } from "../../tools/bench/figures.ts"
import { needsBoard } from "../support/board.ts"
import { fixture } from "../support/fixtures.ts"
import { paintedMaze } from "../support/painted.ts"
import { remixTest, scenario } from "../support/scenarios.ts"

const reader = scenario('console.log(["coins", "récord", "none"].map(name => pac.recall(name)).join(" "))')
const counter = scenario(`console.log("" + pac.recall("count"))
pac.every(0.1, () => pac.remember("count", pac.recall("count") + 1))
${paintedMaze("#####/#P#E#/#####")}
pac.startGame(pac.Rules.Classic)`)

test("the saved sample of format 1 opens whole", async () => {
    const { sim } = await reader.start({ saves: JSON.parse(fixture("saves/remembered-1.json")) })
    assert.deepEqual(sim.log, ["120 -2.5 0"])
})

test("in a browser, each change is saved at once", async () => {
    const cartridge = await counter.start()
    await cartridge.playing()
    await cartridge.wait(2.05)
    assert.deepEqual((await cartridge.restart()).sim.log, ["20"])
})

test("a handheld keeps its frame rate while a number changes, and saves it at a pause", needsBoard, async () => {
    const run = await counter.runOnBoard({ frames: 400, presses: [{ button: "B", frame: 350, frames: 3 }] })
    assert.ok(figuresOf(run, 120, 340).longestFrame <= 28)
    const next = await counter.runOnBoard({ frames: 10, saves: run.saves })
    assert.ok(Number(next.log[0].text) >= 50, next.log[0].text)
})

remixTest(
    "a name that is too long, or one too many, is refused in words, and 0 frees a name",
    `pac.remember("seventeen letters", 1)
    for (let i = 1; i <= 17; i++) pac.remember("n" + i, i)
    pac.remember("n1", 0)
    pac.remember("new", 5)
    console.log([pac.recall("n16"), pac.recall("n17"), pac.recall("new")].join(" "))`,
    ({ sim }) =>
        assert.deepEqual(sim.log, [
            "A name to remember has 1 to 16 letters",
            "A game remembers at most 16 names",
            "16 0 5"
        ])
)
