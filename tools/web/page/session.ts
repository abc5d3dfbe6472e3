// One run of a compiled game, on a copy of the official runtime that it shares with no other.
import { BUTTONS, type Button } from "../../buttons.ts"
import type { Board, Pxsim, Runtime, RuntimeMessage } from "../../simulator/runtime.ts"
import { savesOf, storedKey, type Saves } from "../../simulator/saves.ts"
import type { Order, Settings } from "../protocol.ts"
import { Speaker } from "./speaker.ts"

type Timer = (action: () => void, ms?: number) => number

/** Defined by runtime.js, which tools/web/site.ts writes. */
declare function loadMakeCodeRuntime(window: object, setTimeout: Timer, setInterval: Timer, console: object): Pxsim

/** The runtime's picture: a 32-bit RGBA number for each pixel. */
export interface Picture {
    width: number
    height: number
    screen: Uint32Array
}

export interface Listener {
    draw?(picture: Picture): void
    print?(line: string): void
    save?(key: string, value: string | null): void
    reset?(): void
    fail(message: string): void
}

/** The setting in which the add-on finds its orders. */
const ORDERS = "player-orders"

const nothing = (): void => undefined

/** The runtime removes, counts and saves only the settings that it can list, so it can do no more than read these. */
function withUnlisted(saves: Saves, settings: Settings): Saves {
    const state = { ...saves }
    for (const [name, value] of Object.entries(settings)) {
        const key = storedKey(name)
        const get = (): string => savesOf({ [name]: typeof value === "function" ? value() : value })[key]
        Object.defineProperty(state, key, { get })
    }
    return state
}

export class Session {
    private readonly runtime: Runtime
    private readonly ending = new AbortController()
    private readonly storedState: Saves
    private readonly orders: Order[] = []
    private frozen = false
    /** Timers that fell due while the game could not run. */
    private readonly overdue: (() => void)[] = []

    /** The game can read `settings`, which take none of the room for saves and are never saved. */
    constructor(
        code: string,
        saves: Saves,
        settings: Settings,
        private readonly listener: Listener,
        private readonly speaker = new Speaker(false)
    ) {
        // The runtime expects a frame of its own in the editor. This window hears nothing, and has no parent to tell.
        const ownWindow = {
            addEventListener: nothing,
            requestAnimationFrame: nothing,
            AudioContext: speaker.contextClass
        }
        // It would also repeat each line that the game prints.
        const pxsim = loadMakeCodeRuntime(ownWindow, this.after, this.every, { ...console, log: nothing })
        pxsim.visuals.GamePlayer = class {
            buttonChanged = nothing
        }
        pxsim.Board.prototype.updateStats = nothing
        pxsim.initCurrentRuntime = () => void (pxsim.runtime.board = new pxsim.Board())
        pxsim.Runtime.messagePosted = message => this.receive(message)
        speaker.connect(pxsim)

        // A phone has no second controller, unless a gamepad is connected when the game starts.
        if (matchMedia("(pointer: coarse)").matches && !navigator.getGamepads?.().some(pad => pad)) {
            settings = { ...settings, "player-touch": "1" }
        }
        this.storedState = withUnlisted(saves, settings)
        Object.defineProperty(this.storedState, storedKey(ORDERS), { get: () => this.takeOrders() })
        const message = { type: "run", id: "player", code, storedState: this.storedState }
        this.runtime = new pxsim.Runtime(message)
        this.runtime.board.runOptions = message
        this.listenTo(this.runtime.board)
        this.runtime.errorHandler = error => this.fail(error.message)
        document.addEventListener("visibilitychange", () => this.catchUp(), { signal: this.ending.signal })
        // Later, so that the listener never hears of a session that its owner does not hold yet.
        this.after(() => this.runtime.run(nothing))
    }

    hold(button: Button, pressed: boolean): void {
        if (!this.stopped) this.runtime.board.setButton(BUTTONS[button], pressed)
    }

    order(order: Order): void {
        this.orders.push(order)
    }

    /** Changes saved settings under the running game. */
    replaceSaves(saves: Saves): void {
        Object.assign(this.storedState, saves)
    }

    /** No time passes in a frozen game. */
    freeze(frozen: boolean): void {
        this.frozen = frozen
        this.catchUp()
    }

    stop(): void {
        if (this.stopped) return
        this.ending.abort()
        this.runtime.kill()
        this.speaker.close()
    }

    private get stopped(): boolean {
        return this.ending.signal.aborted
    }

    private takeOrders(): string {
        return savesOf({ [ORDERS]: JSON.stringify(this.orders.splice(0)) })[storedKey(ORDERS)]
    }

    private catchUp(): void {
        for (const action of this.overdue.splice(0)) this.after(action)
    }

    /** The game waits while its page is out of sight, so that no life is lost there. */
    private readonly after: Timer = (action, ms) =>
        window.setTimeout(() => {
            if (this.stopped) return
            if (document.hidden || this.frozen) this.overdue.push(action)
            else action()
        }, ms)

    private readonly every: Timer = (action, ms) => {
        const timer = window.setInterval(() => (this.stopped ? clearInterval(timer) : action()), ms)
        return timer
    }

    private listenTo(board: Board): void {
        board.screenState.onChange = () => this.listener.draw?.(board.screenState as unknown as Picture)
        let unfinished = ""
        board.writeSerial = text => {
            const lines = (unfinished + text).split("\n")
            unfinished = lines.pop() ?? ""
            for (const line of lines) this.listener.print?.(line)
        }
    }

    private receive({ type, command, stateKey = "", stateValue, exceptionMessage }: RuntimeMessage): void {
        if (this.stopped) return
        if (type === "debugger" && exceptionMessage) this.fail(exceptionMessage)
        else if (command === "setstate") this.listener.save?.(stateKey, stateValue ?? null)
        else if (command === "restart") this.listener.reset?.()
    }

    private fail(message: string): void {
        if (this.stopped) return
        this.stop()
        this.listener.fail(message)
    }
}
