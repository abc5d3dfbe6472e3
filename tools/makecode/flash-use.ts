// Measures the flash that a project takes, from the assembly listing that the compiler writes.
import { cached } from "../cache.ts"
import { placeholderBase, type Chip } from "./chips.ts"
import { compile, CompileError, compileOptions, compilerVersion } from "./compile.ts"
import type { Project } from "./project.ts"

export interface FunctionSize {
    file: string
    name: string
    /** Its code, and the text, pictures and class tables that it is the first to use. */
    bytes: number
}

export interface FlashUse {
    /** Negative when the project does not fit. */
    free: number
    /** The project's own functions, without Arcade's. */
    functions: FunctionSize[]
}

function functionSizes(listing: string, project: Project): FunctionSize[] {
    const unclaimed = new Map<string, number>()
    for (const [, bytes, label] of listing.matchAll(/^; +(\d+) .*\[(\w+)\]$/gm)) unclaimed.set(label, +bytes)
    const claim = (label: string): number => {
        const bytes = unclaimed.get(label) ?? 0
        unclaimed.delete(label)
        return bytes
    }
    const sections = [...listing.matchAll(/^; Function ([^(]+)\(\d+,\d+\): (.*)\n[^]*?\.object (\w+)([^]*?)\3_end:/gm)]
    const isOurs = ([, file, name]: string[]): boolean => file in project && name !== "<main>"
    // Arcade's functions claim first, so that what they share with ours counts as theirs.
    const sizes = [...sections.filter(section => !isOurs(section)), ...sections.filter(isOurs)].map(section => {
        const [, file, name, label, body] = section
        const data = body.match(/\b(_str\d+|_hexlit\d+|\w+_VT)\b/g) ?? []
        return {
            ours: isOurs(section),
            file,
            name,
            bytes: [label, ...data].reduce((sum, used) => sum + claim(used), 0)
        }
    })
    return sizes.filter(({ ours }) => ours).map(({ file, name, bytes }) => ({ file, name, bytes }))
}

async function measure(project: Project, chip: Chip): Promise<FlashUse> {
    const options = await compileOptions(project, chip, placeholderBase(chip))
    options.target.switches.size = true
    try {
        const listing = compile(options).outfiles["binary.asm"]
        return { free: Number(/with (-?\d+) free/.exec(listing)?.[1]), functions: functionSizes(listing, project) }
    } catch (error) {
        const excess = error instanceof CompileError && /too big by (\d+)/.exec(error.message)
        if (!excess) throw error
        return { free: -excess[1], functions: [] }
    }
}

/** The flash that the editor's Download would leave on a chip. Test files count, as they do there. */
export async function flashUse(project: Project, chip: Chip): Promise<FlashUse> {
    const sources = Object.entries(project).filter(([name]) => !name.endsWith(".md"))
    const result = await cached("flash-use", [compilerVersion(), chip, sources], async () =>
        Buffer.from(JSON.stringify(await measure(project, chip)))
    )
    return JSON.parse(result.toString()) as FlashUse
}
