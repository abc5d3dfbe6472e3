import type { BoardRun, FrameFigures } from "../board/board.ts"

/** What a scene costs on the emulated Meowbit. Instructions are for one frame, and leave sound out. */
export interface Figures {
    median: number
    /** 99 frames of 100 take no more. */
    percentile99: number
    worst: number
    /** The mean for a frame. */
    sound: number
    /** Bytes of heap taken in the median frame. */
    allocated: number
    collections: number
    /** Bytes, after a collection. */
    leastFreeHeap: number | null
    framesPerSecond: number
    /** Milliseconds from one picture to the next, with interrupts and the time that flash takes. */
    longestFrame: number
}

/** The heading of each figure in a table. */
export const COLUMNS: Record<keyof Figures, string> = {
    median: "Median",
    percentile99: "99 of 100",
    worst: "Worst",
    sound: "Sound",
    allocated: "Bytes a frame",
    collections: "Collections",
    leastFreeHeap: "Least free heap",
    framesPerSecond: "Frames a second",
    longestFrame: "Longest frame, ms"
}

function percentile(values: number[], share: number): number {
    return [...values].sort((a, b) => a - b)[Math.ceil(share * values.length) - 1]
}

/** The figures of a run's frames from `first` up to `end`. */
export function figuresOf(run: BoardRun, first: number, end: number = run.frames.length): Figures {
    const frames = run.frames.slice(first, end)
    const sum = (of: (frame: FrameFigures) => number): number => frames.reduce((total, frame) => total + of(frame), 0)
    const instructions = frames.map(frame => frame.instructions)
    const milliseconds = frames[frames.length - 1].time - run.frames[first - 1].time
    const durations = frames.map((frame, index) => frame.time - run.frames[first + index - 1].time)
    const free = frames.flatMap(frame => frame.freeBytes ?? [])
    return {
        median: percentile(instructions, 0.5),
        percentile99: percentile(instructions, 0.99),
        worst: percentile(instructions, 1),
        sound: Math.round(sum(frame => frame.soundInstructions) / frames.length),
        allocated: percentile(
            frames.map(frame => frame.allocatedBytes),
            0.5
        ),
        collections: sum(frame => frame.collections),
        leastFreeHeap: free.length > 0 ? Math.min(...free) : null,
        framesPerSecond: Math.round((10_000 * frames.length) / milliseconds) / 10,
        longestFrame: Math.round(percentile(durations, 1))
    }
}
