// Loads the official simulator runtime into Node, with a virtual clock in place of the browser's.
import { compileFunction } from "node:vm"
import { readMakecodeFile } from "../makecode/pxt.ts"
import type { Saves } from "./saves.ts"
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

/** A palette index for each pixel. */
export interface Picture {
    data: Uint8Array
}

export interface Board {
    runOptions: unknown
    screenState: { onChange(): void; showImage(picture: Picture): void; paletteToUint8Array(): Uint8Array }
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
    /** The program that is running. */
    runtime: Runtime
    settings: { _userClean(): void }
    initCurrentRuntime(): void
    visuals: { GamePlayer: unknown }
    AudioContextManager: Record<string, unknown>
    Keyboard: { isSystemKeyboardSupported(): boolean }
}

const nothing = (): void => undefined

/** Stands where the on-screen joystick would be. */
class NoControls {
    draw = nothing
    buttonChanged = nothing
    dispose = nothing
    setCursorVisible = nothing
    indicateFocus = nothing
}

/** What one program has to itself. */
export interface World {
    clock: VirtualClock
    random(): number
    /** The runtime asks for the time after every hundred steps of a program: each is a call, or a turn of a loop. */
    countSteps(steps: number): void
    writeSerial(text: string): void
    playSound(instructions: Uint8Array): void
    receive(message: RuntimeMessage): void
}

const worlds = new WeakMap<Runtime, World>()
let newest: World
/** All programs share one copy, as in the editor: V8 would take seconds to make each new copy as fast as the last. */
let pxsim: Pxsim | undefined

/** That of the program that is running. */
function world(): World {
    return (pxsim?.runtime && worlds.get(pxsim.runtime)) ?? newest
}

/** Makes the runtime work for this program, until it is told another. Gives the program's board. */
export function enter(runtime: Runtime): Board {
    if (pxsim) pxsim.runtime = runtime
    return runtime.board
}

function forThisProgram(callback: () => void): () => void {
    const runtime = pxsim?.runtime
    return () => {
        if (runtime) enter(runtime)
        callback()
    }
}

function loadScripts(): Pxsim {
    const cancel = (id: number): void => world().clock.cancel(id)
    const math = Object.create(Math) as Math
    math.random = () => world().random()
    const globals = {
        window: { addEventListener: nothing, requestAnimationFrame: nothing },
        document: { addEventListener: nothing },
        navigator: undefined,
        setTimeout: (callback: () => void, ms?: number) => world().clock.after(forThisProgram(callback), ms),
        setInterval: (callback: () => void, ms?: number) => world().clock.every(forThisProgram(callback), ms),
        clearTimeout: cancel,
        clearInterval: cancel,
        Date: class extends Date {
            static override now = (): number => {
                world().countSteps(100)
                return 1e12 + Math.floor(world().clock.now)
            }
        },
        performance: { now: () => world().clock.now },
        Math: math,
        console: { log: nothing, debug: nothing, info: nothing, warn: nothing, error: nothing }
    }
    // The globals are a function's parameters: looking them up through a vm context is several times slower.
    const source = `${RUNTIME_SCRIPTS.map(readMakecodeFile).join("\n;")}\n;return pxsim`
    const run = compileFunction(source, Object.keys(globals)) as (...values: unknown[]) => Pxsim
    return run(...Object.values(globals))
}

/**
 * V8 keeps an object with very many members as a hash table, which is slow to read. It gives a prototype a fixed
 * layout instead, the first time that it lists an heir's members. Nothing that a program can see changes.
 */
function fixLayout(object: object): void {
    for (const name in Object.create(object)) void name
}

function loadWithoutPage(): Pxsim {
    const loaded = loadScripts()
    // Every function of a game reads `pxsim.runtime`, on each call and each turn of a loop.
    fixLayout(loaded)
    loaded.visuals.GamePlayer = NoControls
    loaded.Board.prototype.updateStats = nothing
    loaded.initCurrentRuntime = () => void (loaded.runtime.board = new loaded.Board())
    // Taken at the source: the runtime's own messages are delayed, and lose the last lines before a panic.
    loaded.Board.prototype.writeSerial = text => world().writeSerial(text)
    loaded.Runtime.messagePosted = message => world().receive(message)
    // Text is then asked for on the screen, as on a handheld.
    loaded.Keyboard.isSystemKeyboardSupported = () => false
    const audio = loaded.AudioContextManager
    for (const name of Object.keys(audio)) {
        if (typeof audio[name] === "function") audio[name] = () => Promise.resolve()
    }
    audio.queuePlayInstructions = (_when: number, sound: { data: Uint8Array }) => world().playSound(sound.data)
    return loaded
}

/** A compiled program with these settings stored, ready to run. Several can run side by side. */
export function newRuntime(code: string, saves: Saves, itsWorld: World): Runtime {
    newest = itsWorld
    pxsim ??= loadWithoutPage()
    // The runtime names the new program as the running one only at the end of making it.
    Object.assign(pxsim, { runtime: undefined })
    const message = { type: "run", id: "headless", code, storedState: {} }
    const runtime = new pxsim.Runtime(message)
    worlds.set(runtime, itsWorld)
    // Of all that the board's own set-up does, only this works without a page.
    runtime.board.runOptions = message
    // The runtime counts the bytes of settings that all programs write. Cleaning an empty store starts it from 0.
    pxsim.settings._userClean()
    Object.assign(message.storedState, saves)
    return runtime
}
