// Whether the add-ons can be compiled with a project. They need the pocket.host whose number is in our own pxt.json.
import { join } from "node:path"
import { InputError } from "../errors.ts"
import { readUserText } from "../files.ts"
import { allDependenciesOf } from "../makecode/config.ts"
import { extensionsOf, isPocketPac, withExtension } from "../makecode/extensions.ts"
import { configOf, readProject, type Project } from "../makecode/project.ts"
import { tellOnce } from "../notes.ts"
import { packageDir } from "../paths.ts"

const STEPS = `"Older projects" in ${join(packageDir, "CHANGELOG.md")}`

/** What was asked for needs the add-ons, and the project cannot have them. */
export class NoHostError extends InputError {}

/** The package that holds today's host: the project itself, or one of its extensions. */
export function findHost(project: Project): Project | undefined {
    const { pocketPacHost } = configOf({ "pxt.json": readUserText(join(packageDir, "pxt.json")) })
    return [project, ...extensionsOf(project).values()].find(files => configOf(files).pocketPacHost === pocketPacHost)
}

/** The name of the extension that is Pocket Pac. One that states no number is known by its name or its address. */
function findPacExtension(project: Project): string | undefined {
    const versions = allDependenciesOf(project)
    for (const [name, files] of extensionsOf(project)) {
        if (configOf(files).pocketPacHost !== undefined || isPocketPac(name, versions[name] ?? "")) return name
    }
    return undefined
}

/** The project as the add-ons need it: with today's library, if it has another as an extension. No file is changed. */
export function readyForAddOns(project: Project): Project {
    if (findHost(project)) return project
    const extension = findPacExtension(project)
    if (extension === undefined) {
        throw new NoHostError(
            `the project ${JSON.stringify(configOf(project).name)} has no Pac blocks of this version, which this ` +
                "call needs. `play` with no level, maze file or --mode plays it as it is. To get the blocks, add " +
                `Pocket Pac under Extensions in the editor or, if it holds Pocket Pac's source, see ${STEPS}`
        )
    }
    tellOnce(
        `Using the Pac blocks in ${packageDir} with this project's own files, because its extension ` +
            `${JSON.stringify(extension)} is of another version. To update the project, see ${STEPS}.`
    )
    return withExtension(project, extension, readProject(packageDir))
}
