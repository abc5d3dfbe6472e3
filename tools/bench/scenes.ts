// The scenes that `bench` measures. Games are played by the bot in the simulator, and only replayed on the board.
import type { BoardRun, Press } from "../board/board.ts"
import type { Button } from "../buttons.ts"
import { InputError } from "../errors.ts"
import type { GameWord } from "../game-list.ts"
import { readProject, type Project } from "../makecode/project.ts"
import { readMaze } from "../mazes/text/read.ts"
import { pacSourceFor } from "../project-files/library.ts"
import { endFrame, runUnharmed } from "../run/add-on.ts"
import { OPTIONS, playInSimulator, playOnBoard, replayOf } from "../run/maze-game.ts"
import { measurePacLife, PACLIFE_SCENES } from "../run/paclife-scenes.ts"
import { findText, MOST_ITEMS, YELLOW } from "../screen-text.ts"
import { emptyGame, tilemapGame } from "./baselines/baselines.ts"
import { figuresOf, type Figures } from "./figures.ts"
import { paintedGame, stockPaintedGame } from "./painted.ts"

const PLAY_SECONDS = 30
const FRAMES = 1000
/** Frames of start-up, which no scene counts. */
const START_UP = 10
const AFTER_READY = 110

function runScene(project: Project, frames: number, presses: Press[] = []): Promise<BoardRun> {
    return runUnharmed(project, { frames, presses })
}

/** Presses these buttons one after another, `gap` frames apart. */
export function pressesOf(buttons: Button[], gap = 12): Press[] {
    return buttons.map((button, i) => ({ button, frame: START_UP + gap * (i + 1) }))
}

function times(count: number, ...buttons: Button[]): Button[] {
    return Array.from({ length: count }, () => buttons).flat()
}

/** The presses that choose an item by its words in each of a series of menus, from the title screen on. */
async function choosing(...items: string[]): Promise<Button[]> {
    const pressed: Button[] = []
    for (const words of items) {
        const presses = pressesOf([...pressed, ...times(MOST_ITEMS, "down")])
        const capture = presses.slice(pressed.length).map(({ frame }) => frame - 1)
        const run = await runUnharmed(readProject(), { frames: presses[presses.length - 1].frame, presses, capture })
        const downs = capture.findIndex(frame => findText(run.captures.get(frame) ?? run.screen, words, YELLOW))
        if (downs < 0) throw new InputError(`this scene needs "${words}" in the menus`)
        pressed.push(...times(downs, "down"), "A")
    }
    return pressed
}

async function game(mode: GameWord, level: number, options = 0): Promise<Figures> {
    const { recording } = await playInSimulator({ mode, level, seed: 1, seconds: PLAY_SECONDS, player: "bot" })
    const { boardRun } = await playOnBoard({ ...replayOf(recording), options }, "meowbit")
    return figuresOf(boardRun, START_UP, endFrame(boardRun))
}

/** On this course the bot's train is full, which makes 16 ghosts, as a half is renewed. */
export const RUSH_SCENE = { mode: "rush", level: 1, seed: 48, seconds: 110 } as const

async function rush(options = 0): Promise<Figures> {
    const { recording } = await playInSimulator({ ...RUSH_SCENE, player: "bot" })
    const { boardRun } = await playOnBoard({ ...replayOf(recording), options }, "meowbit")
    return figuresOf(boardRun, START_UP, endFrame(boardRun))
}

/** About four presses a second. */
async function buttons(...pressed: Button[][]): Promise<Figures> {
    const presses = pressesOf(pressed.flat())
    return figuresOf(await runScene(readProject(), presses[presses.length - 1].frame + 20, presses), START_UP)
}

/** The title screen waits 15 s, and then the bot plays for 20. */
async function demo(): Promise<Figures> {
    return figuresOf(await runScene(readProject(), 1700), 800)
}

/** The tilemap game on the project's first maze. */
export async function tilemapBaseline(): Promise<Project> {
    const picture = /img`[^`]*`/.exec(pacSourceFor(readProject())["levels.ts"])?.[0] ?? ""
    const { maze } = readMaze(picture)
    if (!maze) throw new InputError("levels.ts: the first maze cannot be played")
    return tilemapGame(maze)
}

async function baseline(project: Project): Promise<Figures> {
    const presses = times(5, "left", "up", "right", "down").map((button, i) => ({ button, frame: 50 * i, frames: 48 }))
    return figuresOf(await runScene(project, FRAMES, presses), START_UP)
}

export const SCENES: Record<string, () => Promise<Figures>> = {
    empty: async () => figuresOf(await runScene(emptyGame(), FRAMES), START_UP),
    "tilemap-baseline": async () => baseline(await tilemapBaseline()),
    "painted-baseline": () => baseline(stockPaintedGame()),
    painted: async () => figuresOf(await runScene(paintedGame(), FRAMES), AFTER_READY),
    classic: () => game("classic", 1),
    "classic-close": () => game("classic", 1, OPTIONS.closeView),
    arcade: () => game("arcade", 1),
    "arcade-close": () => game("arcade", 1, OPTIONS.closeView),
    rush: () => rush(),
    "rush-close": () => rush(OPTIONS.closeView),
    "survival-stage-4": () => game("survival", 4),
    title: () => buttons(times(50, "down")),
    "game-menu": async () => buttons(await choosing("Classic"), times(25, "down", "up")),
    "help-page": async () =>
        buttons(await choosing("Classic", "How to play"), times(5, "down", "down", "down", "up", "up", "up")),
    "maze-editor": async () =>
        buttons(await choosing("Maze editor", "Maze 1", "Draw on it"), times(12, "A", "left", "left", "up")),
    demo,
    ...Object.fromEntries(Object.entries(PACLIFE_SCENES).map(([name, scene]) => [name, () => measurePacLife(scene)]))
}

/** For each game with a level picker: its title, and how many levels the picker has. */
const PICKERS = { classic: { title: "Classic", levels: 9 }, arcade: { title: "Arcade", levels: 21 } }

/** The longest that the screen stands still when a level of this game is started from its menu, in seconds. */
export async function levelLoading(mode: keyof typeof PICKERS): Promise<number> {
    const { title, levels } = PICKERS[mode]
    // Play, pause, quit, leave the results, and pick the next level.
    const round: Button[] = ["A", "B", "up", "A", "A", "down", "right", "up"]
    const presses = pressesOf([...(await choosing(title)), ...times(levels, ...round)], 6)
    const run = await runScene(readProject(), presses[presses.length - 1].frame, presses)
    return figuresOf(run, START_UP).longestFrame / 1000
}
