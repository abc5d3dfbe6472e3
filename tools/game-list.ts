// The cartridge's games: the one list of them in the tools. Uses nothing of Node's, so that the web player can share it.

interface Entry {
    /** The function that main.ts adds it with, unless it comes with the extras. */
    call?: string
    /** What players call it, if that is not its id. */
    title?: string
    /** The id of its Mode, if `--mode` can start it. */
    id?: string
    /** For a maze game, what it plays: any maze with dots, at any level; any maze at all; or only its own. */
    mazes?: "with dots" | "any" | "own"
    /** The version of its rules in a new recording, if that is not 1. */
    rulesVersion?: number
    /** How long `run` plays it, if that is not the usual minute. */
    seconds?: number
}

const LIST = {
    classic: { call: "pac.addClassic", id: "Classic", mazes: "with dots" },
    arcade: { call: "pac.addArcade", id: "Arcade", mazes: "with dots" },
    rush: { call: "pac.addRush", id: "Rush", mazes: "own", seconds: 180 },
    gentle: { id: "Gentle", title: "Gentle Rush", mazes: "own", seconds: 180 },
    survival: { call: "pac.addSurvival", id: "Survival", mazes: "any", rulesVersion: 2 },
    paclife: { call: "pac.addPacLife", id: "PacLife" },
    editor: { call: "pac.addMazeEditor" },
    demo: { call: "pac.addDemo" }
} as const satisfies Record<string, Entry>

/** A game's word for `--games` and `--mode`. One that main.ts adds has a folder of that name in games/. */
export type GameWord = keyof typeof LIST
export type ModeName = Extract<(typeof LIST)[GameWord], { id: string }>["id"]

export const GAMES: Record<GameWord, Entry & { id?: ModeName }> = LIST

const ALL_WORDS = Object.keys(GAMES) as GameWord[]

/** Those that main.ts adds, in the order of the title menu. */
export const GAME_WORDS = ALL_WORDS.filter(word => GAMES[word].call)

function gamesThatPlay(...kinds: Entry["mazes"][]): GameWord[] {
    return kinds.flatMap(kind => ALL_WORDS.filter(word => GAMES[word].mazes === kind))
}

/** The games that take a level; a maze file; a bot or a recording; and `--mode` at all. */
export const LEVEL_GAMES = gamesThatPlay("with dots")
export const FILE_GAMES = gamesThatPlay("with dots", "any")
export const MAZE_GAMES = gamesThatPlay("with dots", "any", "own")
export const MODES = [...MAZE_GAMES, ...gamesThatPlay(undefined).filter(word => GAMES[word].id)]

export function idsOf(words: GameWord[]): ModeName[] {
    return words.flatMap(word => GAMES[word].id ?? [])
}

export function wordOf(id: string): GameWord {
    return ALL_WORDS.find(word => GAMES[word].id === id) as GameWord
}

export function needsDots(word: GameWord | undefined): boolean {
    return word === undefined || GAMES[word].mazes !== "any"
}
