import { readFileSync } from "node:fs"
import { join } from "node:path"
import { InputError } from "../errors.ts"
import { readUserText } from "../files.ts"
import { packageDir, projectDir } from "../paths.ts"

/** A MakeCode project in memory: the text of each file by name, pxt.json among them. */
export type Project = Record<string, string>

export interface ProjectConfig {
    name: string
    files: string[]
    testFiles?: string[]
    [setting: string]: unknown
}

export function configOf(project: Project): ProjectConfig {
    let config: Partial<ProjectConfig> | null
    try {
        config = JSON.parse(project["pxt.json"]) as Partial<ProjectConfig> | null
    } catch (error) {
        throw new InputError(`pxt.json: ${(error as Error).message}`)
    }
    if (!Array.isArray(config?.files)) throw new InputError('pxt.json: "files" must be a list of file names')
    return config as ProjectConfig
}

/** Reads what the editor would import: pxt.json, its files and its test files. */
export function readProject(dir: string = projectDir()): Project {
    const read = (name: string): string => readUserText(join(dir, name))
    const project: Project = { "pxt.json": read("pxt.json") }
    const { files, testFiles = [] } = configOf(project)
    for (const name of [...files, ...testFiles]) project[name] = read(name)
    return project
}

/** The files that a compile depends on, for the key of its cached result: all but the README and other pages. */
export function sourcesOf(project: Project): [name: string, text: string][] {
    return Object.entries(project).filter(([name]) => !name.endsWith(".md"))
}

/** A copy of the project with some settings of pxt.json changed. */
export function withConfig(project: Project, changes: Partial<ProjectConfig>): Project {
    return { ...project, "pxt.json": JSON.stringify({ ...configOf(project), ...changes }, null, 4) + "\n" }
}

/** A copy of the project with files replaced or added. New ones run after the others, but before main.ts. */
export function withFiles(project: Project, files: Record<string, string>): Project {
    const { files: listed, testFiles = [] } = configOf(project)
    const names = new Set([...listed, ...Object.keys(files).filter(name => !testFiles.includes(name))])
    return { ...withConfig(project, { files: [...names] }), ...files }
}

/** A copy of the project without the files that `isLeftOut` names. */
export function withoutFiles(project: Project, isLeftOut: (name: string) => boolean): Project {
    if (!Object.keys(project).some(isLeftOut)) return project
    const { files, testFiles } = configOf(project)
    const stays = (name: string): boolean => !isLeftOut(name)
    const changed = withConfig(project, { files: files.filter(stays), testFiles: testFiles?.filter(stays) })
    return Object.fromEntries(Object.entries(changed).filter(([name]) => stays(name)))
}

/** A copy of the project with one of the tools' own Static TypeScript files added, and `call` at the end of main.ts. */
export function withAddOn(project: Project, name: string, call: string): Project {
    const path = `tools/add-ons/${name}.ts`
    const source = readFileSync(join(packageDir, path), "utf8")
    return withFiles(project, { [path]: source, "main.ts": `${project["main.ts"]}\n${call}\n` })
}

/** A copy of the project with `pocket.host`, through which add-ons make a game. A project holds its own release's source. */
export function withHost(project: Project): Project {
    return withAddOn(project, "screens/new-game.ts" in project ? "host" : "host-1", "")
}
