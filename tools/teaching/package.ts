// The lessons, help pages and translations that travel with the game's source. docs/teaching-files.md says how each is found.
import { configOf, isTeaching, withConfig, withoutFiles, type Project } from "../makecode/project.ts"

export const LESSONS = "docs/lessons/"
export const SKILLMAP = "docs/skillmap.md"
export const HELP = "docs/help/"

/** A block names its page as "github:ID/docs/help/PAGE", where ID is what the project calls the package that has it. */
const HELP_ID = new RegExp(`(?<=//% help="github:)[^"/]+(?=/${HELP})`, "g")
/** The editor looks for a package's translations under the package's name. */
const NAME_IN_TRANSLATION = /(?<=^_locales\/[^/]+\/)[^/]+?(?=(-jsdoc)?-strings\.json$)/

/** A copy of the project with none of them, not even in an extension that it holds as a file. */
export function withoutTeaching(project: Project): Project {
    const bare = { ...withoutFiles(project, isTeaching) }
    for (const version of Object.values(configOf(project).dependencies ?? {})) {
        const file = /^pkg:(.*)/.exec(version)?.[1]
        if (file === undefined || !(file in bare)) continue
        const extension = JSON.parse(bare[file]) as Project
        if (Object.keys(extension).some(isTeaching)) bare[file] = JSON.stringify(withoutFiles(extension, isTeaching))
    }
    return bare
}

/**
 * Makes help and translations work in a copy of the source that has another name. `id` is its name among a project's
 * dependencies, or "this" if it is the project itself. The lessons and their skillmap stay behind: they open only
 * from the repository.
 */
export function withHelpUnder(id: string, source: Project): Project {
    const project = withoutFiles(
        source,
        name => isTeaching(name) && (name.includes(LESSONS) || name.endsWith(SKILLMAP))
    )
    const { name, files } = configOf(project)
    const renamed = (file: string): string => file.replace(NAME_IN_TRANSLATION, () => name)
    const entries = Object.entries(project).map(([file, text]): [string, string] => [
        renamed(file),
        file.endsWith(".ts") ? text.replace(HELP_ID, () => id) : text
    ])
    return withConfig(Object.fromEntries(entries), { files: files.map(renamed) })
}
