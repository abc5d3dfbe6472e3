// What the command line, the page and tools/add-ons/player.ts say to each other. Uses nothing of Node's.
import type { MazeData } from "../mazes/maze.ts"

/** The ids of the games in the cartridge, by the word that --mode takes. */
export const MODE_NAMES = {
    classic: "Classic",
    arcade: "Arcade",
    rush: "Rush",
    survival: "Survival",
    paclife: "PacLife"
} as const

export type ModeName = (typeof MODE_NAMES)[keyof typeof MODE_NAMES]

/** The rules that any maze can be played under. */
export const MAZE_MODES: ModeName[] = ["Classic", "Arcade"]

export interface MazeFile {
    name: string
    text: string
}

/** What to start. With nothing set, that is whatever main.ts starts. A maze's format chooses its mode by default. */
export interface Launch {
    mode?: ModeName
    /** Where nobody chose `mode`: what to start if the cartridge lacks it. */
    fallback?: ModeName
    level?: number
    maze?: MazeFile
}

export interface Game {
    /** The project's name, which its saves belong to. */
    name: string
    code: string
    launch: Launch
}

/** Why there is no game. `source` is the line at fault, where the message names one. */
export interface Problem {
    message: string
    source?: string
}

/** What `play` tells its pages. An `id` names one build of one run of the command. */
export type News = { compiling: true } | { id: string; game: Game } | { id: string; problems: Problem[] }

/** New values of saved settings, in base64. Null removes one. */
export type SaveChanges = Record<string, string | null>

export interface MazeNote {
    line: number
    column: number
    message: string
}

export interface MazeReport {
    format: string
    errors: MazeNote[]
    warnings: MazeNote[]
}

/** A line that the add-on prints. */
export interface Answer {
    report?: MazeReport
    started?: ModeName
    missing?: string
}

const ANSWER_MARK = "web-player: "

export function parseAnswer(line: string): Answer | undefined {
    return line.startsWith(ANSWER_MARK) ? (JSON.parse(line.slice(ANSWER_MARK.length)) as Answer) : undefined
}

/** The settings that make the add-on start a game. */
export function launchSettings({ mode, fallback, level = 1, maze }: Launch): Record<string, string> {
    if (!mode) return {}
    return {
        "player-mode": mode,
        "player-level": String(level),
        ...(fallback && { "player-fallback": fallback }),
        ...(maze && { "player-maze": maze.text })
    }
}

/** The settings that make the add-on report on a maze, and start nothing. */
export function checkSettings(maze: MazeFile): Record<string, string> {
    return { "player-check": maze.text }
}

/** The rules for a level, or for a maze of this format, where nobody chose any. */
export function defaultRules(format?: string): { mode: ModeName; fallback: ModeName } {
    return format === "pacpac" ? { mode: "Arcade", fallback: "Classic" } : { mode: "Classic", fallback: "Arcade" }
}

export function describeMissing(mode: string): string {
    return `${mode} is not in this cartridge: main.ts does not add it`
}

export function withChanges(saves: Record<string, string>, changes: SaveChanges): Record<string, string> {
    const entries = Object.entries({ ...saves, ...changes })
    return Object.fromEntries(entries.filter((entry): entry is [string, string] => typeof entry[1] === "string"))
}

/** A maze as JSON can hold it, with its tiles in hex. */
export type Maze = Omit<MazeData, "tiles"> & { name: string; tiles: string }

export function hexOf(tiles: Iterable<number>): string {
    return Array.from(tiles, tile => tile.toString(16).padStart(2, "0")).join("")
}

export function tilesOf({ tiles }: Maze): number[] {
    return (tiles.match(/../g) ?? []).map(digits => parseInt(digits, 16))
}

/** A course of Rush, and a score that was made on it. */
export interface Challenge {
    course: number
    score: number
}
