// The files that the MakeCode editor imports and saves. A .mkcd is LZMA of JSON, and a cartridge hides the same bytes.
import { createRequire } from "node:module"
import { InputError } from "../errors.ts"
import { readUserFile } from "../files.ts"
import { configOf, type Project } from "../makecode/project.ts"
import { readMakecodeFile } from "../makecode/pxt.ts"
import { findInCartridge } from "./cartridge-png.ts"

interface Lzma {
    compress(text: string, level: number): number[]
    decompress(bytes: Uint8Array): string
}
const lzma = createRequire(import.meta.url)("lzma") as Lzma
/** Higher levels take much longer, and save next to nothing on a project of this size. */
const LZMA_LEVEL = 3

export interface Archive {
    meta: { cloudId: string; targetVersions: { target: string }; editor: string; name: string }
    /** The project, as JSON. */
    source: string
}

/** Without this line in it, the editor opens the README over the code. */
const KEEP_SHUT = "### @autoOpen false"

export function archiveOf(project: Project): Archive {
    const { name, preferredEditor = "tsprj" } = configOf(project)
    const { versions } = JSON.parse(readMakecodeFile("pxt-arcade/built/target.json")) as {
        versions: Archive["meta"]["targetVersions"]
    }
    const files = { ...project }
    if (files["README.md"]?.includes(KEEP_SHUT) === false) files["README.md"] += `\n<!-- ${KEEP_SHUT} -->\n`
    return {
        meta: { cloudId: "pxt/arcade", targetVersions: versions, editor: String(preferredEditor), name },
        source: JSON.stringify(files)
    }
}

/** The bytes of a .mkcd file. */
export function pack(project: Project): Buffer {
    return Buffer.from(lzma.compress(JSON.stringify(archiveOf(project)), LZMA_LEVEL))
}

function decode(file: Buffer): Project | undefined {
    try {
        const bytes = file.toString("latin1", 1, 4) === "PNG" ? findInCartridge(file) : file
        // Every LZMA stream of MakeCode's starts so. The decoder can run for ever on other data.
        if (bytes?.[0] !== 0x5d || bytes.readUInt16LE(1) !== 0) return undefined
        const project = JSON.parse((JSON.parse(lzma.decompress(bytes)) as Archive).source) as Project
        return "pxt.json" in project && Object.values(project).every(text => typeof text === "string")
            ? project
            : undefined
    } catch {
        return undefined
    }
}

/** Reads the project in a .mkcd file or a cartridge. */
export function unpack(path: string): Project {
    const project = decode(readUserFile(path))
    if (!project) throw new InputError(`${path}: no MakeCode project is in it; use a file just as the editor saved it`)
    return project
}
