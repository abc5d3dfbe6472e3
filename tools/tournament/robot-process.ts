// A process that runs one entry's program. Node forbids it to read or write a file, or to start another process.
import { advanceToEnd, reportAtEnd, reportsOf } from "../run/reports.ts"
import type { Saves } from "../simulator/saves.ts"
import { Simulator } from "../simulator/simulator.ts"
import { LIMITS } from "./limits.ts"

export interface RobotGame {
    code: string
    saves: Saves
    seed: number
}

/** `end` is the add-on's last report. */
export type RobotAnswer = { tried: string[] } & ({ end: string } | { error: string })

/** Buffers and pictures are outside the heap that V8 limits, so they are counted as they are made. */
function limitBuffers(): void {
    const MEGABYTE = 2 ** 20
    let unchecked = 0
    globalThis.Uint8Array = new Proxy(Uint8Array, {
        construct(type, given: unknown[], heir) {
            const bytes = typeof given[0] === "number" ? given[0] : ((given[0] as { length?: number })?.length ?? 0)
            unchecked += bytes
            if (unchecked > MEGABYTE) {
                unchecked = 0
                const { heapUsed, arrayBuffers } = process.memoryUsage()
                if (heapUsed + arrayBuffers + bytes > LIMITS.playing.megabytes * MEGABYTE) {
                    throw new Error(`it took more than ${LIMITS.playing.megabytes} MB of memory`)
                }
            }
            return Reflect.construct(type, given, heir) as object
        }
    })
}

async function play({ code, saves, seed }: RobotGame): Promise<RobotAnswer> {
    const log: string[] = []
    const print = (line: string): void => void log.push(line)
    try {
        const simulator = await Simulator.start(code, { saves, seed, print, isWatched: true, mostSteps: LIMITS.steps })
        // Deaths and dialogs take time too.
        await advanceToEnd(simulator, 2000 * LIMITS.playSeconds)
        return { end: reportAtEnd(log, "the game"), tried: reportsOf("tried", log) }
    } catch (error) {
        return {
            error: (error as Error).message.replace("the game stopped with an error: ", ""),
            tried: reportsOf("tried", log)
        }
    }
}

limitBuffers()
process.on("message", (game: RobotGame) => void play(game).then(answer => process.send?.(answer)))
