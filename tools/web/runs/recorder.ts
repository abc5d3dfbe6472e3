// Puts a recording together from what the cartridge tells of a game. Uses nothing of the browser's.
import { MAZE_GAMES, wordOf } from "../../game-list.ts"
import { MOST_LEVELS } from "../../mazes/maze.ts"
import {
    bareMaze,
    extend,
    rulesVersion,
    ticksOf,
    type OwnMaze,
    type Recording,
    type Setup
} from "../../run/recording.ts"
import type { GameNews, Progress } from "../protocol.ts"
import { MOST_RUN_TICKS } from "../run-bytes.ts"

/** The name of a run whose mazes were made as it went. */
export const RANDOM_MAZES = "Random mazes"

/** A recording whose score and length are known, because the game itself has given them. */
export interface Run extends Recording {
    score: number
    trace: number
    playTicks: number
}

export function runOf(setup: Setup & { slow?: boolean }, progress: Progress, earlier?: Run): Run {
    const { mode, rules = rulesVersion(mode), level, seed, name, mazes } = setup
    const { trace, score, playTicks } = progress
    const inputs = earlier?.inputs.map(([input, ticks]): [number, number] => [input, ticks]) ?? []
    for (let i = 0; i < progress.inputs.length; i += 2) extend(inputs, progress.inputs[i], progress.inputs[i + 1])
    const isSlow = setup.slow || progress.slow || earlier?.slow
    return {
        mode,
        rules,
        level,
        seed,
        ...(mazes && { name, mazes }),
        ...(isSlow && { slow: true }),
        inputs,
        score,
        trace,
        playTicks
    }
}

/** A game goes through its mazes by its level, and round again. So one that starts at level 3 needs its first maze third. */
function inOrderOfLevels(drawn: OwnMaze[], firstLevel: number): OwnMaze[] {
    const turn = drawn.length - ((firstLevel - 1) % drawn.length)
    return [...drawn.slice(turn), ...drawn.slice(0, turn)]
}

export class Recorder {
    private setup?: Setup
    private drawn: OwnMaze[] = []
    private run?: Run

    /** `keep` is given each game that was played for a tick or more. */
    constructor(private readonly keep: (run: Run) => void) {}

    hear({ begins, drawn, progress, isOver, isDropped }: GameNews): void {
        if (begins) this.begin(begins)
        if (drawn) this.drawn.push(bareMaze(drawn))
        if (progress) this.add(progress)
        if (isDropped) this.run = undefined
        if (isOver || isDropped) this.finish()
    }

    /** The game is over, or the page can follow it no further. */
    finish(): void {
        const { run } = this
        this.setup = this.run = undefined
        if (run && run.playTicks > 0) this.keep(run)
    }

    private begin({ id, level, seed, mazes }: Required<GameNews>["begins"]): void {
        this.finish()
        const mode = wordOf(id)
        this.drawn = []
        const own = mazes.length > 0 && { name: mazes[0].name, mazes: mazes.map(bareMaze) }
        if (MAZE_GAMES.includes(mode) && mazes.length <= MOST_LEVELS) this.setup = { mode, level, seed, ...own }
    }

    /** A game that goes past a limit is kept as far as that. */
    private add(progress: Progress): void {
        const { setup, drawn } = this
        if (!setup) return
        const random = drawn.length > 0 && { name: RANDOM_MAZES, mazes: inOrderOfLevels(drawn, setup.level) }
        const run = runOf({ ...setup, ...random }, progress, this.run)
        if (ticksOf(run.inputs) <= MOST_RUN_TICKS && drawn.length <= MOST_LEVELS) this.run = run
        else this.setup = undefined
    }
}
