import { existsSync, statSync } from "node:fs"
import { extname, join } from "node:path"
import { parse } from "../arguments.ts"
import { InputError, UsageError } from "../errors.ts"
import { writeWhole } from "../files.ts"
import { describeBoard, findBoard } from "../firmware/boards.ts"
import { buildFirmware } from "../firmware/firmware.ts"
import { readProject } from "../makecode/project.ts"
import { buildWebSite } from "../web/site.ts"

export const usage = "build --board B [-o PATH]\nbuild --web [-o PATH]"
export const summary =
    "Writes the file that a handheld takes, or a static site, into built/ unless -o names another place."

async function buildForBoard(name: string, output = "built/"): Promise<void> {
    const board = findBoard(name)
    const { fileName, data } = await buildFirmware(readProject(), board, console.error)
    const isFolder = /[\\/]$/.test(output) || statSync(output, { throwIfNoEntry: false })?.isDirectory()
    const path = isFolder ? join(output, fileName) : output
    writeWhole(path, data)
    console.log(`Wrote ${path} for ${describeBoard(board)}.`)
    if (extname(path) !== extname(fileName)) console.error(`Name it *${extname(fileName)} before you copy it.`)
}

async function buildForWeb(folder = join("built", "web")): Promise<void> {
    if (existsSync(folder) && !statSync(folder).isDirectory()) {
        throw new InputError(`${folder} is a file, and a site needs a folder`)
    }
    await buildWebSite(readProject(), folder)
    console.log(`Wrote the site to ${folder}. Open its index.html, or upload the folder.`)
}

export async function main(args: string[]): Promise<void> {
    const { values } = parse(args, {
        board: { type: "string" },
        web: { type: "boolean" },
        output: { type: "string", short: "o" }
    })
    if (values.output === "") throw new UsageError("-o needs a path")
    if (values.web && values.board !== undefined) throw new UsageError("build one thing at a time")
    if (values.web) return buildForWeb(values.output)
    if (values.board !== undefined) return buildForBoard(values.board, values.output)
    throw new UsageError("say what to build, such as --board meowbit or --web")
}
