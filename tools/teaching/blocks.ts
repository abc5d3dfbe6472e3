// The Pac blocks as MakeCode's compiler sees them.
import { compileOptions } from "../makecode/compile.ts"
import { configOf, type Project } from "../makecode/project.ts"
import { makecode, type CompileOptions } from "../makecode/pxt.ts"

export interface ApiSymbol {
    qName: string
    attributes: { blockId?: string; help?: string }
}

/** Each symbol by its full name, such as "pac.startGame". */
export type Api = Record<string, ApiSymbol>

interface Documenter {
    getTSProgram(options: CompileOptions): unknown
    getApiInfo(program: unknown): { byQName: Api }
    genDocs(name: string, api: { byQName: Api }, options: { locs: boolean }): Record<string, string>
}

const documenter = (): Documenter => makecode().pxtc as unknown as Documenter

/** The `pac` namespace and all that is in it. */
export async function pacApi(project: Project): Promise<Api> {
    const { byQName } = documenter().getApiInfo(documenter().getTSProgram(await compileOptions(project)))
    return Object.fromEntries(Object.entries(byQName).filter(([name]) => /^pac(\.|$)/.test(name)))
}

/** The labels and the tooltips for translators, in the two files that `pxt gendocs --locs` writes. */
export function stringFiles(project: Project, api: Api): Record<string, string> {
    const files = documenter().genDocs(configOf(project).name, { byQName: api }, { locs: true })
    return Object.fromEntries(Object.entries(files).map(([name, json]) => [`_locales/${name}`, `${json}\n`]))
}
