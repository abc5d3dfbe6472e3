// PacLife on the emulated Meowbit.
import assert from "node:assert/strict"
import { test } from "node:test"
import { emptyGame } from "../../tools/bench/baselines/baselines.ts"
import { figuresOf } from "../../tools/bench/figures.ts"
import { runOnBoard } from "../../tools/board/board.ts"
import { readProject } from "../../tools/makecode/project.ts"
import { measurePacLife, PACLIFE_SCENES } from "../../tools/run/paclife-scenes.ts"
import { pacLifeOnBoard, prepare, runPacLife } from "../../tools/run/paclife.ts"
import { needsBoard } from "../support/board.ts"
import { findText } from "../support/cartridge.ts"

const SPARE_HEAP = 12 * 1024
const STORM = { preset: "storm", seed: 1, seconds: 5 }

/** Starts a world that does not stop by itself, on the program that the other tests have compiled. */
async function watch(request, options) {
    const { project, settings } = prepare({ ...request, seconds: 9999 })
    const run = await runOnBoard(project, { hostSettings: settings, ...options })
    assert.equal(run.ending.kind, "frames", run.ending.message)
    return run
}

test("a full storm keeps 50 frames a second, and allocates no more than an empty game", needsBoard, async t => {
    const { request, firstFrame } = PACLIFE_SCENES["paclife-storm"]
    const { boardRun } = await pacLifeOnBoard(request)
    const storm = figuresOf(boardRun, firstFrame, boardRun.frames.length - 3)
    const empty = await runOnBoard(emptyGame(), { frames: 100 })
    t.diagnostic(JSON.stringify(storm))
    assert.ok(storm.percentile99 <= 1_050_000)
    assert.ok(storm.framesPerSecond > 49.5)
    // Arcade allocates the same in each frame, and 100 bytes more in every 31st. So any other sum is PacLife's.
    const sums = new Set(boardRun.frames.slice(firstFrame, -3).map(frame => frame.allocatedBytes))
    assert.deepEqual(sums, new Set([storm.allocated, storm.allocated + 100]))
    assert.ok(storm.allocated <= figuresOf(empty, 10).allocated)
    assert.ok(storm.leastFreeHeap >= SPARE_HEAP)
})

test("the cost grows in line with the population", needsBoard, async t => {
    const scene = PACLIFE_SCENES["paclife-100"]
    const middle = { ...scene.request.changes, initialPacs: 550, maxEntities: 550 }
    const medians = []
    for (const each of [
        scene,
        { ...scene, request: { ...scene.request, changes: middle } },
        PACLIFE_SCENES["paclife-1000"]
    ]) {
        const figures = await measurePacLife(each)
        t.diagnostic(`${each.request.changes.maxEntities} pacs: ${JSON.stringify(figures)}`)
        medians.push(figures.median)
    }
    const [few, some, many] = medians
    assert.ok(Math.abs((2 * some) / (few + many) - 1) < 0.1)
})

test("the board and the simulator give the same world", needsBoard, async () => {
    const request = { ...STORM, seconds: 15 }
    assert.deepEqual(
        (await runPacLife({ ...request, board: "meowbit" })).population,
        (await runPacLife(request)).population
    )
})

test("a board uses the pacs that fit, and shows the number", needsBoard, async t => {
    const capacities = []
    for (const name of ["meowbit", "pygamer"]) {
        const { result, capacity } = await pacLifeOnBoard({
            ...STORM,
            seconds: 1,
            board: name,
            changes: { initialPacs: 5000 }
        })
        t.diagnostic(`${name}: room for ${capacity}`)
        assert.equal(result.population.now, capacity)
        assert.equal(findText(result.frame, `room for ${capacity}`) !== undefined, capacity < 5000)
        capacities.push(capacity)
    }
    assert.ok(capacities[0] >= 1000 && capacities[0] < 5000)
    assert.equal(capacities[1], 5000)
})

test("a whole storm still fits after the demo, and after games in the close view", needsBoard, async t => {
    // A number is frames to wait. A game ends by Quit, and the second finds the first one's initials typed.
    const game = ["A", "A", 200, "left", 200, "right", 100, "B", "up", "A", "A"]
    const games = [...game, "A", "A", "A", "A", "B", "B", "down", ...game, "A", "B", "B"]
    const storm = ["A", "down", "right", "right", "up", "A"]
    for (const steps of [
        [1900, "A", "down", "down", "down", ...storm],
        ["up", "A", "right", "B", "down", ...games, "down", "down", ...storm]
    ]) {
        let frame = 20
        const presses = steps.flatMap(step => {
            frame += typeof step === "number" ? step : 15
            return typeof step === "number" ? [] : [{ button: step, frame }]
        })
        const { screen } = await runOnBoard(readProject(), { frames: frame + 40, presses })
        const nextDigit = start => [..."0123456789"].find(digit => findText(screen, `Storm: room for ${start}${digit}`))
        let room = ""
        while (nextDigit(room)) room += nextDigit(room)
        t.diagnostic(`room for ${room}`)
        assert.ok(Number(room) >= 950, `the banner gives room for "${room}"`)
    }
})

test(
    "extreme settings neither panic nor lock out the buttons, and leaving gives the heap back",
    needsBoard,
    async () => {
        const most = { initialPacs: 9000, maxEntities: 9000, whirls: 20, foodDepositGap: 1, foodMaxStrength: 9000 }
        for (const changes of [
            { ...most, birthStrength: 9000, spawnLevel: 1, birthSpawns: 20, greenLevel: 1, megaLevel: 2, wrapEdges: 0 },
            { ...most, initialPacs: 1, maxEntities: 1, greenLevel: 8750, megaLevel: 9000 },
            { ...most, greenLevel: 1, birthStrength: 0, foodMaxStrength: 1, spawnLevel: 1, birthSpawns: 20 }
        ]) {
            // The stock menu opens and closes on the way.
            const presses = Object.entries({ 150: "menu", 170: "B", 200: "right", 230: "B" })
            const run = await watch(
                { ...STORM, changes, displays: true },
                {
                    frames: 241,
                    collectEvery: 40,
                    presses: presses.map(([frame, button]) => ({ button, frame: +frame }))
                }
            )
            assert.ok(findText(run.screen, "Settings"))
            assert.ok(figuresOf(run, 10, 150).worst < 5_600_000, "no frame takes a tenth of a second")
            assert.ok(run.leastFreeBytes > 4096)
            assert.ok(run.frames[240].freeBytes > run.frames[120].freeBytes + 8000)
        }
    }
)

test("starting again and again loses no heap", needsBoard, async () => {
    const changes = { greenLevel: 1, birthStrength: 0 }
    const run = await watch({ preset: "xpac", seed: 1, changes }, { frames: 2500, collectEvery: 1 })
    const most = from => Math.max(...run.frames.slice(from, from + 500).map(frame => frame.freeBytes))
    assert.ok(most(2000) > most(500) - 200)
    assert.ok(run.leastFreeBytes >= SPARE_HEAP - 1024)
})
