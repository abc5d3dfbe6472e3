import { existsSync } from "node:fs"
import { basename, dirname, extname, join, resolve } from "node:path"
import { parse } from "../arguments.ts"
import { InputError, UsageError } from "../errors.ts"
import { checkWritable, isFolder, writeWhole } from "../files.ts"
import { describeBoard, findBoard, type Board } from "../firmware/boards.ts"
import { copyToDrive } from "../firmware/copy.ts"
import { boardOn, readDrive } from "../firmware/drives.ts"
import { buildFirmware, firmwareName } from "../firmware/firmware.ts"
import { stepsFor } from "../firmware/steps.ts"
import { parseGames, withGames } from "../games.ts"
import { buildReadyFiles, catalogueOf, describeReadyFile, writeReadyFiles } from "../handhelds/site-files.ts"
import { readProject, type Project } from "../makecode/project.ts"
import { writeProjectFiles } from "../project-files/write.ts"
import { buildWebSite } from "../web/site.ts"

export const usage = ["--board B", "--web [--handhelds]", "--project"]
    .map(what => `build ${what} [--games G,G...] [-o PATH]`)
    .join("\n")
export const summary =
    "Writes a handheld's file, a static site, or files for the MakeCode editor, into built/ unless -o says where."

async function buildForBoard(project: Project, board: Board, output = "built/"): Promise<void> {
    const fileName = firmwareName(board)
    const path = /[\\/]$/.test(output) || isFolder(output) ? join(output, fileName) : output
    // A file for a handheld's drive is checked and copied as `flash` would.
    const drive = readDrive(dirname(resolve(path)))
    if (drive) boardOn(drive, board)
    else checkWritable(path)
    const data = await buildFirmware(project, board, console.error)
    const isNamedWell = extname(path).toLowerCase() === extname(fileName)
    if (drive) return console.log(await copyToDrive(drive, board, isNamedWell ? basename(path) : fileName, data))
    writeWhole(path, data)
    console.log(`Wrote ${path} for ${describeBoard(board)}.`)
    stepsFor(board).forEach((step, i) => console.log(`${i + 1}. ${step}`))
    if (!isNamedWell) console.error(`Name it *${extname(fileName)} before you copy it.`)
}

function refuseFile(folder: string, need: string): void {
    if (existsSync(folder) && !isFolder(folder)) throw new InputError(`${folder} is a file, and ${need}`)
}

async function buildForWeb(project: Project, withHandhelds: boolean, folder = join("built", "web")): Promise<void> {
    refuseFile(folder, "a site needs a folder")
    const ready = withHandhelds ? await buildReadyFiles(project, console.error) : []
    await buildWebSite(project, folder, catalogueOf(ready))
    writeReadyFiles(ready, folder)
    for (const file of ready) console.log(`Wrote ${describeReadyFile(file, folder)}.`)
    console.log(`Wrote the site to ${folder}. Open its index.html, or upload the folder.`)
}

async function buildForEditor(project: Project, folder = "built"): Promise<void> {
    refuseFile(folder, "the project's files need a folder")
    for (const [path, purpose] of await writeProjectFiles(project, folder)) console.log(`Wrote ${path}: ${purpose}.`)
    console.log("In the editor, choose Import, then Import File. For the library: Extensions, then Import File.")
}

export async function main(args: string[]): Promise<void> {
    const { values } = parse(args, {
        board: { type: "string" },
        web: { type: "boolean" },
        handhelds: { type: "boolean" },
        project: { type: "boolean" },
        games: { type: "string" },
        output: { type: "string", short: "o" }
    })
    const wanted = [values.board, values.web, values.project].filter(flag => flag !== undefined)
    if (wanted.length > 1) throw new UsageError("build one thing at a time")
    if (values.handhelds && !values.web) throw new UsageError("--handhelds adds files to a site, so it needs --web")
    if (wanted.length === 0) throw new UsageError("say what to build, such as --board meowbit, --web or --project")
    const games = parseGames(values.games)
    const board = values.board === undefined ? undefined : findBoard(values.board)
    const project = withGames(readProject(), games, console.error)
    if (board) return buildForBoard(project, board, values.output)
    if (values.web) return buildForWeb(project, values.handhelds ?? false, values.output)
    return buildForEditor(project, values.output)
}
