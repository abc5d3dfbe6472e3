// Turns a file that holds a project back into source files.
import { existsSync, readdirSync } from "node:fs"
import { join } from "node:path"
import { InputError } from "../errors.ts"
import { isFolder, readUserFile, writeFiles } from "../files.ts"
import type { Project } from "../makecode/project.ts"
import type { Archive } from "./archive.ts"
import { findInCartridge } from "./cartridge-png.ts"
import { findEmbeddedSource, isFirmware } from "./embedded-source.ts"
import { decompress } from "./lzma.ts"

function sourceIn(file: Buffer): string | undefined {
    if (isFirmware(file)) return findEmbeddedSource(file)
    const bytes = file.toString("latin1", 1, 4) === "PNG" ? findInCartridge(file) : file
    return bytes && (JSON.parse(decompress(bytes)) as Archive).source
}

function decode(file: Buffer): Project | undefined {
    try {
        const project = JSON.parse(sourceIn(file) ?? "{}") as Project
        return "pxt.json" in project && Object.values(project).every(text => typeof text === "string")
            ? project
            : undefined
    } catch {
        return undefined
    }
}

/** Reads the project in a .mkcd file, a cartridge, or a handheld's .uf2 or .hex file. */
export function unpack(path: string): Project {
    const file = readUserFile(path)
    const project = decode(file)
    if (project) return project
    const advice = isFirmware(file)
        ? 'it is damaged, or was made without source, as by Download with "binaryonly" in pxt.json. Use Save in the editor'
        : "use a file just as the editor saved it"
    throw new InputError(`${path}: no MakeCode project is in it; ${advice}`)
}

/** Writes a file's project into a folder that is new or empty. Gives the number of files. */
export function unpackInto(file: string, folder: string): number {
    const project = unpack(file)
    const names = Object.keys(project)
    const stray = names.find(name => /[\\:\0]/.test(name) || name.split("/").some(part => /^\.{0,2}$/.test(part)))
    if (stray !== undefined) throw new InputError(`${file}: ${JSON.stringify(stray)} is not a name within a project`)
    if (existsSync(folder) && (!isFolder(folder) || readdirSync(folder).length > 0)) {
        throw new InputError(`${folder} is in use: name a new or empty folder with -o`)
    }
    writeFiles(names.map(name => [join(folder, name), project[name]]))
    return names.length
}
