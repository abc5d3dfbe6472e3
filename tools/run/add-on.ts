// What the runners in tools/add-ons/ have in common: each prints one line when it is done, "end ..." or "end refused ...".
import { runOnBoard, type BoardOptions, type BoardRun } from "../board/board.ts"
import { InputError } from "../errors.ts"
import { compileForSimulator } from "../makecode/compile.ts"
import { configOf, type Project } from "../makecode/project.ts"
import { savesOf } from "../simulator/saves.ts"
import { Simulator } from "../simulator/simulator.ts"

export const END = "end "
const REFUSED = "end refused "

/** The words of the runner's last line, after "end". `what` names the game if there is none. */
export function wordsAtEnd(log: string[], what: string): string[] {
    const refusal = log.find(line => line.startsWith(REFUSED))
    if (refusal) throw new InputError(refusal.slice(REFUSED.length))
    const line = log.find(text => text.startsWith(END))
    if (!line) throw new InputError(`${what} stopped before its end: does main.ts wait or loop for ever?`)
    return line.split(" ").slice(1)
}

/** The frame in which the runner printed its last line. */
export function endFrame({ log }: BoardRun): number | undefined {
    return log.find(({ text }) => text.startsWith(END))?.frame
}

/** Starts a project in the simulator, with the settings that tell its runner what to do. */
export async function startWith(project: Project, settings: Record<string, string | Uint8Array>): Promise<Simulator> {
    return Simulator.start(await compileForSimulator(project), { saves: savesOf(settings, configOf(project).name) })
}

export async function advanceToEnd(simulator: Simulator, mostMs: number): Promise<void> {
    let read = 0
    await simulator.advance(mostMs, () => {
        while (read < simulator.log.length) if (simulator.log[read++].startsWith(END)) return true
        return false
    })
}

/** As `runOnBoard`, but a panic, a fault or a hang is an error. */
export async function runUnharmed(project: Project, options: BoardOptions): Promise<BoardRun> {
    const run = await runOnBoard(project, options)
    const { board = "meowbit" } = options
    if (run.ending.failed) throw new InputError(`the emulated ${board} stopped: ${run.ending.message}`)
    return run
}
