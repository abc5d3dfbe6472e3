// PacLife on the emulated Meowbit.
import assert from "node:assert/strict"
import { test } from "node:test"
import { emptyGame } from "../../tools/bench/baselines/baselines.ts"
import { figuresOf } from "../../tools/bench/figures.ts"
import { runOnBoard } from "../../tools/board/board.ts"
import { measurePacLife, PACLIFE_SCENES } from "../../tools/run/paclife-scenes.ts"
import { pacLifeOnBoard, prepare, runPacLife } from "../../tools/run/paclife.ts"
import { needsBoard } from "../support/board.ts"
import { findText } from "../support/cartridge.ts"
import { Handheld } from "../support/handheld.ts"

const SPARE_HEAP = 12 * 1024
const ARCADES_EXTRA_BYTES = 100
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
    assert.ok(storm.percentile99 <= 900_000)
    assert.ok(storm.framesPerSecond > 49.5)
    // Arcade allocates the same in each frame, and more in every 31st. So any other sum is PacLife's.
    const sums = new Set(boardRun.frames.slice(firstFrame, -3).map(frame => frame.allocatedBytes))
    assert.deepEqual(sums, new Set([storm.allocated, storm.allocated + ARCADES_EXTRA_BYTES]))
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

test(
    "a storm with its displays has room for 1,000 pacs and keeps 50 frames a second, after the demo and after games",
    needsBoard,
    async t => {
        const afterDemo = new Handheld()
        await afterDemo.waitFor("Classic scores", 40)
        afterDemo.press("A")

        const afterGames = new Handheld()
        await afterGames.choose("Options", "View")
        afterGames.press("B")
        for (const game of ["Classic", "Arcade"]) {
            await afterGames.choose(game, "Play")
            for (const button of ["left", "right", "B"]) {
                afterGames.wait(3)
                afterGames.press(button)
            }
            await afterGames.choose("Quit")
            await afterGames.pressUntil("B", "Options")
        }

        for (const handheld of [afterDemo, afterGames]) {
            await handheld.choose("PacLife")
            await handheld.pointAt("Life <")
            await handheld.pressUntil("right", "<Storm>")
            await handheld.choose("Displays", "Blue cloud", "Numbers")
            handheld.press("B")
            await handheld.choose("Watch")
            handheld.wait(0.8)
            const bannerAt = handheld.frame
            // The player drops food and steers.
            handheld.press("A", "up")
            const first = handheld.frame
            handheld.wait(8)
            handheld.expect("PEAK")
            const run = await handheld.run({ capture: [bannerAt] })
            const screen = run.captures.get(bannerAt)
            const { framesPerSecond } = figuresOf(run, first)
            const nextDigit = start =>
                [..."0123456789"].find(digit => findText(screen, `Storm: room for ${start}${digit}`))
            let room = ""
            while (nextDigit(room)) room += nextDigit(room)
            t.diagnostic(`room for ${room}; ${framesPerSecond} frames a second`)
            assert.ok(Number(room) >= 1000, `the banner gives room for "${room}"`)
            assert.equal(Math.round(framesPerSecond), 50)
        }
    }
)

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
            // The stock menu opens and closes on the way, and the pause menu's Quit ends it.
            const presses = Object.entries({ 150: "menu", 170: "B", 190: "right", 200: "B", 215: "down", 230: "A" })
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
