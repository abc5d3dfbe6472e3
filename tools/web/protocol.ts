// What the command line, the page and tools/add-ons/player.ts say to each other. Uses nothing of Node's.
import { bytesToHex, hexToBytes } from "@noble/hashes/utils.js"
import { GAMES, idsOf, LEVEL_GAMES, type ModeName } from "../game-list.ts"
import { encodeMaze, joinWithLengths } from "../host/maze.ts"
import { runSettings } from "../host/run.ts"
import type { MazeData } from "../mazes/maze.ts"
import { rulesVersion, TICKS_PER_SECOND, ticksOf, type Inputs, type OwnMaze, type Setup } from "../run/recording.ts"

export type { ModeName }

/** The rules that any maze with dots can be played under, at any level. */
export const LEVEL_RULES = idsOf(LEVEL_GAMES)

/** A maze as JSON can hold it, with its tiles in hex. */
export type Maze = Omit<MazeData, "tiles"> & { name: string; tiles: string }

export function hexOf(tiles: Iterable<number>): string {
    return bytesToHex(Uint8Array.from(tiles))
}

export function tilesOf({ tiles }: Maze): Uint8Array {
    return hexToBytes(tiles)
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
    /** The levels, in place of the game's own. */
    mazes?: Maze[]
    /** The name of the file that they were read from, for the page's card. */
    file?: string
    byComputer?: boolean
    /** It tries the maze that is being drawn. */
    isTrial?: boolean
    /** Gives the mazes that the game's own My mazes menu lists, whenever it asks. */
    myMazes?: () => Maze[]
    challenge?: Challenge
    /** It is played through unseen, and is then ready for a RunOrder. With no inputs, the computer plays it. */
    run?: Setup & { inputs?: Inputs; mostPlayTicks?: number }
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

/** The ways from a static site to its source. */
export interface Remix {
    /** The project, as a file of the site's. */
    file: string
    /** Opens the project's repository in the editor, if it has one. */
    address?: string
    /** The site's page for teachers, if the project has lessons. */
    teachersPage?: string
}

/** Why there is no game. `source` is the line at fault, where the message names one. */
export interface Problem {
    message: string
    source?: string
}

/** The same source and launch give the same `id`, in any `run` of the command. */
export type Build = { run: string; id: string } & ({ game: Game } | { problems: Problem[] })

/** What `play` tells its pages. */
export type News = { compiling: true } | Build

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
    isWatchingLife: boolean
    /** The project's own blocks take part in its games, so it has no runs. */
    isRemix: boolean
    watching: Watching | null
}

/** A run is being watched. */
export interface Watching {
    playTicks: number
    /** It is paused, or at its end. */
    isStill: boolean
    /** The viewer has taken over. */
    isPractice: boolean
    speed: number
    /** Whether its ghosts have targets, and whether they are shown. */
    hasTargets: boolean
    showsTargets: boolean
}

/** A piece of a game, and where it has led. */
export interface Progress {
    /** An input, the ticks for which it held, the next input, and so on. */
    inputs: number[]
    trace: number
    score: number
    playTicks: number
    slow: boolean
    isWon: boolean
}

/** What the page hears of a game that the player steers. */
export interface GameNews {
    begins?: { id: string; level: number; seed: number; isRace: boolean; mazes: (OwnMaze & { name: string })[] }
    /** A random maze has been made for the next level. */
    drawn?: OwnMaze
    progress?: Progress
    isOver?: boolean
    /** It has turned out to be a remix's. */
    isDropped?: boolean
}

/** What to do with the run that was launched. `seek` is in ticks of play, and `best` is the player's score on its course. */
export type RunOrder =
    | { watch: true }
    | { race: true; best?: number }
    | { hold: boolean }
    | { seek: number }
    | { speed: number }
    | { targets: boolean }
    | { takeOver: true }
    | { stop: true }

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
    | { soundOn: boolean }
    | { key: string }
    | { pause: true }
    | { buttonNames: ButtonNames }
    | { run: RunOrder }
    | PointerOrder

/** A line that the add-on prints. */
export interface Answer {
    /** The player has chosen Maze editor on the title menu. */
    opensEditor?: boolean
    started?: ModeName
    missing?: string
    state?: State
    game?: GameNews
    /** The launch's run has been played through, unless the game is a remix or one of the run's mazes is faulty. */
    played?: Progress | { refusal: "remix" | "maze" }
    /** It is about to read these settings again, so the page may bring them up to date. */
    rereads?: string[]
}

const ANSWER_MARK = "web-player: "

export function parseAnswer(line: string): Answer | undefined {
    return line.startsWith(ANSWER_MARK) ? (JSON.parse(line.slice(ANSWER_MARK.length)) as Answer) : undefined
}

/** A function is asked again each time that the game reads its setting. */
export type Settings = Record<string, string | Uint8Array | (() => Uint8Array)>

function bytesOfMazes(mazes: Maze[]): Uint8Array {
    return joinWithLengths(mazes.map(maze => encodeMaze(dataOf(maze))))
}

/** The computer's run ends here at the latest, since Arcade has no last level. */
const COMPUTER_PLAY_TICKS = 5 * 60 * TICKS_PER_SECOND

function runLaunch({
    mode,
    rules = rulesVersion(mode),
    level,
    seed,
    inputs,
    mostPlayTicks
}: Required<Launch>["run"]): object {
    const usual = inputs ? ticksOf(inputs) : COMPUTER_PLAY_TICKS
    return { id: GAMES[mode].id, rules, level, seed, mostPlayTicks: mostPlayTicks ?? usual }
}

/** The settings that make the add-on start a game. */
export function launchSettings({ mazes, run, ...launch }: Launch): Record<string, string | Uint8Array> {
    return {
        "player-launch": JSON.stringify({ ...launch, run: run && runLaunch(run) }),
        ...(mazes && { "player-mazes": bytesOfMazes(mazes) }),
        ...runSettings(run?.mazes, run?.inputs)
    }
}

export function myMazesSetting({ myMazes }: Launch): Settings {
    return { "player-my-mazes": () => bytesOfMazes(myMazes?.() ?? []) }
}

/** The rules for a level, or for a maze of this format, where nobody chose any. */
export function defaultRules(format?: string): { mode: ModeName; fallback: ModeName } {
    return format === "pacpac" ? { mode: "Arcade", fallback: "Classic" } : { mode: "Classic", fallback: "Arcade" }
}

export function describeMissing(mode: string): string {
    return `${mode} is not in this cartridge: main.ts does not add it`
}
