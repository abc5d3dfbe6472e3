// Plays a maze game without a window, through tools/add-ons/runner.ts, in the simulator or on the emulated board.
import type { BoardName, BoardOptions, BoardRun } from "../board/board.ts"
import { idsOf, wordOf, type GameWord } from "../game-list.ts"
import { encodeMaze } from "../host/maze.ts"
import { readyForAddOns } from "../host/project.ts"
import { readProject, withAddOn, type Project } from "../makecode/project.ts"
import type { Frame } from "../screenshot.ts"
import type { Simulator } from "../simulator/simulator.ts"
import { advanceToEnd, END, runUnharmed, startWith, wordsAtEnd } from "./add-on.ts"
import { rulesVersion, type OwnMaze, type Recording, type Setup } from "./recording.ts"

/** The bits of the cartridge's options that change how a game looks. */
export const OPTIONS = { closeView: 1, textLook: 2, showTargets: 8 } as const

export interface GameRequest extends Setup {
    /** What to play instead, in this order, if the cartridge lacks `mode`. */
    fallbacks?: GameWord[]
    /** Seconds of play. READY, deaths and loading screens do not count. */
    seconds: number
    /** Who plays: the bot, recorded inputs, or nobody. */
    player?: "bot" | Recording["inputs"]
    options?: number
    project?: Project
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

const TICKS_PER_SECOND = 60
const LONGEST_RUN = 0xffff

function encodeInputs(inputs: Recording["inputs"]): Uint8Array {
    const words: number[] = []
    for (const [input, ticks] of inputs) {
        for (let left = ticks; left > 0; left -= LONGEST_RUN) words.push(input, Math.min(left, LONGEST_RUN))
    }
    return new Uint8Array(Uint16Array.from(words).buffer)
}

/** A game gets no more of a maze than its recording holds, or it might not replay. */
function encodeOwnMaze({ width, fourGhosts, tiles: hex }: OwnMaze): Uint8Array {
    const tiles = Buffer.from(hex, "hex")
    return encodeMaze({ width, height: tiles.length / width, level: 1, fourGhosts, tiles })
}

function settingsFor(request: GameRequest): Record<string, string | Uint8Array> {
    const { mode, fallbacks = [], level, seed, seconds, player, maze, options = 0 } = request
    const playTicks = Math.min(Math.round(seconds * TICKS_PER_SECOND), 0x3fffffff)
    const replays = Array.isArray(player)
    const fields = [level, seed, playTicks, +(player === "bot"), options, +!replays]
    return {
        run: new Uint8Array(Int32Array.from(fields).buffer),
        "run-mode": idsOf([mode, ...fallbacks]).join(),
        ...(maze && { "run-maze": encodeOwnMaze(maze) }),
        // One spare input keeps an empty recording from looking like none.
        ...(replays && { "run-inputs": encodeInputs(player.length > 0 ? player : [[0, 1]]) })
    }
}

/** The project as `run` compiles it. */
export function withRunner({ project = readProject(), mode, version }: GameRequest): Project {
    const oldRules = mode === "survival" && version === 1 ? "pocket.host.useFirstSurvivalRules()\n" : ""
    return withAddOn(readyForAddOns(project), "runner", `${oldRules}pocket.runner.run()`)
}

/** Enough even for a maze of one dot, where each tenth of a second of play brings four seconds between levels. */
function mostSeconds({ seconds }: GameRequest): number {
    return 60 * seconds + 120
}

/** The first `ticks` of some inputs. */
function cutShort(inputs: Recording["inputs"], ticks: number): Recording["inputs"] {
    const kept: Recording["inputs"] = []
    for (const [input, length] of inputs) {
        if (ticks > 0) kept.push([input, Math.min(length, ticks)])
        ticks -= length
    }
    return kept
}

function readLog(log: string[], request: GameRequest, frame: Frame): GameRun {
    const [name, outcome, ...figures] = wordsAtEnd(log, "the game")
    const mode = wordOf(name)
    const [playTicks, ticks, score, lives, level, dotsLeft] = figures.map(Number)
    const changes = log.filter(line => /^input \d+ \d+$/.test(line)).map(line => line.split(" ").slice(1).map(Number))
    const inputs = Array.isArray(request.player)
        ? cutShort(request.player, ticks)
        : changes.map(([from, input], i): [number, number] => [input, (changes[i + 1]?.[0] ?? ticks) - from])
    const seconds = Math.round((100 * playTicks) / TICKS_PER_SECOND) / 100
    const version = request.version ?? rulesVersion(mode)
    return {
        result: { outcome: outcome as GameResult["outcome"], seconds, score, lives, level, dotsLeft },
        recording: { mode, level: request.level, seed: request.seed, maze: request.maze, inputs, score, version },
        frame
    }
}

/** The game in the simulator, at its first frame. */
export function startInSimulator(request: GameRequest): Promise<Simulator> {
    return startWith(withRunner(request), settingsFor(request))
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
    const boardRun = await runUnharmed(withRunner(request), { board, frames, stopAt: END, hostSettings, ...more })
    const log = boardRun.log.map(({ text }) => text)
    return { ...readLog(log, request, boardRun.screen), boardRun }
}

/** A request to play a recording again. */
export function replayOf({ inputs, version = 1, ...setup }: Recording): GameRequest {
    const ticks = inputs.reduce((sum, [, length]) => sum + length, 0)
    return { ...setup, version, player: inputs, seconds: ticks / TICKS_PER_SECOND + 1 }
}
