// A recording holds all that a game is a function of: the rules, the mazes, the seed and the inputs. Uses nothing of Node's.
import { InputError } from "../errors.ts"
import { GAMES, MAZE_GAMES, type GameWord } from "../game-list.ts"
import { MOST_LEVELS, MOST_SIDE, isTile } from "../mazes/maze.ts"

export interface OwnMaze {
    width: number
    fourGhosts: boolean
    /** A byte for each tile, row by row, in hex. */
    tiles: string
}

/** What to play. */
export interface Setup {
    mode: GameWord
    level: number
    seed: number
    /** The levels, in place of the game's own. */
    mazes?: OwnMaze[]
    /** What the player calls the first of them. */
    name?: string
    /** The version of the game's rules. A new game gets the latest. */
    rules?: number
}

/** Each is an input of the engine's, and for how many ticks it holds. */
export type Inputs = [input: number, ticks: number][]

/** How a game ended. */
export interface Ending {
    score?: number
    /** A checksum of all that happened: see api/host/runs/trace.ts. */
    trace?: number
}

export interface Recording extends Setup, Ending {
    rules: number
    inputs: Inputs
    /** Some of it was played with the Slow option. */
    slow?: boolean
}

export const TICKS_PER_SECOND = 60
export const MOST_LEVEL = 9999
export const MOST_SEED = 0x1fffffff
/** The most that the engine's integers count. */
const MOST_TICKS = 0x3fffffff
/** The input word has four slots of three bits. */
const MOST_INPUT = 0xfff

export const OTHER_RULES =
    "it was played in a remix, or with other mazes or rules than this game has, so it would not play the same here"

/** Version 2 gave Survival its fruit and near misses. */
export function rulesVersion(mode: GameWord): number {
    return GAMES[mode].rulesVersion ?? 1
}

/** All that a recording holds of a maze, in the order that its checksum takes. */
export function bareMaze({ width, fourGhosts, tiles }: OwnMaze): OwnMaze {
    return { width, fourGhosts, tiles }
}

export function ticksOf(inputs: Inputs): number {
    return inputs.reduce((sum, [, ticks]) => sum + ticks, 0)
}

/** Adds ticks of one input to the end. */
export function extend(inputs: Inputs, input: number, ticks: number): void {
    const last = inputs[inputs.length - 1]
    if (last?.[0] === input) last[1] += ticks
    else if (ticks > 0) inputs.push([input, ticks])
}

/** The same inputs, of which none holds for more than `mostTicks`. */
export function inPiecesOf(mostTicks: number, inputs: Inputs): Inputs {
    const pieces: Inputs = []
    for (const [input, ticks] of inputs) {
        for (let left = ticks; left > 0; left -= mostTicks) pieces.push([input, Math.min(left, mostTicks)])
    }
    return pieces
}

/** Whether a replay went as its recording did. A recording of format 1 or 2 has only its score to go by. */
export function wentTheSame(recording: Ending, replay: Ending): boolean {
    return recording.trace === undefined ? recording.score === replay.score : recording.trace === replay.trace
}

function isWithin(value: unknown, least: number, most: number): boolean {
    return Number.isInteger(value) && (value as number) >= least && (value as number) <= most
}

function areInputs(inputs: unknown): boolean {
    const isPair = (pair: unknown): boolean =>
        Array.isArray(pair) && pair.length === 2 && isWithin(pair[0], 0, MOST_INPUT) && isWithin(pair[1], 0, MOST_TICKS)
    return Array.isArray(inputs) && inputs.every(isPair) && ticksOf(inputs) <= MOST_TICKS
}

function isMaze(maze: OwnMaze | null): boolean {
    if (typeof maze?.tiles !== "string" || !/^([0-9a-f]{2})+$/.test(maze.tiles)) return false
    const tiles = (maze.tiles.match(/../g) ?? []).map(digits => parseInt(digits, 16))
    return [maze.width, tiles.length / maze.width].every(side => isWithin(side, 1, MOST_SIDE)) && tiles.every(isTile)
}

/** Throws an InputError for a recording that came from outside, and holds what no game could have. */
export function checkRecording({ mode, rules, level, seed, mazes, name = "", inputs }: Recording): void {
    if (!MAZE_GAMES.includes(mode) || rules > rulesVersion(mode)) {
        throw new InputError(`version ${rules} of the rules of ${mode} needs a later Pocket Pac`)
    }
    const takesMazes = GAMES[mode].mazes !== "own"
    const areMazes = Array.isArray(mazes) && isWithin(mazes.length, 1, MOST_LEVELS) && mazes.every(isMaze)
    const faults = {
        [`"rules" must be a whole number from 1`]: !isWithin(rules, 1, Infinity),
        [`"level" must be from 1 to ${takesMazes ? MOST_LEVEL : 1}`]: !isWithin(level, 1, takesMazes ? MOST_LEVEL : 1),
        [`"seed" must be from 0 to ${MOST_SEED}`]: !isWithin(seed, 0, MOST_SEED),
        [`its mazes are not those of a game of ${mode}`]: mazes !== undefined && !(takesMazes && areMazes),
        [`"name" must be a text`]: typeof name !== "string",
        [`"inputs" must be pairs of whole numbers, of ${MOST_TICKS} ticks at most`]: !areInputs(inputs)
    }
    const fault = Object.keys(faults).find(words => faults[words])
    if (fault) throw new InputError(fault)
}
