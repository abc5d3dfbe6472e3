// The Pac blocks as a file, for an editor that cannot reach the repository.
import { findHost } from "../host/project.ts"
import { NO_TESTS } from "../makecode/config.ts"
import { configOf, readProject, withConfig, type Project } from "../makecode/project.ts"
import { packageDir } from "../paths.ts"
import { withHelpUnder } from "../teaching/package.ts"

/** The source of the Pac blocks that a project has or, if it has none of this version, could add. */
export function pacSourceFor(project: Project): Project {
    return findHost(project) ?? readProject(packageDir)
}

/** An extension's main.ts would run in the project that adds it, so the library has none. */
export function libraryOf(project: Project): Project {
    const source = pacSourceFor(project)
    const files = configOf(source).files.filter(name => !name.startsWith("main."))
    const library = withConfig(source, {
        name: "pocket-pac",
        description: "The Pac blocks: mazes, ghosts and rules for a Pac game of your own",
        files,
        ...NO_TESTS
    })
    library["README.md"] = "# Pocket Pac\n\nAdds the Pac blocks. Put `start Pac game` in `on start` to play.\n"
    return withHelpUnder("pocket-pac", Object.fromEntries(["pxt.json", ...files].map(name => [name, library[name]])))
}
