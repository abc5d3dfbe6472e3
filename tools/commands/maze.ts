import { randomInt } from "node:crypto"
import { extname } from "node:path"
import { oneOf, parse, wholeNumber } from "../arguments.ts"
import { InputError, UsageError } from "../errors.ts"
import { isSameFile, writeWhole } from "../files.ts"
import { addMaze, MOST_NAME_LENGTH, nameFromFile } from "../mazes/add.ts"
import { checkFiles, describeReport } from "../mazes/check.ts"
import { convertMaze } from "../mazes/convert.ts"
import { drawMaze } from "../mazes/draw.ts"
import { loadMaze, type LoadedMaze } from "../mazes/load.ts"
import { TEXT_FORMATS, TILE } from "../mazes/maze.ts"
import { newMazes, type ReadMaze } from "../mazes/service.ts"

const TARGETS = [...TEXT_FORMATS, "png"] as const
type Target = (typeof TARGETS)[number]

const OUTPUT_FLAGS = { to: { type: "string" }, output: { type: "string", short: "o" } } as const
const MOST_SEED = 0x1fffffff
/** A seed that nobody chose is short enough to tell a friend. */
const MOST_DRAWN_SEED = 9999

export const usage = [
    "maze check FILE... [--json]",
    `maze convert FILE --to ${TARGETS.join("|")} [-o FILE]`,
    "maze add FILE [--name NAME]",
    "maze new [--seed N] [--to pacpac|lay|picture|png] [-o FILE]"
].join("\n")
export const summary =
    "Says whether a maze file can be played, writes it in another format, adds it to the game, or draws a new one."

function warn(lines: string[]): void {
    for (const line of lines) console.error(`warning: ${line}`)
}

async function load(file: string): Promise<LoadedMaze> {
    const maze = await loadMaze(file)
    warn(maze.warnings)
    return maze
}

async function check(args: string[]): Promise<number> {
    const { values, positionals } = parse(args, { json: { type: "boolean" } }, Infinity)
    if (positionals.length === 0) throw new UsageError("maze check needs at least one file")
    const reports = await checkFiles(positionals)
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
async function write(maze: ReadMaze, name: string, target: Target, output: string | undefined): Promise<void> {
    let result: string | Buffer
    if (target === "png") result = drawMaze(maze)
    else {
        const { text, losses } = await convertMaze(maze, target).catch((error: Error) => {
            throw error instanceof InputError ? new InputError(`${name}: ${error.message}`) : error
        })
        warn(losses)
        result = text
    }
    if (output) writeWhole(output, result)
    else process.stdout.write(result)
}

async function convert(args: string[]): Promise<void> {
    const { values, positionals } = parse(args, OUTPUT_FLAGS, 1)
    const [file] = positionals
    const target = oneOf("--to", values.to, TARGETS)
    if (!file || !target) throw new UsageError(`maze convert needs a file, and --to with one of ${TARGETS.join(", ")}`)
    const output = outputFor(target, values.output)
    const maze = await load(file)
    if (output && isSameFile(output, file)) {
        throw new InputError(`${file}: converting would overwrite the original, so give -o another name`)
    }
    await write(maze, file, target, output)
}

/** PacPac has no starts for the three ghosts in the house. It puts them there by itself, so nothing is lost. */
function withEmptyHouse(maze: ReadMaze): ReadMaze {
    const tiles = maze.tiles.map(tile => (tile > TILE.redStart && tile < TILE.house ? TILE.house : tile))
    return { ...maze, tiles }
}

async function create(args: string[]): Promise<void> {
    const { values } = parse(args, { ...OUTPUT_FLAGS, seed: { type: "string" } })
    const given = wholeNumber("--seed", values.seed, 0, MOST_SEED)
    const extension = extname(values.output ?? "").toLowerCase()
    const target = oneOf("--to", values.to, TARGETS) ?? TARGETS.find(name => extension === `.${name}`) ?? "pacpac"
    const output = outputFor(target, values.output)
    const seed = given ?? randomInt(1, MOST_DRAWN_SEED + 1)
    const [maze] = await newMazes([seed])
    await write(target === "pacpac" ? withEmptyHouse(maze) : maze, "a new maze", target, output)
    if (given === undefined) console.error(`For this maze again, give --seed ${seed}`)
}

async function add(args: string[]): Promise<void> {
    const { values, positionals } = parse(args, { name: { type: "string" } }, 1)
    const [file] = positionals
    if (!file) throw new UsageError("maze add needs a file")
    const name = values.name?.trim() ?? nameFromFile(file)
    if (!/^[ -~]+$/.test(name) || name.length > MOST_NAME_LENGTH) {
        throw new UsageError(`--name takes 1 to ${MOST_NAME_LENGTH} ASCII letters, digits, spaces or signs`)
    }
    const { path, free, lack, losses, listed } = await addMaze(name, await load(file))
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
