import { BUTTONS, type Button } from "../buttons.ts"
import { InputError } from "../errors.ts"
import { SCREEN_HEIGHT, SCREEN_WIDTH, type Frame } from "../screenshot.ts"
import { enter, newRuntime, type Picture, type Runtime, type RuntimeMessage } from "./runtime.ts"
import type { Saves } from "./saves.ts"
import { VirtualClock } from "./virtual-clock.ts"

export interface SimulatorOptions {
    saves?: Saves
    /** Seeds Math.random. */
    seed?: number
    /** Hears each line of the console at once. */
    print?: (line: string) => void
    /** It is an error for the program to loop with no pause, or to restart itself. */
    isWatched?: boolean
    /** The same for more steps than this in all: see World. */
    mostSteps?: number
}

/** A handheld would stand still for minutes. */
const MOST_STEPS_AT_ONCE = 100_000_000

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
    private shown?: Picture
    private failure?: string
    private unfinishedLine = ""
    private steps = 0
    /** The last time that the clock moved, and the steps until then. */
    private lastPause = { now: 0, steps: 0 }

    private constructor(
        code: string,
        private readonly options: SimulatorOptions
    ) {
        const { saves = {} } = options
        let { seed = 1 } = options
        this.saves = { ...saves }
        this.runtime = newRuntime(code, saves, {
            clock: this.clock,
            random: () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32,
            countSteps: steps => this.countSteps(steps),
            writeSerial: text => this.addToLog(text),
            playSound: instructions => void this.sounds.push(instructions),
            receive: message => this.receive(message)
        })
        // The runtime's own display colours every frame for a canvas, which takes a quarter of a game's time.
        this.runtime.board.screenState.showImage = picture => {
            this.shown = picture
            this.frames++
        }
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
        enter(this.runtime).setButton(BUTTONS[button], pressed)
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
        const pixels = this.shown?.data ?? new Uint8Array(SCREEN_WIDTH * SCREEN_HEIGHT)
        return { pixels: Uint8Array.from(pixels), palette: screenState.paletteToUint8Array() }
    }

    private fail(message: string): void {
        if (this.failure !== undefined) return
        this.failure = message
        this.runtime.kill()
    }

    private countSteps(steps: number): void {
        const { isWatched, mostSteps = Infinity } = this.options
        if (!isWatched || this.failure !== undefined) return
        if (this.clock.now !== this.lastPause.now) this.lastPause = { now: this.clock.now, steps: this.steps }
        this.steps += steps
        if (this.steps - this.lastPause.steps > MOST_STEPS_AT_ONCE) this.fail("it loops for ever, with no pause")
        else if (this.steps > mostSteps) this.fail(`it took more than ${mostSteps.toLocaleString("en")} steps`)
        if (this.failure !== undefined) throw new Error(this.failure)
    }

    private addToLog(text: string): void {
        const lines = (this.unfinishedLine + text).split("\n")
        this.unfinishedLine = lines.pop() ?? ""
        this.log.push(...lines)
        for (const line of lines) this.options.print?.(line)
    }

    private receive({ type, command, stateKey = "", stateValue, exceptionMessage }: RuntimeMessage): void {
        if (type === "debugger" && exceptionMessage) this.fail(exceptionMessage)
        if (command === "restart" && this.options.isWatched)
            this.fail("it restarted itself, as Arcade's own game over does")
        if (type !== "simulator" || command !== "setstate") return
        if (typeof stateValue === "string") this.saves[stateKey] = stateValue
        else delete this.saves[stateKey]
    }
}
