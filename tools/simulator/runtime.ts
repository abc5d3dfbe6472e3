// Loads the official simulator runtime into Node, with a virtual clock in place of the browser's.
import { compileFunction } from "node:vm"
import { readMakecodeFile } from "../makecode/pxt.ts"
import type { VirtualClock } from "./virtual-clock.ts"

/** The runtime's scripts, in the order that they need. */
export const RUNTIME_SCRIPTS = ["pxt-core/built/pxtsim.js", "pxt-arcade/built/sim.js"]

export interface RuntimeMessage {
    type: string
    command?: string
    stateKey?: string
    stateValue?: string | null
    exceptionMessage?: string
}

export interface Board {
    runOptions: unknown
    screenState: { onChange(): void; lastImage?: { data: Uint8Array }; paletteToUint8Array(): Uint8Array }
    setButton(id: number, pressed: boolean): void
    writeSerial(text: string): void
    updateStats(): void
}

export interface Runtime {
    board: Board
    globals: Record<string, unknown>
    errorHandler(error: Error): void
    run(done: () => void): void
    kill(): void
}

export interface Pxsim {
    Runtime: { new (message: unknown): Runtime; messagePosted(message: RuntimeMessage): void }
    Board: { new (): Board; prototype: Board }
    runtime: Runtime
    initCurrentRuntime(): void
    visuals: { GamePlayer: unknown }
    AudioContextManager: Record<string, unknown>
}

const GLOBALS =
    "window document navigator setTimeout clearTimeout setInterval clearInterval Date performance Math console"
let factory: ((...globals: unknown[]) => Pxsim) | undefined

const nothing = (): void => undefined

/** Stands where the on-screen joystick would be. */
class NoControls {
    draw = nothing
    buttonChanged = nothing
    dispose = nothing
    setCursorVisible = nothing
    indicateFocus = nothing
}

function seededMath(seed: number): Math {
    const math = Object.create(null, Object.getOwnPropertyDescriptors(Math)) as Math
    math.random = () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32
    return math
}

/** A fresh copy of the runtime. It shares nothing with other copies, so several can run side by side. */
export function loadRuntime(clock: VirtualClock, seed: number): Pxsim {
    // The globals are a function's parameters: looking them up through a vm context is several times slower.
    factory ??= compileFunction(
        `${RUNTIME_SCRIPTS.map(readMakecodeFile).join("\n;")}\n;return pxsim`,
        GLOBALS.split(" ")
    ) as (...globals: unknown[]) => Pxsim
    class VirtualDate extends Date {
        static override now = (): number => 1e12 + Math.floor(clock.now)
    }
    const pxsim = factory(
        { addEventListener: nothing, requestAnimationFrame: nothing },
        { addEventListener: nothing },
        undefined,
        clock.after,
        clock.cancel,
        clock.every,
        clock.cancel,
        VirtualDate,
        { now: () => clock.now },
        seededMath(seed),
        { log: nothing, debug: nothing, info: nothing, warn: nothing, error: nothing }
    )
    pxsim.visuals.GamePlayer = NoControls
    pxsim.Board.prototype.updateStats = nothing
    pxsim.initCurrentRuntime = () => void (pxsim.runtime.board = new pxsim.Board())
    return pxsim
}
