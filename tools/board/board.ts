// The emulated handheld: a project's real Thumb code on pxt's real C++ runtime, under QEMU.
import { InputError } from "../errors.ts"
import type { Project } from "../makecode/project.ts"
import { checkFit, orderFor } from "./input.ts"
import { BOARD_NAMES, BOARDS, type BoardModel } from "./models.ts"
import { outputReader } from "./output.ts"
import { compileForBoard } from "./program.ts"
import { Qemu } from "./qemu.ts"
import { requireBoardTools } from "./toolchain.ts"
import type { BoardOptions, BoardRun, Press, Stretch } from "./types.ts"

export { panicMeaning } from "./endings.ts"
export { BOARD_NAMES, BOARDS, type BoardName } from "./models.ts"
export { hasBoardTools } from "./toolchain.ts"
export type * from "./types.ts"

/** A run that is made a stretch at a time, for a caller who looks at the screen before choosing the next presses. */
export class Board {
    private readonly model: BoardModel
    private frames = 0
    private presses: Press[] = []
    private capture: number[] = []
    private running?: { qemu: Qemu; read: (output: Buffer) => BoardRun }

    constructor(
        private readonly project: Project,
        private readonly options: Omit<BoardOptions, keyof Stretch> = {}
    ) {
        const { board = "meowbit" } = options
        if (!BOARD_NAMES.includes(board)) {
            throw new InputError(`there is no emulated ${board}: choose ${BOARD_NAMES.join(" or ")}`)
        }
        this.model = BOARDS[board]
    }

    /** Goes on until there have been `frames` since power-on, and gives the whole run so far. */
    async runTo({ frames, presses = [], capture = [] }: Stretch): Promise<BoardRun> {
        const soFar = { frames, presses: [...this.presses, ...presses], capture: [...this.capture, ...capture] }
        const options = { ...this.options, ...soFar }
        const order = orderFor(this.model, options, this.frames === 0)
        if (this.frames > 0 && !this.running) throw new InputError("the board is off, and its run cannot go on")
        const past = [frames - 1, ...presses.map(({ frame }) => frame), ...capture].find(at => at < this.frames)
        if (past !== undefined) throw new InputError(`frame ${past} has already been shown`)

        const { qemu, read } = this.running ?? (await this.start(options))
        Object.assign(this, soFar)
        this.running = undefined
        try {
            const run = read(await qemu.ask(order, options.signal))
            // A failure can leave the processor inside an interrupt, from where it cannot be powered on again.
            if (run.ending.failed) qemu.stop()
            else if (run.ending.kind === "frames") this.running = { qemu, read }
            else Qemu.keep(qemu)
            return run
        } catch (error) {
            qemu.stop()
            throw error
        }
    }

    /** Frees its QEMU, which otherwise waits until the process ends. */
    switchOff(): void {
        if (this.running) Qemu.keep(this.running.qemu)
        this.running = undefined
    }

    private async start(options: BoardOptions): Promise<NonNullable<Board["running"]>> {
        requireBoardTools()
        const program = await compileForBoard(this.project, this.model.chip)
        checkFit(program.flash, options)
        return { qemu: await Qemu.with(program.flash), read: outputReader(program, options) }
    }
}

/** Runs a project from power-on. A panic, a fault or a hang does not throw: it is the run's `ending`. */
export async function runOnBoard(project: Project, options: BoardOptions): Promise<BoardRun> {
    const board = new Board(project, options)
    const run = await board.runTo(options)
    board.switchOff()
    return run
}
