// Puts a maze into my-mazes.ts. The file is written last, so a failure leaves the project as it was.
import { realpathSync } from "node:fs"
import { join, parse, sep } from "node:path"
import { InputError } from "../errors.ts"
import { writeWhole } from "../files.ts"
import { CompileError } from "../makecode/compile.ts"
import { flashUse } from "../makecode/flash-use.ts"
import { readProject, type Project } from "../makecode/project.ts"
import { projectDir } from "../paths.ts"
import { lackOfRoom, whatToLeaveOut } from "../room.ts"
import { teleporterPairs, type MazeData } from "./maze.ts"
import { PICTURE_TELEPORTERS, writeMaze } from "./write.ts"

export const MY_MAZES = "my-mazes.ts"
/** What a line of the menus has room for. */
export const MOST_NAME_LENGTH = 16
/** The editor does not open a larger file. */
const MOST_SOURCE_BYTES = 65536
/** The Meowbit's, which has the least flash. */
const SMALLEST_CHIP = "stm32f401"
const SHOWS_TITLE = /^[^/\n]*\bpac\.showTitle\(/m

/** The file's name, without accents and cut to fit the screen. */
export function nameFromFile(path: string): string {
    const plain = parse(path).name.normalize("NFD").replace(/\p{M}/gu, "")
    const words = plain.replace(/[^!-~]+|_+/g, " ").trim()
    return words.slice(0, MOST_NAME_LENGTH).trim() || "My maze"
}

/** The statement that lists a maze under "My mazes", and what it does not hold. */
export function mazeSource(name: string, maze: MazeData): { source: string; losses: string[] } {
    const asPicture = teleporterPairs(maze) <= PICTURE_TELEPORTERS
    // The level, PacPac's four ghosts and player 2's start are set in code, so the rows need not hold them.
    const { text, losses } = writeMaze(
        { ...maze, level: 1, fourGhosts: !asPicture, secondStart: undefined },
        asPicture ? "picture" : "pacpac"
    )
    if (text === null) throw new InputError(losses[0])
    const lines = text.trimEnd().split("\n")
    const rows = asPicture ? lines.slice(1, -1).map(row => row.trim()) : lines.map(row => row.replaceAll(" ", ""))
    const source = [
        `pocket.addMaze(${JSON.stringify(name)}, () => {`,
        `    const maze = pocket.${asPicture ? "mazeFromPicture(img" : "mazeFromRows("}\``,
        ...rows.map(row => `        ${row}`),
        "    `)",
        ...(maze.level === 1 ? [] : [`    maze.level = ${maze.level}`]),
        ...(maze.fourGhosts && asPicture ? ["    maze.fourGhosts = true"] : []),
        ...(maze.secondStart === undefined ? [] : [`    maze.secondStart = ${maze.secondStart}`]),
        "    return maze",
        "})\n"
    ]
    return { source: source.join("\n"), losses }
}

function editableProjectDir(): string {
    const dir = projectDir()
    if (!realpathSync(dir).split(sep).includes("node_modules")) return dir
    throw new InputError(
        "this folder is not a copy of Pocket Pac, and the installed one is not for editing: " +
            "clone the project, then run `maze add` in its folder"
    )
}

async function freeFlash(project: Project): Promise<number> {
    try {
        return (await flashUse(project, SMALLEST_CHIP)).free
    } catch (error) {
        if (!(error instanceof CompileError)) throw error
        throw new InputError(`nothing was added, because the project does not compile: ${error.message}`)
    }
}

interface Added {
    /** The file that was changed. */
    path: string
    /** The bytes of flash that a Meowbit has left. */
    free: number
    /** What to say if that is less than the reserve. */
    lack?: string
    losses: string[]
    /** Whether the game has menus, without which nobody can reach the maze. */
    listed: boolean
}

export async function addMaze(name: string, maze: MazeData): Promise<Added> {
    const dir = editableProjectDir()
    const project = readProject(dir)
    const before = project[MY_MAZES] as string | undefined
    if (before === undefined) throw new InputError(`pxt.json does not list ${MY_MAZES} among its files`)
    if (before.split("\n").some(line => line.trim().startsWith(`pocket.addMaze(${JSON.stringify(name)},`))) {
        throw new InputError(`${MY_MAZES} already has a maze called "${name}": delete it there, or give another --name`)
    }

    const { source, losses } = mazeSource(name, maze)
    const after = `${before.trimEnd()}\n\n${source}`.replace(/\r?\n/g, before.includes("\r\n") ? "\r\n" : "\n")
    const makeRoom = `Delete a maze from ${MY_MAZES}`
    if (Buffer.byteLength(after) > MOST_SOURCE_BYTES) {
        throw new InputError(`nothing was added: ${MY_MAZES} would pass the editor's limit of 64 KB. ${makeRoom}`)
    }
    const changed = { ...project, [MY_MAZES]: after }
    const free = await freeFlash(changed)
    if (free < 0) {
        const advice = `${makeRoom}, or make room elsewhere. ${await whatToLeaveOut(changed, SMALLEST_CHIP)}`
        throw new InputError(`nothing was added: the game would be ${-free} bytes too big for a Meowbit. ${advice}`)
    }
    const path = join(dir, MY_MAZES)
    if (readProject(dir)[MY_MAZES] !== before) throw new InputError(`nothing was added: ${path} changed meanwhile`)
    writeWhole(path, after)
    const listed = Object.entries(project).some(([file, text]) => file.endsWith(".ts") && SHOWS_TITLE.test(text))
    return { path, free, lack: await lackOfRoom(changed, SMALLEST_CHIP, "a Meowbit"), losses, listed }
}
