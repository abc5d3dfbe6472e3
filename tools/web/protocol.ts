// What the command line, the page and tools/add-ons/player.ts say to each other. Uses nothing of Node's.
import { idsOf, LEVEL_GAMES, type ModeName } from "../game-list.ts"
import { decodeMaze, encodeMaze } from "../host/maze.ts"
import type { MazeData } from "../mazes/maze.ts"

export type { ModeName }

/** The rules that any maze with dots can be played under, at any level. */
export const LEVEL_RULES = idsOf(LEVEL_GAMES)

/** A maze as JSON can hold it, with its tiles in hex. */
export type Maze = Omit<MazeData, "tiles"> & { name: string; tiles: string }

export function hexOf(tiles: Iterable<number>): string {
    return Array.from(tiles, tile => tile.toString(16).padStart(2, "0")).join("")
}

function bytesOfHex(hex: string): Uint8Array {
    return Uint8Array.from(hex.match(/../g) ?? [], digits => parseInt(digits, 16))
}

export function tilesOf({ tiles }: Maze): Uint8Array {
    return bytesOfHex(tiles)
}

export function dataOf(maze: Maze): MazeData & { name: string } {
    return { ...maze, tiles: tilesOf(maze) }
}

export function mazeOf(data: MazeData, name: string): Maze {
    const { width, height, level, fourGhosts, secondStart, tiles } = data
    return {
        name,
        width,
        height,
        level,
        fourGhosts,
        tiles: hexOf(tiles),
        ...(secondStart !== undefined && { secondStart })
    }
}

/** A course of Rush, and a score that was made on it. */
export interface Challenge {
    course: number
    score: number
}

/** What to start. With nothing set, that is whatever main.ts starts. */
export interface Launch {
    mode?: ModeName
    /** Where nobody chose `mode`: what to start if the cartridge lacks it. */
    fallback?: ModeName
    level?: number
    maze?: Maze
    /** The name of the file that `maze` was read from, for the page's card. */
    file?: string
    /**
     * Opens `maze` in the editor. A slot is from 1 to 4, or 0 for none yet; `keep` asks for one at once. `isUnsaved` says
     * that it already has changes which are in no file, link or slot.
     */
    editor?: { slot: number; keep: boolean; isUnsaved: boolean }
    challenge?: Challenge
}

export interface Game {
    /** The project's name, which its saves belong to. */
    name: string
    code: string
    launch: Launch
    /** Without them the game takes no launch or order, and gives no answer. */
    hasAddOns: boolean
}

/** Files of a site that can be installed. */
export const SERVICE_WORKER = "service-worker.js"
export const MANIFEST = "manifest.webmanifest"
export const ICON_SIZES = [192, 512]
export const iconFile = (size: number): string => `icon-${size}.png`

/** Where a static site's source is: at an address that opens it in the editor, or in a project file of the site's. */
export type Remix = { address: string } | { file: string }

/** Why there is no game. `source` is the line at fault, where the message names one. */
export interface Problem {
    message: string
    source?: string
}

/** The same source and launch give the same `id`, in any `run` of the command. */
export type Build = { run: string; id: string } & ({ game: Game } | { problems: Problem[] })

/** What `play` tells its pages. */
export type News = { compiling: true } | Build

/** The maze in the cartridge's editor. */
export interface Drawing {
    maze: Maze
    slot: number
    isUnsaved: boolean
}

/** Whether the editor holds a file's or a link's maze just as it came. */
export function isUntouched({ slot, isUnsaved }: Drawing): boolean {
    return slot === 0 && !isUnsaved
}

/** What the cartridge is doing. */
export interface State {
    soundOn: boolean
    /** Its keyboard is on the screen. */
    isTyping: boolean
    /** It is where a player may start to type too soon: at a menu item that opens the keyboard, or on a game's results. */
    beforeKeyboard: "field" | "results" | ""
    /** The buttons choose and go back, rather than play. */
    isInMenu: boolean
    /** A game has begun, and is not over. */
    isUnderway: boolean
    hasScored: boolean
    /** The maze is on view, so the `pause` order works. */
    canPause: boolean
    /** Those of the game being played, if they are Classic's or Arcade's. */
    rules: ModeName | ""
    isWatchingLife: boolean
    drawing: Drawing | null
}

/** A pixel of the game's screen. */
export interface Point {
    x: number
    y: number
}

/** What a mouse or a finger does. A repeat is the second of a double click, and `scroll` counts lines downwards. */
export type PointerOrder =
    | { hover: Point }
    | { click: Point & { isFinger: boolean; isRepeat: boolean } }
    | { scroll: number }
    | { swipe: "up" | "left" | "down" | "right" }

/** What the hints call A and B. */
export type ButtonNames = readonly [a: string, b: string]

/** What the page asks of a running game. */
export type Order =
    { soundOn: boolean } | { key: string } | { pause: true } | { buttonNames: ButtonNames } | PointerOrder

/** A line that the add-on prints. */
export interface Answer {
    hasEditor?: boolean
    started?: ModeName
    missing?: string
    /** Why the editor did not open. */
    refused?: string
    state?: State
    /** A game of Rush has ended. */
    result?: Challenge
    /** It is about to read these settings again, so the page may bring them up to date. */
    rereads?: string[]
}

const ANSWER_MARK = "web-player: "

/** In an answer, each "maze" is the host's bytes in hex. */
function reviveMaze(key: string, value: unknown): unknown {
    if (key !== "maze" || typeof value !== "string") return value
    const maze = decodeMaze(bytesOfHex(value))
    return mazeOf(maze, maze.name)
}

export function parseAnswer(line: string): Answer | undefined {
    return line.startsWith(ANSWER_MARK) ? (JSON.parse(line.slice(ANSWER_MARK.length), reviveMaze) as Answer) : undefined
}

export type Settings = Record<string, string | Uint8Array>

/** The settings that make the add-on start a game, or the editor. */
export function launchSettings({ maze, ...launch }: Launch): Settings {
    return { "player-launch": JSON.stringify(launch), ...(maze && { "player-maze": encodeMaze(dataOf(maze)) }) }
}

/** The rules for a level, or for a maze of this format, where nobody chose any. */
export function defaultRules(format?: string): { mode: ModeName; fallback: ModeName } {
    return format === "pacpac" ? { mode: "Arcade", fallback: "Classic" } : { mode: "Classic", fallback: "Arcade" }
}

export function describeMissing(mode: string): string {
    return `${mode} is not in this cartridge: main.ts does not add it`
}
