import { BUTTONS, type Button } from "../buttons.ts"
import { InputError } from "../errors.ts"
import { SCREEN_HEIGHT, SCREEN_WIDTH, type Frame } from "../screenshot.ts"
import { loadRuntime, type Pxsim, type Runtime, type RuntimeMessage } from "./runtime.ts"
import type { Saves } from "./saves.ts"
import { VirtualClock } from "./virtual-clock.ts"

export interface SimulatorOptions {
    saves?: Saves
    /** Seeds Math.random. */
    seed?: number
}

/** A compiled project running on the official runtime, without a window. */
export class Simulator {
    /** The lines written to the console. */
    readonly log: string[] = []
    /** The instructions of each sound played. */
    readonly sounds: Uint8Array[] = []
    readonly saves: Saves
    frames = 0
    private readonly clock = new VirtualClock()
    private readonly runtime: Runtime
    private failure?: string

    private constructor(code: string, { saves = {}, seed = 1 }: SimulatorOptions) {
        this.saves = { ...saves }
        const pxsim = loadRuntime(this.clock, seed)
        this.captureOutput(pxsim)
        const message = { type: "run", id: "headless", code, storedState: { ...saves } }
        this.runtime = new pxsim.Runtime(message)
        // Of all that the board's own set-up does, only this works without a page.
        this.runtime.board.runOptions = message
        this.runtime.board.screenState.onChange = () => void this.frames++
        this.runtime.errorHandler = error => this.fail(error.message)
        this.runtime.run(() => undefined)
    }

    /** Starts the program, and runs it until it first waits. */
    static async start(code: string, options: SimulatorOptions = {}): Promise<Simulator> {
        const simulator = new Simulator(code, options)
        await simulator.advance(0)
        return simulator
    }

    /** Milliseconds of virtual time since the start. */
    get now(): number {
        return this.clock.now
    }

    /** Runs for `ms` of virtual time, or until `done`. Throws if the program fails. */
    async advance(ms: number, done: () => boolean = () => false): Promise<void> {
        await this.clock.advance(ms, () => this.failure !== undefined || done())
        if (this.failure !== undefined) throw new InputError(`the game stopped with an error: ${this.failure}`)
    }

    hold(button: Button, pressed = true): void {
        this.runtime.board.setButton(BUTTONS[button], pressed)
    }

    /** Holds a button for `ms`, lets go, and leaves the game a moment to answer. */
    async press(button: Button, ms = 60): Promise<void> {
        this.hold(button)
        await this.advance(ms)
        this.hold(button, false)
        await this.advance(60)
    }

    frame(): Frame {
        const { screenState } = this.runtime.board
        const pixels = screenState.lastImage?.data ?? new Uint8Array(SCREEN_WIDTH * SCREEN_HEIGHT)
        return { pixels: Uint8Array.from(pixels), palette: screenState.paletteToUint8Array() }
    }

    private fail(message: string): void {
        if (this.failure !== undefined) return
        this.failure = message
        this.runtime.kill()
    }

    private captureOutput(pxsim: Pxsim): void {
        let unfinished = ""
        // Taken at the source: the runtime's own messages are delayed, and lose the last lines before a panic.
        pxsim.Board.prototype.writeSerial = text => {
            const lines = (unfinished + text).split("\n")
            unfinished = lines.pop() ?? ""
            this.log.push(...lines)
        }
        pxsim.Runtime.messagePosted = message => this.receive(message)
        const audio = pxsim.AudioContextManager
        for (const name of Object.keys(audio)) {
            if (typeof audio[name] === "function") audio[name] = () => Promise.resolve()
        }
        audio.queuePlayInstructions = (_when: number, sound: { data: Uint8Array }) => void this.sounds.push(sound.data)
    }

    private receive({ type, command, stateKey = "", stateValue, exceptionMessage }: RuntimeMessage): void {
        if (type === "debugger" && exceptionMessage) this.fail(exceptionMessage)
        if (type !== "simulator" || command !== "setstate") return
        if (typeof stateValue === "string") this.saves[stateKey] = stateValue
        else delete this.saves[stateKey]
    }
}
