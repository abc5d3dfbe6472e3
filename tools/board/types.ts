// What a run on the emulated board takes and gives. Frame 0 is the blank screen that Arcade shows before main.ts runs.
import type { Button } from "../buttons.ts"
import type { Frame } from "../screenshot.ts"
import type { BoardName } from "./models.ts"

export interface Press {
    button: Button
    /** The first frame that sees the button down. */
    frame: number
    /** How many frames it is held for: 3 by default. */
    frames?: number
}

/** A press by the clock, as a finger makes it. As on a handheld, the game sees it late, and may miss it. */
export interface TimedPress {
    button: Button
    /** Milliseconds from power-on. */
    time: number
    /** How long it is held for: 90 by default. */
    milliseconds?: number
}

export interface ProfileOptions {
    /** The first frame to sample: 2 by default, since frames 0 and 1 hold the start-up. */
    from?: number
    /** The frame before which sampling stops. */
    to?: number
    /** Instructions between samples, about: 1,009 by default. */
    every?: number
}

export interface BoardOptions {
    /** The Meowbit by default. */
    board?: BoardName
    /** The most frames to run. */
    frames: number
    /** Stops at the end of the frame after the one that logs a line with this start. */
    stopAt?: string
    presses?: Press[]
    timedPresses?: TimedPress[]
    /** The settings flash as an earlier run left it. */
    saves?: Uint8Array
    /** Room for 4 KB of settings, as on an n3, in place of 16 KB. */
    smallSettings?: boolean
    /** Read-only settings that take neither settings flash nor heap. */
    hostSettings?: Record<string, Uint8Array | string>
    /** The frames to keep a picture of, besides the last. */
    capture?: number[]
    /** Frames between extra garbage collections, which are not counted. */
    collectEvery?: number
    /** Cuts the power after this many steps of the settings flash, from 1 to a whole run's `flashSteps`. */
    cutPowerAfter?: number
    /** Makes each byte written a step. That is harsher than a handheld, which writes a word at a time. */
    cutInsideWords?: boolean
    profile?: boolean | ProfileOptions
    /** Emulated time without a frame that counts as a hang: 5 by default. */
    hangSeconds?: number
    /** Stops QEMU, and rejects the run. */
    signal?: AbortSignal
}

/** What a `Board` takes each time that it goes on. The presses and the captures are added to the earlier ones. */
export type Stretch = Pick<BoardOptions, "frames" | "presses" | "capture">

export interface FrameFigures {
    /** Milliseconds from power-on to the end of the frame, with interrupts and the time that flash takes. */
    time: number
    /** Of the game, Arcade and the runtime: without sound, interrupts or the flash driver. */
    instructions: number
    /** Of the synthesizer and its driver. */
    soundInstructions: number
    /** Without those of `collectEvery`. */
    collections: number
    allocatedBytes: number
    /** After the latest collection; undefined before the first. */
    freeBytes: number | undefined
    largestBlock: number | undefined
}

export interface ConsoleLine {
    frame: number
    text: string
}

export type EndingKind = "frames" | "stopped" | "power-cut" | "reset" | "panic" | "fault" | "hang" | "unsupported"

export interface Ending {
    kind: EndingKind
    /** True for a panic, a fault, a hang, and a call that the board does not support. */
    failed: boolean
    /** A panic's number. */
    code?: number
    /** One line for the user, such as "panic 021 (out of memory) in grow (main.ts:3)". */
    message: string
    /** After a failure, the functions that were running, innermost first. */
    calls: string[]
}

/** Instructions are a frame's mean, estimated from the samples. */
export interface Profile {
    frames: number
    samples: number
    /** Static TypeScript functions by `self`: their own code and the runtime calls in it. `total` adds their callees. */
    functions: { name: string; file: string; line: number; self: number; total: number }[]
    /** The same instructions by where they ran: each C++ function, the compiler's helpers, and compiled code. */
    runtime: { name: string; self: number }[]
}

export interface BoardRun {
    ending: Ending
    log: ConsoleLine[]
    /** The runtime's own messages, and those of `control.dmesg`. */
    debugLog: string[]
    frames: FrameFigures[]
    /** By frame number. The last frame is among them. */
    captures: Map<number, Frame>
    /** The last frame, or a black one if there was none. */
    screen: Frame
    saves: Uint8Array
    /** Words (or bytes) written to the settings flash, plus pages erased. */
    flashSteps: number
    /** When each erase of a page began, in milliseconds from power-on. */
    erases: number[]
    /** In bytes, with interrupts on top of the deepest call. A handheld has 2,048. */
    deepestStack: number
    /** The least free heap after any collection; undefined if there was none. */
    leastFreeBytes: number | undefined
    profile?: Profile
}
