import { oneOf, parse } from "../arguments.ts"
import { InputError, UsageError } from "../errors.ts"
import { isSameFile, writeWhole } from "../files.ts"
import { addMaze, MOST_NAME_LENGTH, nameFromFile } from "../mazes/add.ts"
import { checkFiles, describeReport } from "../mazes/check.ts"
import { convertMaze } from "../mazes/convert.ts"
import { drawMaze } from "../mazes/draw.ts"
import { loadMaze, type LoadedMaze } from "../mazes/load.ts"
import { TEXT_FORMATS } from "../mazes/maze.ts"

const TARGETS = [...TEXT_FORMATS, "png"] as const

export const usage = [
    "maze check FILE... [--json]",
    `maze convert FILE --to ${TARGETS.join("|")} [-o FILE]`,
    "maze add FILE [--name NAME]"
].join("\n")
export const summary = "Says whether a maze file can be played, writes it in another format, or adds it to the game."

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

async function convert(args: string[]): Promise<void> {
    const { values, positionals } = parse(args, { to: { type: "string" }, output: { type: "string", short: "o" } }, 1)
    const [file] = positionals
    const output = values.output === "-" ? undefined : values.output
    const target = oneOf("--to", values.to, TARGETS)
    if (!file || !target) throw new UsageError(`maze convert needs a file, and --to with one of ${TARGETS.join(", ")}`)
    if (target === "png" && !output && process.stdout.isTTY) throw new UsageError("a picture needs a file: add -o FILE")
    const maze = await load(file)
    if (output && isSameFile(output, file)) {
        throw new InputError(`${file}: converting would overwrite the original, so give -o another name`)
    }
    let result: string | Buffer
    if (target === "png") result = drawMaze(maze)
    else {
        const { text, losses } = await convertMaze(maze, target).catch((error: Error) => {
            throw error instanceof InputError ? new InputError(`${file}: ${error.message}`) : error
        })
        warn(losses)
        result = text
    }
    if (output) writeWhole(output, result)
    else process.stdout.write(result)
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
    throw new UsageError(`maze takes check, convert or add${action ? `, not "${action}"` : ""}`)
}
