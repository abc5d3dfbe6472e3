// Rush and the generator on the emulated Meowbit.
import assert from "node:assert/strict"
import { test } from "node:test"
import { figuresOf } from "../../tools/bench/figures.ts"
import { runOnBoard } from "../../tools/board/board.ts"
import { newMaze } from "../../tools/mazes/core/core.ts"
import { endFrame } from "../../tools/run/add-on.ts"
import { playOnBoard, replayOf, startInSimulator } from "../../tools/run/maze-game.ts"
import { readRecording } from "../../tools/run/read-recording.ts"
import { LEAST_FREE_BYTES, needsBoard } from "../support/board.ts"
import { CARTRIDGE } from "../support/board-cartridge.ts"
import { Cartridge, findText, remix } from "../support/cartridge.ts"
import { fixturePath } from "../support/fixtures.ts"

const recording = readRecording(fixturePath("saves/recording-rush.json"))
const request = replayOf(recording)
/** The simulator would add the extras, and Rush's speed lines with them. */
const AS_ON_A_MEOWBIT = remix("pac.addRush()")
let simulatedFrame

test("the recording of Rush ends as it did, has 16 ghosts at a renewal, and does not flash", async () => {
    const cartridge = new Cartridge()
    cartridge.sim = await startInSimulator({ ...request, project: AS_ON_A_MEOWBIT })
    await cartridge.wait(1)
    const { game } = cartridge
    const ghostsByLevel = new Map()
    // When a tenth of the screen changed from one frame to the next. A flash is two such changes.
    const changes = []
    let seen = { frames: cartridge.sim.frames, ...cartridge.sim.frame() }
    await cartridge.wait(2 * request.seconds, () => {
        if (cartridge.sim.frames !== seen.frames) {
            const { pixels } = cartridge.sim.frame()
            let changed = 0
            for (let i = 0; i < pixels.length; i++) if (pixels[i] !== seen.pixels[i]) changed++
            if (changed > pixels.length / 10) changes.push(cartridge.sim.now)
            seen = { frames: cartridge.sim.frames, pixels }
        }
        if (!ghostsByLevel.has(game.level)) ghostsByLevel.set(game.level, game.ghosts.length)
        return cartridge.sim.log.at(-1).startsWith("end ")
    })
    await cartridge.wait(0.1)
    assert.equal(game.score, recording.score)
    assert.equal(Math.max(...ghostsByLevel.values()), 16, "the most ghosts at a renewal")
    assert.ok(seen.frames > 5000 && changes.every((time, i) => i < 6 || time - changes[i - 6] > 1000), `${changes}`)
    simulatedFrame = cartridge.sim.frame()
})

test("it replays at 50 frames a second, with no frame over 40 ms, and the simulator's pixels", needsBoard, async t => {
    const { result, frame, boardRun } = await playOnBoard(request, "meowbit")
    const figures = figuresOf(boardRun, 10, endFrame(boardRun))
    t.diagnostic(JSON.stringify(figures))
    assert.equal(result.score, recording.score)
    assert.deepEqual(frame, simulatedFrame)
    assert.equal(Math.round(figures.framesPerSecond), 50)
    assert.ok(figures.longestFrame <= 40 && figures.leastFreeHeap >= LEAST_FREE_BYTES && figures.sound > 20_000)
    // Arcade itself takes 344 bytes in a frame of an empty game.
    assert.equal(figures.allocated, 344)
    const frames = boardRun.frames.slice(10, endFrame(boardRun))
    const mean = frames.reduce((sum, { allocatedBytes }) => sum + allocatedBytes, 0) / frames.length
    t.diagnostic(`${Math.round(mean)} bytes a frame in the mean, with the tune and the renewals`)
    assert.ok(mean < 344 + 40)
})

const SEEDS = process.env.POCKET_PAC_THOROUGH ? 1000 : 20

test(
    "a new maze takes under 0.5 s and is the simulator's; a program that only starts Rush has it",
    needsBoard,
    async t => {
        const { log, screen } = await runOnBoard(CARTRIDGE, {
            hostSettings: { job: "generate", seeds: `${SEEDS}` },
            frames: 100_000,
            stopAt: "end"
        })
        const made = log.slice(0, -1).map(({ text }) => text.split(" "))
        const mazes = [...Array(SEEDS).keys()].map(newMaze)
        const longest = Math.max(...made.map(([milliseconds]) => +milliseconds))
        t.diagnostic(`${longest} ms at most, of ${made.length}`)
        assert.deepEqual(
            made.map(([, tiles]) => tiles),
            mazes.map(({ tiles }) => Buffer.from(tiles).toString("hex"))
        )
        assert.ok(longest < 500)
        assert.ok(findText(screen, "READY!"))
    }
)
