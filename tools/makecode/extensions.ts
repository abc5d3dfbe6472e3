// Finds the source of a project's extensions, with no network. The editor saves only what pxt.json says of each.
import { existsSync } from "node:fs"
import { join, resolve } from "node:path"
import { InputError } from "../errors.ts"
import { tellOnce } from "../notes.ts"
import { packageDir } from "../paths.ts"
import { repositoryOf } from "../project-files/repository.ts"
import { allDependenciesOf, configOf, NO_TESTS, readListedFiles, withConfig, type Project } from "./config.ts"
import { readMakecodeFile } from "./pxt.ts"

const MODULES = "pxt_modules"
/** The package that is a folder of Pocket Pac's, by its name and the folder's. */
const BOARDS = "boards"

let bundled: string[] | undefined

export function comesWithArcade(name: string): boolean {
    // The list takes a while to read, and Pocket Pac itself names only these three.
    if (["device", BOARDS, "pac-tiles"].includes(name)) return name === "device"
    bundled ??= Object.keys(
        (JSON.parse(readMakecodeFile("pxt-arcade/built/target.json")) as { bundledpkgs: object }).bundledpkgs
    )
    return bundled.includes(name)
}

/** An extension that was added by Import File is one of the project's own files, as JSON. */
function extensionInFile(project: Project, file: string): Project {
    if (!(file in project))
        throw new InputError(`pxt.json: the extension ${file} is not among its "files" or "testFiles"`)
    try {
        const extension = JSON.parse(project[file]) as Project
        const { files } = configOf(extension)
        if (files.every(name => typeof extension[name] === "string")) return extension
    } catch {
        // The advice is the same, whatever is wrong with it.
    }
    throw new InputError(`${file} holds no whole extension: add it again in the editor, under Extensions`)
}

/** "owner/name" or "owner/name/folder", for an extension from GitHub. */
const addressOf = (version: string): string | undefined => /^github:([^#]+)/.exec(version)?.[1].toLowerCase()

/** Under Extensions the editor names it as pxt.json does, and in a lesson as its repository is named. */
export function isPocketPac(name: string, version: string): boolean {
    if (/^pocket.?pac$/i.test(name)) return true
    const repository = addressOf(version)
    return repository !== undefined && repository === repositoryOf(packageDir)?.toLowerCase()
}

/** Whether this is the boards folder of the repository that the project has its Pac blocks from, or of ours. */
function isBoards(version: string, project: Project): boolean {
    const repositories = Object.entries(allDependenciesOf(project))
        .filter(dependency => isPocketPac(...dependency))
        .map(([, from]) => addressOf(from))
    return [...repositories, repositoryOf(packageDir)?.toLowerCase()].some(
        repository => repository !== undefined && addressOf(version) === `${repository}/${BOARDS}`
    )
}

function findExtension(name: string, version: string, project: Project, dir: string): Project {
    const read = (folder: string): Project => readListedFiles(folder, join(folder, "pxt.json"))
    if (version.startsWith("pkg:")) return extensionInFile(project, version.slice("pkg:".length))
    if (version.startsWith("file:")) return read(resolve(dir, version.slice("file:".length)))
    const folder = join(dir, MODULES, name)
    if (existsSync(folder)) return read(folder)
    const what = `the extension ${JSON.stringify(name)} (${version})`
    const standIn = (title: string, ours: string): Project => {
        tellOnce(`Using ${title} in ${ours} for ${what}. To use that very version, put it in ${folder}.`)
        return read(ours)
    }
    if (isPocketPac(name, version)) return standIn("the Pac blocks", packageDir)
    if (isBoards(version, project)) return standIn("the package", join(packageDir, BOARDS))
    throw new InputError(`pxt.json: ${what} is not saved with a project, and is not fetched: put it in ${folder}`)
}

/** A copy of the project with these files as its extension `name`, in place of any that it had. */
export function withExtension(project: Project, name: string, extension: Project): Project {
    const folder = `${MODULES}/${name}/`
    const whole = Object.fromEntries(Object.entries(project).filter(([path]) => !path.startsWith(folder)))
    const kept = withConfig(extension, NO_TESTS)
    for (const file of ["pxt.json", ...configOf(extension).files]) whole[folder + file] = kept[file]
    return whole
}

/** The project that is in `dir`, with the files of its extensions, and of theirs. */
export function withExtensions(project: Project, dir: string): Project {
    let whole = project
    const wanted = Object.entries(allDependenciesOf(project))
    for (const [name, version] of wanted) {
        if (comesWithArcade(name) || `${MODULES}/${name}/pxt.json` in whole) continue
        if (/[\\/]|^\.*$/.test(name)) throw new InputError(`pxt.json: ${JSON.stringify(name)} is no extension's name`)
        const extension = findExtension(name, version, project, dir)
        whole = withExtension(whole, name, extension)
        wanted.push(...Object.entries(configOf(extension).dependencies ?? {}))
    }
    return whole
}

/** The files that the editor would save. */
export function ownFiles(project: Project): Project {
    return Object.fromEntries(Object.entries(project).filter(([name]) => !name.startsWith(`${MODULES}/`)))
}

/** The files of each extension, by its name. */
export function extensionsOf(project: Project): Map<string, Project> {
    const extensions = new Map<string, Project>()
    for (const [path, text] of Object.entries(project)) {
        const [top, name, ...rest] = path.split("/")
        if (top !== MODULES) continue
        const files = extensions.get(name) ?? {}
        files[rest.join("/")] = text
        extensions.set(name, files)
    }
    return extensions
}

/**
 * The project with each extension as a file of its own, as Import File adds one, so that an editor on another computer
 * has it too. With `isOnline`, that editor can fetch what has an address.
 */
export function withExtensionsAsFiles(project: Project, isOnline: boolean): Project {
    let whole = project
    for (const [name, extension] of extensionsOf(project)) {
        const config = configOf(whole)
        const version = allDependenciesOf(whole)[name] ?? ""
        if (version.startsWith("pkg:") || (isOnline && /^(github|pub):/.test(version))) continue
        const file = `${name}.json`
        // What testDependencies says of an extension overrides what dependencies says.
        const list = config.testDependencies?.[name] ? "testDependencies" : "dependencies"
        const files = config.testFiles?.includes(file) ? config.files : [...new Set([...config.files, file])]
        whole = withConfig(
            { ...whole, [file]: JSON.stringify(extension) },
            { files, [list]: { ...config[list], [name]: `pkg:${file}` } }
        )
    }
    return whole
}
