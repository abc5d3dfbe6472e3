// A maze on its way out of a file, whether text or PNG: its tiles so far, and what there is to say about them.
import { ghostsOf, isWall, problemsOf, tilesWithStarts, type GhostStart } from "./core/core.ts"
import { cellsOf, counted, TILE, type MazeData, type TextFormat } from "./maze.ts"
import { Notes, type Note, type Place } from "./notes.ts"
import type { KeyGuess } from "./suggest-key.ts"

/** "key" is text in a key of the user's. */
export type Format = TextFormat | "key" | "png"

/** A maze with the ghosts that it starts with. */
export interface ReadMaze extends MazeData {
    ghosts: GhostStart[]
}

export interface Reading {
    /** Empty when the file holds no maze. */
    format: Format | ""
    /** Null when there are errors. */
    maze: ReadMaze | null
    /** In place of `maze`, if every tile was read, and only play is at fault. */
    unfinished?: ReadMaze
    errors: Note[]
    warnings: Note[]
    /** Set where a note asks for a key, or doubts the one that was used. */
    guess?: KeyGuess
}

export function refusal(message: string, format: Format | "" = "", place: Place = { line: 1, column: 1 }): Reading {
    return { format, maze: null, errors: [{ ...place, message }], warnings: [] }
}

export class Draft {
    readonly maze: MazeData
    readonly errors = new Notes()
    readonly warnings = new Notes()
    /** The maze has the tiles and the size that the file has. */
    isWhole = true
    guess?: KeyGuess
    private ghosts = 0

    /** `symbolOf` gives what stands for a tile in this file, if anything does. */
    constructor(
        readonly format: Format,
        width: number,
        height: number,
        readonly placeOf: (cell: number) => Place,
        private readonly symbolOf: (tile: number) => string | undefined
    ) {
        // What is missing or unknown stays wall, so that the checks can go on.
        const tiles = new Uint8Array(width * height).fill(TILE.wall)
        this.maze = { width, height, level: 1, fourGhosts: format === "pacpac", tiles }
    }

    /** The start of a ghost of the next colour. */
    nextGhost(): number {
        return TILE.redStart + (this.ghosts++ % 4)
    }

    /** Notes that a part of the file could not be read. */
    fail(kind: string, place: () => Place, message: string): void {
        this.isWhole = false
        this.errors.add(kind, place, message)
    }

    /** A note about the whole maze is at its first tile. */
    error(kind: string, cell: number, message: string): void {
        this.errors.add(kind, () => this.placeOf(Math.max(0, cell)), message)
    }

    warn(kind: string, cell: number, message: string): void {
        this.warnings.add(kind, () => this.placeOf(Math.max(0, cell)), message)
    }

    /** What stands for a tile, to go after a message. */
    naming(tile: number): string {
        const symbol = this.symbolOf(tile)
        return symbol ? ` ("${symbol}")` : ""
    }

    /** Gives a maze that has no start for Pac one, and ghosts if it has none either. Says whether it did. */
    addStarts(): boolean {
        const { maze } = this
        const isMaze = this.isWhole && Math.min(maze.width, maze.height) >= 3 && maze.tiles.some(isWall)
        if (!isMaze || maze.tiles.includes(TILE.pacStart)) return false
        const hadGhosts = ghostsOf(maze).length > 0
        maze.tiles = tilesWithStarts(maze)
        const [start] = cellsOf(maze, TILE.pacStart)
        if (start === undefined) return false
        const ghosts = hadGhosts ? "" : `, and the maze gets ${counted(ghostsOf(maze).length, "ghost")}`
        this.warn("start", start, `Pac has no start${this.naming(TILE.pacStart)}, so he starts here${ghosts}`)
        return true
    }

    /** Notes what the game's own checks find. Survival alone needs no dots. */
    check(needsDots: boolean): void {
        const { tiles } = this.maze
        for (const { problem, cell, description, isFatal } of problemsOf(this.maze)) {
            let message = description
            if (problem === "NoDots") message += `${this.naming(TILE.dot)}, so it plays only under Survival`
            else if (problem === "NoPac") message += this.naming(TILE.pacStart)
            else if (problem === "OutOfReach") {
                message = `This ${tiles[cell] === TILE.dot ? "dot" : "power pellet"} is out of reach`
            } else if (problem !== "TooManyGhosts" && problem !== "NoGhosts") message += this.naming(tiles[cell])

            if (isFatal && (needsDots || problem !== "NoDots")) this.error(problem, cell, message)
            // In a broken maze, what is in reach is anyone's guess.
            else if (!isFatal && this.errors.isEmpty) this.warn(problem, cell, message)
        }
    }

    reading(): Reading {
        const maze = { ...this.maze, ghosts: ghostsOf(this.maze) }
        const notes = {
            format: this.format,
            errors: this.errors.list(),
            warnings: this.warnings.list(),
            ...(this.guess && { guess: this.guess })
        }
        if (this.errors.isEmpty) return { ...notes, maze }
        return { ...notes, maze: null, ...(this.isWhole && { unfinished: maze }) }
    }
}
