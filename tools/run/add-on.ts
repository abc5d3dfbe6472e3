// What the runners in tools/add-ons/ have in common: each reports one line when it is done, "end ..." or "end refused ...".
import { runOnBoard, type BoardOptions, type BoardRun } from "../board/board.ts"
import { InputError } from "../errors.ts"
import { compileForSimulator } from "../makecode/compile.ts"
import { configOf, withAddOn, type Project } from "../makecode/project.ts"
import { savesOf } from "../simulator/saves.ts"
import { Simulator, type SimulatorOptions } from "../simulator/simulator.ts"
import { END } from "./reports.ts"

/** The project with a runner, which `call` starts. */
export function withRunnerAddOn(project: Project, name: string, call: string): Project {
    return withAddOn(withAddOn(project, "report", ""), name, `;${call}`)
}

/** The frame in which the runner printed its last line. */
export function endFrame({ log }: BoardRun): number | undefined {
    return log.find(({ text }) => text.startsWith(END))?.frame
}

/** Starts a project in the simulator, with the settings that tell its runner what to do. */
export async function startWith(
    project: Project,
    settings: Record<string, string | Uint8Array>,
    options: SimulatorOptions = {}
): Promise<Simulator> {
    const saves = savesOf(settings, configOf(project).name)
    return Simulator.start(await compileForSimulator(project), { ...options, saves })
}

/** As `runOnBoard`, but a panic, a fault or a hang is an error. `print` is given the program's own lines in any case. */
export async function runUnharmed(
    project: Project,
    options: BoardOptions,
    print?: (line: string) => void
): Promise<BoardRun> {
    const run = await runOnBoard(project, options)
    const { board = "meowbit" } = options
    for (const { text } of run.log) print?.(text)
    if (run.ending.failed) throw new InputError(`the emulated ${board} stopped: ${run.ending.message}`)
    return run
}
