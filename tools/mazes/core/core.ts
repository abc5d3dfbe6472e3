// What a maze is, and what makes one playable: the cartridge's own code in maze/, for the tools and the web player.
import type { MazeData, TextFormat } from "../maze.ts"
import { ARCADE, type Bytes } from "./arcade.ts"
import link from "./link.ts"

interface Maze extends MazeData {
    tiles: Bytes
}

export interface GhostStart {
    cell: number
    personality: number
}

/** The names of pocket.Problem. */
export type Problem =
    | "NoPac"
    | "SecondPac"
    | "NoDots"
    | "LoneTeleporter"
    | "ThirdTeleporter"
    | "TooManyGhosts"
    | "OutOfReach"
    | "ShutTeleporter"
    | "NoGhosts"

export interface Finding {
    problem: Problem
    /** -1 for a problem of the whole maze. */
    cell: number
    description: string
    /** What to paint to mend it. */
    advice: string
    isFatal: boolean
}

interface Paths {
    step(cell: number, dir: number): number
}

interface Painting {
    newestEnd: number
    blank(width: number, height: number): Maze
    mirrored(maze: Maze, cell: number): number
    isStart(tile: number): boolean
    mirrorSpares(painted: number, there: number): boolean
    paint(maze: Maze, cell: number, tile: number): number
    fillWithDots(maze: Maze): void
    clearDots(maze: Maze): void
}

interface Pocket {
    MAX_SIDE: number
    MOST_SEED: number
    TELEPORTERS: number
    CONSOLE_WIDTH: number
    CONSOLE_HEIGHT: number
    ARRIVED: number
    NO_WAY: number
    Problem: Record<number, Problem>
    Maze: new (width: number, height: number) => Maze
    Paths: new (maze: Maze, onReach: () => void) => Paths
    painting: Painting
    nothing(): void
    isWall(tile: number): boolean
    isFatal(problem: number): boolean
    describeProblem(problem: number): string
    adviceFor(problem: number): string
    checkMaze(maze: Maze, report: (problem: number, cell: number) => void, onStep: () => void): void
    firstFault(maze: Maze, needsDots: boolean): string
    ghostStarts(maze: Maze): GhostStart[]
    addStarts(maze: Maze): void
    randomMaze(seed: number): Maze
    packedRoute(paths: Paths, goals: number[], from: number): Bytes
    halfByteAt(bytes: Bytes, index: number): number
    pictureKey(): Bytes
    legendOf(format: TextFormat): string
}

const pocket = link(ARCADE) as Pocket

export const { MAX_SIDE, MOST_SEED, TELEPORTERS, CONSOLE_WIDTH, CONSOLE_HEIGHT } = pocket
export const { isWall, legendOf, pictureKey } = pocket
/** For painting.ts. Its functions take a maze from `toCartridge`. */
export const { painting } = pocket

export function toCartridge({ width, height, fourGhosts, tiles }: MazeData): Maze {
    const maze = Object.assign(new pocket.Maze(width, height), { fourGhosts })
    maze.tiles.set(tiles)
    return maze
}

/** Everything that is wrong with a maze. What makes it unplayable comes first. */
export function problemsOf(maze: MazeData): Finding[] {
    const findings: Finding[] = []
    // Thousands of dots can have the same problem, so its words are looked up once.
    const kinds: Omit<Finding, "cell">[] = []
    const report = (kind: number, cell: number): void => {
        const { problem, description, advice, isFatal } = (kinds[kind] ??= {
            problem: pocket.Problem[kind],
            description: pocket.describeProblem(kind),
            advice: pocket.adviceFor(kind),
            isFatal: pocket.isFatal(kind)
        })
        findings.push({ problem, cell, description, advice, isFatal })
    }
    pocket.checkMaze(toCartridge(maze), report, pocket.nothing)
    return findings
}

/** Why a maze cannot be played, in the words of the game's screen, or "". */
export function firstFault(maze: MazeData, needsDots: boolean): string {
    return pocket.firstFault(toCartridge(maze), needsDots)
}

export function ghostsOf(maze: MazeData): GhostStart[] {
    return pocket.ghostStarts(toCartridge(maze)).map(({ cell, personality }) => ({ cell, personality }))
}

/** The tiles with a start for Pac, and with ghosts if there are none. */
export function tilesWithStarts(maze: MazeData): Uint8Array {
    const started = toCartridge(maze)
    pocket.addStarts(started)
    return new Uint8Array(started.tiles)
}

/** The generator's maze for a seed. */
export function newMaze(seed: number): MazeData {
    const { width, height, level, fourGhosts, tiles } = pocket.randomMaze(seed)
    return { width, height, level, fourGhosts, tiles: new Uint8Array(tiles) }
}

/** The nearest of the goals that a ghost can walk to, if there is one. */
export function nearestGoal(maze: MazeData, goals: number[], from: number): number | undefined {
    const paths = new pocket.Paths(toCartridge(maze), pocket.nothing)
    const route = pocket.packedRoute(paths, goals, from)
    for (let cell = from; ;) {
        const step = pocket.halfByteAt(route, cell)
        if (step === pocket.ARRIVED) return cell
        if (step === pocket.NO_WAY) return undefined
        cell = paths.step(cell, step)
    }
}
