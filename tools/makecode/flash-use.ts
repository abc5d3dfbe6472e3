// Measures the flash that a project takes, from the assembly listing that the compiler writes.
import { readFileSync } from "node:fs"
import { cached } from "../cache.ts"
import { CHIPS, placeholderBase, type Chip } from "./chips.ts"
import { compileErrorOf, compileOptions, compilerVersion } from "./compile.ts"
import { luckIn } from "./member-tables.ts"
import { sourcesOf, type Project } from "./project.ts"
import { makecode } from "./pxt.ts"

/** Base firmware grows with MakeCode's releases, so this much flash stays free. */
export const RESERVE = 8192

export interface FunctionSize {
    file: string
    name: string
    /** Its code, and the text, pictures and class tables that it is the first to use. */
    bytes: number
}

export interface FlashUse {
    /** With the compiler's member tables at their usual size, so that it does not depend on the members' names. */
    free: number
    /** With the tables as they happen to fall out. Negative when the project does not fit. */
    freeAsLinked: number
    /** The base firmware and the project together. */
    used: number
    /** The project's own functions, without Arcade's. */
    functions: FunctionSize[]
    /** For each of the project's files, the text and pictures that only its statements outside functions use. */
    constants: Record<string, number>
}

/** The compiler lists nothing of a program that is too big, so it is told that flash ends here. */
const ROOMY_TOP = 0xfff000

/** The bytes of flash that a listing says are free. */
export function freeIn(listing: string): number {
    return Number(/ with (\d+) free/.exec(listing)?.[1])
}

function breakDown(listing: string, project: Project): Pick<FlashUse, "functions" | "constants"> {
    const unclaimed = new Map<string, number>()
    for (const [, bytes, label] of listing.matchAll(/^; +(\d+) .*\[(\w+)\]$/gm)) unclaimed.set(label, +bytes)
    const claim = (label: string): number => {
        const bytes = unclaimed.get(label) ?? 0
        unclaimed.delete(label)
        return bytes
    }
    // A `ldr` names what it loads. The table of addresses that it loads from may lie in any function nearby.
    const claimData = (code: string): number =>
        [...code.matchAll(/^ +ldr .*; (_str\d+|_hexlit\d+|\w+_VT)\b/gm)].reduce(
            (sum, [, label]) => sum + claim(label),
            0
        )

    // The listing names an extension's file without its folder pxt_modules.
    const ownName = (file: string): string | undefined =>
        file in project ? file : `pxt_modules/${file}` in project ? file.slice(file.indexOf("/") + 1) : undefined

    const sections = [
        ...listing.matchAll(/^; Function ([^(\n]+)\(\d+,\d+\): (.*)\n[^]*?\.object (\w+)([^]*?)\3_end:/gm)
    ].map(([, file, name, label, code]) => ({ file, name, label, code }))
    const named = sections.filter(({ name }) => name !== "<main>")
    // Arcade's functions claim first, so that what they share with ours counts as theirs.
    for (const { file, code } of named) if (!ownName(file)) claimData(code)
    const functions = named.flatMap(({ file: listed, name, label, code }) => {
        const file = ownName(listed)
        return file ? [{ file, name, bytes: claim(label) + claimData(code) }] : []
    })

    // Every file's top-level statements are in <main>, each after a comment that names its place.
    const constants: Record<string, number> = {}
    const startUp = sections.find(({ name }) => name === "<main>")?.code ?? ""
    for (const statement of startUp.split(/^; (?=[^(\n]+\(\d+,\d+\): )/m)) {
        const file = ownName(statement.split("(", 1)[0])
        const bytes = claimData(statement)
        if (file && bytes > 0) constants[file] = (constants[file] ?? 0) + bytes
    }
    return { functions, constants }
}

async function measure(project: Project, chip: Chip): Promise<FlashUse> {
    const options = await compileOptions(project, chip, placeholderBase(chip, ROOMY_TOP))
    const { switches, flashUsableEnd, flashEnd } = options.target
    switches.size = true
    const result = makecode().pxtc.compile(options)
    const listing = result.outfiles["binary.asm"] ?? ""
    const top = CHIPS[chip].flashTop || flashUsableEnd || flashEnd
    const freeAsLinked = freeIn(listing) - (ROOMY_TOP - top)
    // A program that is far too big still has its listing, though the compiler cannot go on to link it.
    if (!result.success && !(freeAsLinked < 0)) throw compileErrorOf(result)
    // The listing gives the address of the program's end, without its top byte.
    const used = Number(/^; total bytes: (\d+)/m.exec(listing)?.[1]) - (CHIPS[chip].address & 0xffffff)
    return { free: freeAsLinked - luckIn(listing), freeAsLinked, used, ...breakDown(listing, project) }
}

/** The flash that the editor's Download would leave on a chip. Test files count, as they do there. */
export async function flashUse(project: Project, chip: Chip): Promise<FlashUse> {
    const tools = [import.meta.url, "member-tables.ts"].map(file =>
        readFileSync(new URL(file, import.meta.url), "utf8")
    )
    const recipe = [CHIPS[chip], tools]
    const result = await cached("flash-use", [compilerVersion(), recipe, chip, sourcesOf(project)], async () =>
        Buffer.from(JSON.stringify(await measure(project, chip)))
    )
    return JSON.parse(result.toString()) as FlashUse
}

/** The bytes of each top folder, each folder in games/, and each file at the top, from the largest down. */
export function flashByPart({ functions, constants }: FlashUse): Map<string, number> {
    const parts = new Map<string, number>()
    const sizes = [...functions.map(({ file, bytes }) => [file, bytes] as const), ...Object.entries(constants)]
    for (const [file, bytes] of sizes) {
        const part = /^(games\/)?[^/]+(?=\/)/.exec(file)?.[0] ?? file
        parts.set(part, (parts.get(part) ?? 0) + bytes)
    }
    return new Map([...parts].sort((a, b) => b[1] - a[1]))
}
