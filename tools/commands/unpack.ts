import { parse as parsePath } from "node:path"
import { parse } from "../arguments.ts"
import { UsageError } from "../errors.ts"
import { commandIn } from "../paths.ts"
import { unpackInto } from "../project-files/unpack.ts"

export const usage = "unpack FILE [-o FOLDER]"
export const summary =
    "Turns a .png, .mkcd, .uf2 or .hex that holds a MakeCode project into source files, in a new folder."

export async function main(args: string[]): Promise<void> {
    const { values, positionals } = parse(args, { output: { type: "string", short: "o" } }, 1)
    const [file] = positionals
    if (file === undefined) throw new UsageError("name the file that the editor saved")
    const folder = values.output ?? parsePath(file).name
    const count = unpackInto(file, folder)
    console.log(`Wrote ${count} files into ${folder}. To play the game, go into that folder and run:`)
    console.log(`    ${commandIn(folder)} play`)
}
