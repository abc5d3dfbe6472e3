import { InputError } from "../errors.ts"
import type { MazeData, TextFormat } from "./maze.ts"
import { readMaze } from "./text/read.ts"
import { writeMaze } from "./write.ts"

export interface Conversion {
    text: string
    /** What the format could not hold as it was. */
    losses: string[]
}

/** Writes a maze in a format, and reads it back: a text that would not play as this maze is refused. */
export function convertMaze(maze: MazeData, format: TextFormat): Conversion {
    const refuse = (why: string): InputError => new InputError(`cannot be written as ${format}. ${why}`)
    const { text, losses } = writeMaze(maze, format)
    if (text === null) throw refuse(losses[0])
    const back = readMaze(text)
    if (back.format !== format) throw refuse("It would be taken for another format")
    if (!back.maze) throw refuse(back.errors[0].message)
    if (format !== "console" && (back.maze.width !== maze.width || back.maze.height !== maze.height)) {
        throw refuse("A column of nothing but floor would be taken for spacing")
    }
    if (back.warnings.some(({ message }) => message.includes("out of reach"))) {
        losses.push("Some dots or power pellets are out of reach in the result")
    }
    return { text, losses }
}
