// Holds the emulated board to what MakeCode's own Meowbit firmware did with the same program and the same presses.
// docs/emulated-board.md says how that was measured. A change to the program makes these figures void.
import assert from "node:assert/strict"
import { test } from "node:test"
import { figuresOf } from "../../tools/bench/figures.ts"
import { runOnBoard, type BoardOptions, type BoardRun } from "../../tools/board/board.ts"
import { needsBoard } from "../support/board.ts"
import { calibrationProgram, FIRST_FRAME, FRAMES, pressesFor } from "../support/calibration.ts"

interface Measured {
    /** After a collection in the last frame. */
    free: number
    leastFree: number
    /** The smallest that the largest free block was after any collection. */
    block: number
    stack: number
    framesPerSecond: number
}

const FIRMWARE: Record<string, Measured> = {
    idle: { free: 51124, leastFree: 51124, block: 25600, stack: 872, framesPerSecond: 50 },
    integers: { free: 50936, leastFree: 50924, block: 25552, stack: 1144, framesPerSecond: 18.7 },
    fractions: { free: 50776, leastFree: 50764, block: 25364, stack: 872, framesPerSecond: 22.2 },
    images: { free: 50936, leastFree: 50900, block: 25548, stack: 1144, framesPerSecond: 36.4 },
    rectangles: { free: 50936, leastFree: 50876, block: 25564, stack: 872, framesPerSecond: 31.7 },
    text: { free: 50936, leastFree: 50868, block: 25420, stack: 1024, framesPerSecond: 40.3 },
    garbage: { free: 50936, leastFree: 50936, block: 27528, stack: 1000, framesPerSecond: 30.7 },
    sound: { free: 49472, leastFree: 49404, block: 25552, stack: 948, framesPerSecond: 50 },
    "integers with sound": { free: 49284, leastFree: 49272, block: 25516, stack: 1168, framesPerSecond: 17.2 },
    fibers: { free: 50572, leastFree: 43360, block: 24680, stack: 872, framesPerSecond: 49.8 },
    saves: { free: 50984, leastFree: 50948, block: 25464, stack: 824, framesPerSecond: 40.7 },
    calls: { free: 49460, leastFree: 49400, block: 25564, stack: 1196, framesPerSecond: 49.2 }
}
const FIRMWARE_FRAME_WITH_ERASE = 283

const WITHIN_FIVE_PERCENT = [0.95, 1.05]
/** The jobs that miss the aim of 5%, as the docs say. These bounds keep them from getting worse. */
const KNOWN_MISSES: Record<string, number[]> = {
    fractions: [0.95, 1.1],
    garbage: [0.95, 1.1],
    images: [0.85, 1.05],
    rectangles: [0.65, 1.05]
}
/** The largest block follows where a few short-lived objects lie, so it can be the larger by one of them. */
const BLOCK_SLACK = 64

function run(job: string, options: Partial<BoardOptions> = {}): Promise<BoardRun> {
    const presses = pressesFor(job)
    return runOnBoard(calibrationProgram(), { frames: FRAMES, presses, collectEvery: FRAMES - 1, ...options })
}

/** The saves fill their page within the job's first frames. */
function firstFrameOf(job: string): number {
    return job === "saves" ? FIRST_FRAME - 8 : FIRST_FRAME
}

function assertWithin(what: string, value: number | undefined, least: number, most: number): void {
    assert.ok(value !== undefined && least <= value && value <= most, `${what} is ${value}, not ${least} to ${most}`)
}

for (const [job, real] of Object.entries(FIRMWARE)) {
    test(`heap, stack and frame rate follow the real firmware's: ${job}`, needsBoard, async () => {
        const result = await run(job)
        assert.equal(result.ending.kind, "frames", result.ending.message)
        assertWithin("free heap", result.frames.at(-1)?.freeBytes, real.free - 1024, real.free)
        assertWithin("the least free heap", result.leastFreeBytes, real.leastFree - 1024, real.leastFree)
        const block = Math.min(...result.frames.slice(1).flatMap(frame => frame.largestBlock ?? []))
        assertWithin("the largest block", block, 0.9 * real.block, real.block + BLOCK_SLACK)
        assertWithin("the stack", result.deepestStack, real.stack, 2048)
        const [slowest, fastest] = (KNOWN_MISSES[job] ?? WITHIN_FIVE_PERCENT).map(share => share * real.framesPerSecond)
        assertWithin("the frame rate", figuresOf(result, firstFrameOf(job)).framesPerSecond, slowest, fastest)
    })
}

test("an erase shows in its frame's time, and not in its instructions", needsBoard, async () => {
    const result = await run("saves")
    const { longestFrame, worst } = figuresOf(result, firstFrameOf("saves"))
    assert.equal(result.erases.length, 3, "two to format the blank flash, and one when it is full")
    assertWithin("the longest frame", longestFrame, 0.95 * FIRMWARE_FRAME_WITH_ERASE, 1.05 * FIRMWARE_FRAME_WITH_ERASE)
    assert.ok(worst < 1_000_000, `${worst}`)
})

test("a press is lost within an erase, or if it is as short as a bounce", needsBoard, async () => {
    const erase = Math.round((await run("saves")).erases[2])
    const timesSeen = async (delay: number, milliseconds: number): Promise<number> =>
        (await run("saves", { timedPresses: [{ button: "B", time: erase + delay, milliseconds }] })).log.length
    assert.equal(await timesSeen(50, 90), 0, "within the erase")
    assert.equal(await timesSeen(200, 90), 1, "still held when the erase ends")
    assert.equal(await timesSeen(500, 20), 0, "too short")
    assert.equal(await timesSeen(500, 60), 1, "just long enough")
})

test("a press within a long frame is not lost", needsBoard, async () => {
    const { frames } = await run("integers")
    const time = Math.round(frames[FIRST_FRAME].time)
    const { log } = await run("integers", { timedPresses: [{ button: "B", time, milliseconds: 40 }] })
    assert.equal(log.length, 1)
})
