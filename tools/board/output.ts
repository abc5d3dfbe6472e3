// Reads the records that the board layer writes: `Record` and `Ending` of layer/board.h.
import { SCREEN_HEIGHT, SCREEN_WIDTH, type Frame } from "../screenshot.ts"
import { endingOf } from "./endings.ts"
import { DEFAULT_HANG_SECONDS, samplingOf } from "./input.ts"
import { Profiler } from "./profile.ts"
import type { Program } from "./program.ts"
import type { BoardOptions, BoardRun, EndingKind, FrameFigures } from "./types.ts"

const RECORDS = ["frame", "console", "debug", "picture", "sample", "saves", "erase", "end"] as const
const ENDINGS: EndingKind[] = ["frames", "stopped", "power-cut", "reset", "panic", "fault", "hang", "unsupported"]
const PALETTE_BYTES = 48

function* recordsIn(output: Buffer): Generator<[(typeof RECORDS)[number], Buffer]> {
    for (let offset = 0; offset + 4 <= output.length;) {
        const end = offset + 4 + output.readUIntLE(offset + 1, 3)
        yield [RECORDS[output[offset]], output.subarray(offset + 4, end)]
        offset = end
    }
}

function wordsIn(data: Buffer): number[] {
    const words: number[] = []
    for (let offset = 0; offset < data.length; offset += 4) words.push(data.readUInt32LE(offset))
    return words
}

function millisecondsAt(data: Buffer): number {
    return Number(data.readBigUInt64LE()) / 1000
}

function figuresOf(data: Buffer): FrameFigures {
    const time = millisecondsAt(data)
    const [instructions, soundInstructions, collections, allocatedBytes, free, largest] = wordsIn(data.subarray(8))
    const heap = { freeBytes: free || undefined, largestBlock: largest || undefined }
    return { time, instructions, soundInstructions, collections, allocatedBytes, ...heap }
}

/** A handheld keeps a picture column by column, two pixels to a byte. */
function pictureOf(data: Buffer): Frame {
    const pixels = new Uint8Array(SCREEN_WIDTH * SCREEN_HEIGHT)
    for (let x = 0, nibble = 0; x < SCREEN_WIDTH; x++) {
        for (let y = 0; y < SCREEN_HEIGHT; y++, nibble++) {
            pixels[y * SCREEN_WIDTH + x] = (data[PALETTE_BYTES + (nibble >> 1)] >> (4 * (nibble & 1))) & 15
        }
    }
    return { pixels, palette: Uint8Array.from(data.subarray(0, PALETTE_BYTES)) }
}

/** Gives what reads the board's answers from power-on, each into the run so far. */
export function outputReader(program: Program, options: Omit<BoardOptions, "frames">): (output: Buffer) => BoardRun {
    const run: Pick<BoardRun, "log" | "debugLog" | "frames" | "captures" | "screen" | "saves" | "erases"> = {
        log: [],
        debugLog: [],
        frames: [],
        captures: new Map(),
        screen: { pixels: new Uint8Array(SCREEN_WIDTH * SCREEN_HEIGHT), palette: new Uint8Array(PALETTE_BYTES) },
        saves: new Uint8Array(),
        erases: []
    }
    const profiler = new Profiler(program)
    let unfinished = ""
    return output => {
        for (const [kind, data] of recordsIn(output)) {
            if (kind === "frame") run.frames.push(figuresOf(data))
            else if (kind === "debug") run.debugLog.push(data.toString())
            else if (kind === "sample") profiler.add(wordsIn(data))
            else if (kind === "saves") run.saves = Uint8Array.from(data)
            else if (kind === "erase") run.erases.push(millisecondsAt(data))
            else if (kind === "picture")
                run.captures.set(data.readUInt32LE(), (run.screen = pictureOf(data.subarray(4))))
            else if (kind === "console") {
                const lines = (unfinished + data.toString("utf8", 4)).split("\n")
                unfinished = lines.pop() ?? ""
                for (const text of lines) run.log.push({ frame: data.readUInt32LE(), text })
            } else {
                const [ending, code, deepestStack, flashSteps, leastFree, ...trace] = wordsIn(data)
                const { hangSeconds = DEFAULT_HANG_SECONDS } = options
                const sampling = samplingOf(options)
                return {
                    ending: endingOf(ENDINGS[ending], { code, trace, hangSeconds, debugLog: run.debugLog }, program),
                    ...run,
                    // The reader goes on adding to its own.
                    log: [...run.log],
                    debugLog: [...run.debugLog],
                    frames: [...run.frames],
                    captures: new Map(run.captures),
                    erases: [...run.erases],
                    flashSteps,
                    deepestStack,
                    leastFreeBytes: leastFree || undefined,
                    profile: sampling && profiler.result(run.frames.slice(sampling.from, sampling.to))
                }
            }
        }
        throw new Error("the board's answer has no ending")
    }
}
