import { randomInt } from "node:crypto"
import { extname } from "node:path"
import { oneOf, parse, wholeNumber } from "../arguments.ts"
import { InputError, UsageError } from "../errors.ts"
import { isSameFile, writeWhole } from "../files.ts"
import { checkFile, describeReport } from "../mazes/check.ts"
import { convertMaze } from "../mazes/convert.ts"
import { MOST_SEED, newMaze } from "../mazes/core/core.ts"
import { drawMaze } from "../mazes/draw.ts"
import { parseKey } from "../mazes/key.ts"
import { loadMaze, type LoadedMaze } from "../mazes/load.ts"
import { TEXT_FORMATS, TILE, type MazeData, type TextFormat } from "../mazes/maze.ts"

const TARGETS = [...TEXT_FORMATS, "png"] as const
type Target = (typeof TARGETS)[number]

const OUTPUT_FLAGS = { to: { type: "string" }, output: { type: "string", short: "o" } } as const
const KEY_FLAG = { key: { type: "string" } } as const
/** A seed that nobody chose is short enough to tell a friend. */
const MOST_DRAWN_SEED = 9999

export const usage = [
    "maze check FILE... [--key KEY] [--json]",
    `maze convert FILE --to ${TARGETS.join("|")} [--key KEY] [-o FILE]`,
    "maze add FILE [--key KEY] [--name NAME]",
    "maze new [--seed N] [--to pacpac|lay|picture|png] [-o FILE]"
].join("\n")
export const summary =
    "Says whether a maze file can be played, writes it in another format, adds it to the game, or draws a new one."

function warn(lines: string[]): void {
    for (const line of lines) console.error(`warning: ${line}`)
}

function load(file: string, key: string | undefined): LoadedMaze {
    const maze = loadMaze(file, { key: parseKey(key) })
    warn(maze.warnings)
    return maze
}

function check(args: string[]): number {
    const { values, positionals } = parse(args, { ...KEY_FLAG, json: { type: "boolean" } }, Infinity)
    if (positionals.length === 0) throw new UsageError("maze check needs at least one file")
    const key = parseKey(values.key)
    const reports = positionals.map(file => checkFile(file, key))
    console.log(values.json ? JSON.stringify(reports) : reports.map(describeReport).join("\n"))
    return reports.every(report => report.ok) ? 0 : 1
}

/** The file that -o names, or undefined for standard output. */
function outputFor(target: Target, flag: string | undefined): string | undefined {
    const output = flag === "-" ? undefined : flag
    if (target === "png" && !output && process.stdout.isTTY) throw new UsageError("a picture needs a file: add -o FILE")
    return output
}

/** `name` stands for the maze in an error. */
function textOf(maze: MazeData, name: string, format: TextFormat): string {
    try {
        const { text, losses } = convertMaze(maze, format)
        warn(losses)
        return text
    } catch (error) {
        throw error instanceof InputError ? new InputError(`${name}: ${error.message}`) : error
    }
}

function write(maze: MazeData, name: string, target: Target, output: string | undefined): void {
    const result = target === "png" ? drawMaze(maze) : textOf(maze, name, target)
    if (output) writeWhole(output, result)
    else process.stdout.write(result)
}

function convert(args: string[]): void {
    const { values, positionals } = parse(args, { ...OUTPUT_FLAGS, ...KEY_FLAG }, 1)
    const [file] = positionals
    const target = oneOf("--to", values.to, TARGETS)
    if (!file || !target) throw new UsageError(`maze convert needs a file, and --to with one of ${TARGETS.join(", ")}`)
    const output = outputFor(target, values.output)
    const maze = load(file, values.key)
    if (output && isSameFile(output, file)) {
        throw new InputError(`${file}: converting would overwrite the original, so give -o another name`)
    }
    write(maze, file, target, output)
}

/** PacPac has no starts for the three ghosts in the house. It puts them there by itself, so nothing is lost. */
function withEmptyHouse(maze: MazeData): MazeData {
    const tiles = maze.tiles.map(tile => (tile > TILE.redStart && tile < TILE.house ? TILE.house : tile))
    return { ...maze, tiles }
}

function create(args: string[]): void {
    const { values } = parse(args, { ...OUTPUT_FLAGS, seed: { type: "string" } })
    const given = wholeNumber("--seed", values.seed, 0, MOST_SEED)
    const extension = extname(values.output ?? "").toLowerCase()
    const target = oneOf("--to", values.to, TARGETS) ?? TARGETS.find(name => extension === `.${name}`) ?? "pacpac"
    const output = outputFor(target, values.output)
    const seed = given ?? randomInt(1, MOST_DRAWN_SEED + 1)
    const maze = newMaze(seed)
    write(target === "pacpac" ? withEmptyHouse(maze) : maze, "a new maze", target, output)
    if (given === undefined) console.error(`For this maze again, give --seed ${seed}`)
}

async function add(args: string[]): Promise<void> {
    const { values, positionals } = parse(args, { ...KEY_FLAG, name: { type: "string" } }, 1)
    const [file] = positionals
    if (!file) throw new UsageError("maze add needs a file")
    // It brings in the compiler, which the other actions do without.
    const { addMaze, MOST_NAME_LENGTH, nameFromFile } = await import("../mazes/add.ts")
    const name = values.name?.trim() ?? nameFromFile(file)
    if (!/^[ -~]+$/.test(name) || name.length > MOST_NAME_LENGTH) {
        throw new UsageError(`--name takes 1 to ${MOST_NAME_LENGTH} ASCII letters, digits, spaces or signs`)
    }
    const { path, free, lack, losses, listed } = await addMaze(name, load(file, values.key))
    warn(losses)
    if (lack) warn([lack])
    if (!listed) warn(["This game has no menus to list the maze in: end main.ts with pac.showTitle()"])
    console.log(`Added "${name}" to ${path}.${listed ? ' The menus list it under "My mazes".' : ""}`)
    console.log(`A Meowbit has ${free.toLocaleString("en-US")} bytes of flash left.`)
}

export async function main([action, ...args]: string[]): Promise<number | void> {
    if (action === "check") return check(args)
    if (action === "convert") return convert(args)
    if (action === "add") return add(args)
    if (action === "new") return create(args)
    throw new UsageError(`maze takes check, convert, add or new${action ? `, not "${action}"` : ""}`)
}
