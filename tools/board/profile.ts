// Adds up samples of where the processor was.
import { callsIn, functionAt, type CodeRange } from "./code-map.ts"
import type { Program } from "./program.ts"
import type { FrameFigures, Profile } from "./types.ts"

function count<Key>(counts: Map<Key, number>, key: Key): void {
    counts.set(key, (counts.get(key) ?? 0) + 1)
}

export class Profiler {
    private samples = 0
    private readonly self = new Map<CodeRange, number>()
    private readonly total = new Map<CodeRange, number>()
    private readonly runtime = new Map<string, number>()

    constructor(private readonly program: Program) {}

    add(trace: number[]): void {
        const { functions, symbols } = this.program
        const [pc] = trace
        const calls = callsIn(functions, trace)
        this.samples++
        if (calls.length > 0) count(this.self, calls[0])
        for (const call of new Set(calls)) count(this.total, call)
        const compiled = functionAt(functions, pc) ? "(compiled code)" : "(compiler's helpers)"
        count(this.runtime, functionAt(symbols, pc)?.name ?? compiled)
    }

    /** Shares the instructions of the frames that were sampled among the functions. */
    result(frames: FrameFigures[]): Profile {
        const instructions = frames.reduce((sum, frame) => sum + frame.instructions, 0)
        const share = (samples = 0): number => Math.round((samples * instructions) / this.samples / frames.length) || 0
        const functions = [...this.total].map(([range, total]) => {
            const { name, file = "", line = 0 } = range
            return { name, file, line, self: share(this.self.get(range)), total: share(total) }
        })
        const runtime = [...this.runtime].map(([name, samples]) => ({ name, self: share(samples) }))
        for (const list of [functions, runtime]) list.sort((a, b) => b.self - a.self)
        return { frames: frames.length, samples: this.samples, functions, runtime }
    }
}
