// Plays a maze game without a window, through tools/add-ons/runner.ts, in the simulator or on the emulated board.
import type { BoardName, BoardOptions, BoardRun } from "../board/board.ts"
import { idsOf, wordOf, type GameWord } from "../game-list.ts"
import { readyForAddOns } from "../host/project.ts"
import { runSettings } from "../host/run.ts"
import { readProject, type Project } from "../makecode/project.ts"
import type { Frame } from "../screenshot.ts"
import type { Simulator } from "../simulator/simulator.ts"
import { runUnharmed, startWith, withRunnerAddOn } from "./add-on.ts"
import { rulesVersion, TICKS_PER_SECOND, ticksOf, type Inputs, type Recording, type Setup } from "./recording.ts"
import { advanceToEnd, END, isReport, MOST_START_SECONDS, reportAtEnd, reportsOf } from "./reports.ts"

/** The bits of the cartridge's options that change how a game looks. */
export const OPTIONS = { closeView: 1, textLook: 2, showTargets: 8 } as const

export interface GameRequest extends Setup {
    /** As in the recording that is replayed. */
    slow?: boolean
    /** What to play instead, in this order, if the cartridge lacks `mode`. */
    fallbacks?: GameWord[]
    /** Seconds of play. READY, deaths and loading screens do not count. */
    seconds: number
    /** Who plays: the bot, recorded inputs, or nobody. */
    player?: "bot" | Inputs
    options?: number
    /** The recording is to have a trace. */
    traces?: boolean
    project?: Project
    /** Given for a program that may do anything: it hears the program's console, and dialogs are answered. */
    print?: (line: string) => void
}

export interface GameResult {
    outcome: "playing" | "won" | "lost"
    seconds: number
    score: number
    lives: number
    level: number
    dotsLeft: number
}

export interface GameRun {
    result: GameResult
    recording: Recording
    frame: Frame
}

/** Stands for the version of the rules, where the game is not known yet. */
const LATEST_RULES = 0

function settingsFor(request: GameRequest): Record<string, string | Uint8Array> {
    const {
        mode,
        fallbacks = [],
        level,
        seed,
        seconds,
        player,
        mazes,
        options = 0,
        rules = LATEST_RULES,
        traces = false
    } = request
    const playTicks = Math.min(Math.round(seconds * TICKS_PER_SECOND), 0x3fffffff)
    const replays = Array.isArray(player)
    const fields = [level, seed, playTicks, +(player === "bot"), options, +!replays, rules, +traces]
    return {
        run: new Uint8Array(Int32Array.from(fields).buffer),
        "run-mode": idsOf([mode, ...fallbacks]).join(),
        ...(request.print && { "run-answers-dialogs": "1" }),
        ...runSettings(mazes, replays ? player : undefined)
    }
}

/** The project as `run` compiles it. */
export function withRunner({ project = readProject() }: { project?: Project }): Project {
    return withRunnerAddOn(readyForAddOns(project), "runner", "pocket.runner.run()")
}

/** Enough even for a maze of one dot, where each tenth of a second of play brings four seconds between levels. */
function mostSeconds({ seconds }: GameRequest): number {
    return 60 * seconds + MOST_START_SECONDS
}

/** The first `ticks` of some inputs. */
function cutShort(inputs: Inputs, ticks: number): Inputs {
    const kept: Inputs = []
    for (const [input, length] of inputs) {
        if (ticks > 0) kept.push([input, Math.min(length, ticks)])
        ticks -= length
    }
    return kept
}

function readLog(log: string[], request: GameRequest, frame: Frame): GameRun {
    const [name, outcome, ...figures] = reportAtEnd(log, "the game").split(" ")
    const mode = wordOf(name)
    const [playTicks, ticks, score, lives, level, dotsLeft, trace] = figures.map(Number)
    const changes = reportsOf("input", log).map(line => line.split(" ").map(Number))
    const inputs = Array.isArray(request.player)
        ? cutShort(request.player, ticks)
        : changes.map(([from, input], i): [number, number] => [input, (changes[i + 1]?.[0] ?? ticks) - from])
    const seconds = Math.round((100 * playTicks) / TICKS_PER_SECOND) / 100
    const { rules = rulesVersion(mode), seed, mazes, name: mazeName, slow, traces } = request
    return {
        result: { outcome: outcome as GameResult["outcome"], seconds, score, lives, level, dotsLeft },
        recording: {
            mode,
            rules,
            level: request.level,
            seed,
            mazes,
            name: mazeName,
            slow,
            inputs,
            score,
            ...(traces && { trace })
        },
        frame
    }
}

function ownLinesTo({ print }: GameRequest): (line: string) => void {
    return line => void (isReport(line) || print?.(line))
}

/** The game in the simulator, at its first frame. */
export function startInSimulator(request: GameRequest): Promise<Simulator> {
    return startWith(withRunner(request), settingsFor(request), { print: ownLinesTo(request), isWatched: true })
}

export async function playInSimulator(request: GameRequest): Promise<GameRun & { simulator: Simulator }> {
    const simulator = await startInSimulator(request)
    await advanceToEnd(simulator, 1000 * mostSeconds(request))
    await simulator.advance(100)
    return { ...readLog(simulator.log, request, simulator.frame()), simulator }
}

export async function playOnBoard(
    request: GameRequest,
    board: BoardName,
    more: Partial<BoardOptions> = {}
): Promise<GameRun & { boardRun: BoardRun }> {
    const frames = Math.min(Math.ceil(50 * mostSeconds(request)), 1_000_000)
    const hostSettings = settingsFor(request)
    const boardRun = await runUnharmed(
        withRunner(request),
        { board, frames, stopAt: END, hostSettings, ...more },
        ownLinesTo(request)
    )
    const log = boardRun.log.map(({ text }) => text)
    return { ...readLog(log, request, boardRun.screen), boardRun }
}

/** A request to play a recording again. */
export function replayOf({ inputs, ...setup }: Recording): GameRequest {
    return { ...setup, player: inputs, seconds: ticksOf(inputs) / TICKS_PER_SECOND + 1 }
}
