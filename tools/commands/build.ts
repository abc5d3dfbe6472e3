import { existsSync } from "node:fs"
import { extname, join } from "node:path"
import { parse } from "../arguments.ts"
import { InputError, UsageError } from "../errors.ts"
import { isFolder, writeWhole } from "../files.ts"
import { describeBoard, findBoard } from "../firmware/boards.ts"
import { buildFirmware } from "../firmware/firmware.ts"
import { readProject } from "../makecode/project.ts"
import { writeProjectFiles } from "../project-files/write.ts"
import { buildWebSite } from "../web/site.ts"

export const usage = "build --board B [-o PATH]\nbuild --web [-o PATH]\nbuild --project [-o PATH]"
export const summary =
    "Writes a handheld's file, a static site, or files for the MakeCode editor, into built/ unless -o says where."

async function buildForBoard(name: string, output = "built/"): Promise<void> {
    const board = findBoard(name)
    const { fileName, data } = await buildFirmware(readProject(), board, console.error)
    const path = /[\\/]$/.test(output) || isFolder(output) ? join(output, fileName) : output
    writeWhole(path, data)
    console.log(`Wrote ${path} for ${describeBoard(board)}.`)
    if (extname(path) !== extname(fileName)) console.error(`Name it *${extname(fileName)} before you copy it.`)
}

function refuseFile(folder: string, need: string): void {
    if (existsSync(folder) && !isFolder(folder)) throw new InputError(`${folder} is a file, and ${need}`)
}

async function buildForWeb(folder = join("built", "web")): Promise<void> {
    refuseFile(folder, "a site needs a folder")
    await buildWebSite(readProject(), folder)
    console.log(`Wrote the site to ${folder}. Open its index.html, or upload the folder.`)
}

async function buildForEditor(folder = "built"): Promise<void> {
    refuseFile(folder, "the project's files need a folder")
    for (const [path, purpose] of await writeProjectFiles(readProject(), folder))
        console.log(`Wrote ${path}: ${purpose}.`)
    console.log("In the editor, choose Import, then Import File. For the library: Extensions, then Import File.")
}

export async function main(args: string[]): Promise<void> {
    const { values } = parse(args, {
        board: { type: "string" },
        web: { type: "boolean" },
        project: { type: "boolean" },
        output: { type: "string", short: "o" }
    })
    const wanted = [values.board, values.web, values.project].filter(flag => flag !== undefined)
    if (wanted.length > 1) throw new UsageError("build one thing at a time")
    if (values.project) return buildForEditor(values.output)
    if (values.web) return buildForWeb(values.output)
    if (values.board !== undefined) return buildForBoard(values.board, values.output)
    throw new UsageError("say what to build, such as --board meowbit, --web or --project")
}
