// pxt.json, and the files that it lists.
import { existsSync } from "node:fs"
import { join } from "node:path"
import { InputError } from "../errors.ts"
import { readUserText } from "../files.ts"

/**
 * A MakeCode project in memory: the text of each file by name, pxt.json among them. The files of an extension that
 * does not come with Arcade are under pxt_modules/NAME/, where the compiler looks for them.
 */
export type Project = Record<string, string>

export interface ProjectConfig {
    name: string
    files: string[]
    testFiles?: string[]
    /** Each extension's name, and where it comes from. */
    dependencies?: Record<string, string>
    /** Extensions that only the top project has, like its test files. */
    testDependencies?: Record<string, string>
    /** For a file that is not always compiled, the packages that decide. */
    fileDependencies?: Record<string, string>
    /** The number of pocket.host, in a package that holds it. */
    pocketPacHost?: number
    [setting: string]: unknown
}

const isText = (value: unknown): boolean => typeof value === "string"

/** `place` names the file in a message. */
export function configOf(project: Project, place = "pxt.json"): ProjectConfig {
    let config: Partial<ProjectConfig> | null
    try {
        config = JSON.parse(project["pxt.json"]) as Partial<ProjectConfig> | null
    } catch (error) {
        throw new InputError(`${place}: ${(error as Error).message}`)
    }
    for (const [key, list] of Object.entries({ files: config?.files, testFiles: config?.testFiles ?? [] })) {
        if (!Array.isArray(list) || !list.every(isText)) {
            throw new InputError(`${place}: "${key}" must be a list of file names`)
        }
    }
    for (const key of ["dependencies", "testDependencies"] as const) {
        const versions = config?.[key] ?? {}
        if (typeof versions !== "object" || Array.isArray(versions) || !Object.values(versions).every(isText)) {
            throw new InputError(`${place}: "${key}" must give each extension's version, as in { "device": "*" }`)
        }
    }
    return config as ProjectConfig
}

/** The extensions of a project that is compiled by itself, and not as an extension of another. */
export function allDependenciesOf(project: Project): Record<string, string> {
    const { dependencies, testDependencies } = configOf(project)
    return { ...dependencies, ...testDependencies }
}

/** The settings that keep an extension's tests, such as Pocket Pac's main.ts, out of the project that adds it. */
export const NO_TESTS: Partial<ProjectConfig> = { testFiles: undefined, testDependencies: undefined }

/** A copy of the project with some settings of pxt.json changed. */
export function withConfig(project: Project, changes: Partial<ProjectConfig>): Project {
    return { ...project, "pxt.json": JSON.stringify({ ...configOf(project), ...changes }, null, 4) + "\n" }
}

/** Reads what the editor would import: pxt.json, its files and its test files. */
export function readListedFiles(dir: string, place?: string): Project {
    const read = (name: string): string => readUserText(join(dir, name))
    const project: Project = { "pxt.json": read("pxt.json") }
    const { files, testFiles = [], fileDependencies = {} } = configOf(project, place)
    // The editor's Save leaves out a file that is only for other boards or packages, and still lists it.
    const saved = files.filter(name => !(name in fileDependencies) || existsSync(join(dir, name)))
    for (const name of [...saved, ...testFiles]) project[name] = read(name)
    return saved.length < files.length ? withConfig(project, { files: saved }) : project
}
