// Runs PacLife without a window, through tools/add-ons/paclife-runner.ts, in the simulator or on the emulated board.
import type { BoardName, BoardOptions, BoardRun } from "../board/board.ts"
import { InputError } from "../errors.ts"
import { readyForAddOns } from "../host/project.ts"
import { readProject, type Project } from "../makecode/project.ts"
import type { Frame } from "../screenshot.ts"
import { runUnharmed, startWith, withRunnerAddOn } from "./add-on.ts"
import { advanceToEnd, END, reportAtEnd } from "./reports.ts"

/** Both are in the order of their enums in games/paclife/settings.ts. */
export const PRESETS = ["original", "xpac", "storm"] as const
export const SETTINGS = [
    ...["initialPacs", "whirls", "greenLevel", "birthStrength", "spawnLevel", "birthSpawns"],
    ...["foodDepositGap", "foodMaxStrength", "megaLevel", "maxEntities", "wrapEdges"]
] as const

export type Preset = (typeof PRESETS)[number]

export interface PacLifeRequest {
    preset: Preset
    seed: number
    /** Seconds of the world's own time, at 30 steps each. */
    seconds: number
    board?: BoardName
    /** Settings that differ from the preset's. */
    changes?: Partial<Record<(typeof SETTINGS)[number], number>>
    /** Turns on the blue cloud and the numbers. */
    displays?: boolean
    project?: Project
}

export interface PacLifeResult {
    /** "lost" once everyone has died. */
    outcome: "playing" | "lost"
    seconds: number
    /** The mean and the peak leave out the first 60 seconds of a run that is longer. */
    population: { now: number; mean: number; peak: number }
    frame: Frame
}

const STEPS_PER_SECOND = 30

function stepsOf({ seconds }: PacLifeRequest): number {
    return Math.min(Math.max(1, Math.round(seconds * STEPS_PER_SECOND)), 0x3fffffff)
}

/** The project that runs a request, and the settings that tell it what to run. */
export function prepare(request: PacLifeRequest): { project: Project; settings: Record<string, Uint8Array> } {
    const { preset, seed, changes = {}, displays = false, project = readProject() } = request
    if (!PRESETS.includes(preset)) throw new InputError(`there is no preset ${preset}: choose ${PRESETS.join(", ")}`)
    const pairs = SETTINGS.flatMap((name, index) => (changes[name] === undefined ? [] : [index, changes[name]]))
    const fields = [PRESETS.indexOf(preset), seed, stepsOf(request), +displays, ...pairs]
    return {
        project: withRunnerAddOn(readyForAddOns(project), "paclife-runner", "pocket.lifeRunner.run()"),
        settings: { run: new Uint8Array(Int32Array.from(fields).buffer) }
    }
}

/** The runner's last line. `capacity` is the most pacs that there was room for. */
function readEnd(log: string[], frame: Frame): { result: PacLifeResult; capacity: number } {
    const [steps, now, mean, peak, capacity] = reportAtEnd(log, "PacLife").split(" ").map(Number)
    const seconds = Math.round((100 * steps) / STEPS_PER_SECOND) / 100
    return {
        result: { outcome: now > 0 ? "playing" : "lost", seconds, population: { now, mean, peak }, frame },
        capacity
    }
}

async function inSimulator(request: PacLifeRequest): Promise<PacLifeResult> {
    const { project, settings } = prepare(request)
    const simulator = await startWith(project, settings)
    await advanceToEnd(simulator, 2000 * request.seconds + 10_000)
    // The frame that holds the last step has yet to reach the screen.
    await simulator.advance(20)
    return readEnd(simulator.log, simulator.frame()).result
}

export async function pacLifeOnBoard(
    request: PacLifeRequest,
    more: Partial<BoardOptions> = {}
): Promise<{ result: PacLifeResult; capacity: number; boardRun: BoardRun }> {
    const { board = "meowbit" } = request
    const { project, settings } = prepare(request)
    const frames = Math.min(2 * stepsOf(request) + 500, 1_000_000)
    const boardRun = await runUnharmed(project, { board, frames, stopAt: END, hostSettings: settings, ...more })
    const log = boardRun.log.map(({ text }) => text)
    return { ...readEnd(log, boardRun.screen), boardRun }
}

export async function runPacLife(request: PacLifeRequest): Promise<PacLifeResult> {
    return request.board ? (await pacLifeOnBoard(request)).result : inSimulator(request)
}
