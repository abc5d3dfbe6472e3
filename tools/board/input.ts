// Lays out the board's memory: the program, the settings flash, then `Input` of layer/board.h.
import { BUTTONS, type Button } from "../buttons.ts"
import { InputError } from "../errors.ts"
import { CYCLES_PER_INSTRUCTION, type BoardModel } from "./models.ts"
import type { BoardOptions, Press, ProfileOptions, TimedPress } from "./types.ts"

const FLASH_END = 512 * 1024
const MEMORY_END = 4 * 1024 * 1024
const INPUT_WORDS = 23
const CYCLE_FRACTION_BITS = 10
const LARGEST = 2 ** 31 - 1
/** The store uses one half at a time. */
const SETTINGS_BYTES = { usual: 32 * 1024, small: 8 * 1024 }

export const DEFAULT_HANG_SECONDS = 5

function whole(name: string, value: number, least: number): number {
    if (Number.isInteger(value) && value >= least && value <= LARGEST) return value
    throw new InputError(`${name} must be a whole number from ${least} to ${LARGEST}, not ${value}`)
}

function words(values: number[]): Buffer {
    const bytes = Buffer.alloc(4 * values.length)
    values.forEach((value, index) => bytes.writeUInt32LE(value, 4 * index))
    return bytes
}

/** A press from one frame up to another, or from one millisecond up to another. */
interface Span {
    button: Button
    start: number
    length: number
}

function spanInFrames({ button, frame, frames = 3 }: Press): Span {
    return { button, start: whole("a press's frame", frame, 0), length: whole("a press's length", frames, 1) }
}

function spanInTime({ button, time, milliseconds = 90 }: TimedPress): Span {
    return { button, start: whole("a press's time", time, 0), length: whole("a press's length", milliseconds, 1) }
}

/** Pairs of a moment and the buttons held from then on. Presses of one button that overlap or touch become one. */
function buttonChanges(spans: Span[]): number[] {
    const edges = spans.flatMap(({ button, start, length }) => {
        if (!Object.hasOwn(BUTTONS, button)) throw new InputError(`there is no button called ${button}`)
        return [
            { moment: start, id: BUTTONS[button], step: 1 },
            { moment: start + length, id: BUTTONS[button], step: -1 }
        ]
    })
    const pressesOf: number[] = []
    const heldFrom = new Map<number, number>()
    let held = 0
    for (const { moment, id, step } of edges.sort((a, b) => a.moment - b.moment)) {
        pressesOf[id] = (pressesOf[id] ?? 0) + step
        held = pressesOf[id] > 0 ? held | (1 << id) : held & ~(1 << id)
        heldFrom.set(moment, held)
    }
    return [...heldFrom].flat()
}

/** The profile's options with their defaults, or undefined if none is wanted. */
export function samplingOf({ profile }: Pick<BoardOptions, "profile">): Required<ProfileOptions> | undefined {
    if (!profile) return undefined
    // A prime, so that the samples do not keep step with a loop.
    const { from = 2, to = LARGEST, every = 1009 } = profile === true ? {} : profile
    return {
        from: whole("profile.from", from, 0),
        to: whole("profile.to", to, from),
        every: whole("profile.every", every, 100)
    }
}

function settingsFlash({ saves, smallSettings }: BoardOptions): Uint8Array {
    const bytes = smallSettings ? SETTINGS_BYTES.small : SETTINGS_BYTES.usual
    if (saves && saves.length !== bytes) {
        throw new InputError(`the saves are ${saves.length} bytes long, but this board's settings flash has ${bytes}`)
    }
    return saves ?? Buffer.alloc(bytes, 0xff)
}

function inputOf(model: BoardModel, options: BoardOptions, settingsBytes: number): Buffer {
    const { stopAt, collectEvery, cutPowerAfter, hangSeconds = DEFAULT_HANG_SECONDS } = options
    const pieces: Uint8Array[] = []
    let end = FLASH_END + 4 * INPUT_WORDS
    /** Puts data after the structure, on a word and with a zero after it, and gives its address. */
    const place = (...parts: Uint8Array[]): number => {
        const address = end
        const length = parts.reduce((sum, part) => sum + part.length, 0)
        const padding = Buffer.alloc(4 - (length % 4))
        pieces.push(...parts, padding)
        end += length + padding.length
        return address
    }
    const list = (values: number[], wordsEach: number): number[] => [values.length / wordsEach, place(words(values))]

    // These come first, so that they stay in place under a game that goes on with more presses.
    const hostSettings = Object.entries(options.hostSettings ?? {}).flatMap(([name, value]) => {
        const bytes = typeof value === "string" ? Buffer.from(value) : value
        return [place(Buffer.from(name)), place(words([0, bytes.length]), bytes)]
    })
    const captures = [...new Set(options.capture)].map(frame => whole("a frame to capture", frame, 0))
    captures.sort((a, b) => a - b)
    const sampling = samplingOf(options) ?? { every: 0, from: 0, to: 0 }
    const structure = words([
        model.heapBytes,
        model.ramBytes,
        model.megahertz,
        Math.round(CYCLES_PER_INSTRUCTION * 2 ** CYCLE_FRACTION_BITS),
        settingsBytes,
        whole("frames", options.frames, 1),
        whole("hangSeconds, in milliseconds,", Math.round(hangSeconds * 1000), 1),
        collectEvery === undefined ? 0 : whole("collectEvery", collectEvery, 1),
        cutPowerAfter === undefined ? 0 : whole("cutPowerAfter", cutPowerAfter, 1),
        options.cutInsideWords ? 1 : 4,
        ...[sampling.every, sampling.from, sampling.to],
        ...(stopAt === undefined ? [0, 0] : [Buffer.byteLength(stopAt), place(Buffer.from(stopAt))]),
        ...list(buttonChanges((options.presses ?? []).map(spanInFrames)), 2),
        ...list(buttonChanges((options.timedPresses ?? []).map(spanInTime)), 2),
        ...list(captures, 1),
        ...list(hostSettings, 2)
    ])
    if (end > MEMORY_END) {
        const [needed, room] = [end - FLASH_END, MEMORY_END - FLASH_END]
        throw new InputError(`the host settings and presses take ${needed} bytes, and the board has room for ${room}`)
    }
    return Buffer.concat([structure, ...pieces])
}

/** The whole flash, erased where the program ends. */
export function flashWith(program: Buffer): Buffer {
    return Buffer.concat([program, Buffer.alloc(FLASH_END - program.length, 0xff)])
}

export function checkFit(program: Buffer, options: BoardOptions): void {
    const over = program.length + settingsFlash(options).length - FLASH_END
    if (over > 0) throw new InputError(`the program is ${over} bytes too big for the emulated board`)
}

/** Checks the options, and gives an `Order` of layer/board.h with its bytes. To go on, the settings stay as they are. */
export function orderFor(model: BoardModel, options: BoardOptions, powerOn: boolean): Buffer {
    const settings = settingsFlash(options)
    const input = inputOf(model, options, settings.length)
    const bytes = powerOn ? Buffer.concat([settings, input]) : input
    return Buffer.concat([words([+powerOn, FLASH_END + input.length - bytes.length, bytes.length]), bytes])
}
