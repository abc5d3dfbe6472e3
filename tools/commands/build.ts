import { statSync } from "node:fs"
import { extname, join } from "node:path"
import { parse } from "../arguments.ts"
import { UsageError } from "../errors.ts"
import { writeWhole } from "../files.ts"
import { describeBoard, findBoard } from "../firmware/boards.ts"
import { buildFirmware } from "../firmware/firmware.ts"
import { readProject } from "../makecode/project.ts"

export const usage = "build --board B [-o PATH]"
export const summary = "Writes the file that a handheld takes, into built/ unless -o names a file or a folder."

async function buildForBoard(name: string, output = "built/"): Promise<void> {
    const board = findBoard(name)
    const { fileName, data } = await buildFirmware(readProject(), board, console.error)
    const isFolder = /[\\/]$/.test(output) || statSync(output, { throwIfNoEntry: false })?.isDirectory()
    const path = isFolder ? join(output, fileName) : output
    writeWhole(path, data)
    console.log(`Wrote ${path} for ${describeBoard(board)}.`)
    if (extname(path) !== extname(fileName)) console.error(`Name it *${extname(fileName)} before you copy it.`)
}

export async function main(args: string[]): Promise<void> {
    const { values } = parse(args, { board: { type: "string" }, output: { type: "string", short: "o" } })
    if (values.output === "") throw new UsageError("-o needs a path")
    if (values.board !== undefined) return buildForBoard(values.board, values.output)
    throw new UsageError("say what to build, such as --board meowbit")
}
