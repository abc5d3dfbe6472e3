// Offline, Extensions cannot fetch the Pac blocks, so a lesson and New Project start with them.

interface NewProject {
    tutorial?: { tutorial: string }
    dependencies?: Record<string, string>
    filesOverride?: Record<string, string>
}

declare const pxt: { commands: { onMarkdownActivityLoad?: () => Promise<void> } }
declare const E: { getEditor(): { createProjectAsync: (options: NewProject) => Promise<void> } }

/** A project that brings files or extensions of its own may have the blocks already, and two copies do not compile. */
function needsLibrary({ tutorial, dependencies, filesOverride }: NewProject): boolean {
    return tutorial ? tutorial.tutorial.startsWith("/lessons/") : !dependencies && !filesOverride
}

/** The project holds the library as Import File would leave it, so that it still opens online after Save. */
async function withLibrary(options: NewProject): Promise<NewProject> {
    const response = await fetch("/library.json")
    if (!response.ok) throw new Error(await response.text())
    return {
        ...options,
        dependencies: { "pocket-pac": "pkg:pocket-pac.json" },
        filesOverride: { "pocket-pac.json": await response.text() }
    }
}

export function giveNewProjectsTheLibrary(): void {
    const loading = new MutationObserver(() => document.getElementById("loading") || wrapCreateProject())

    function wrapCreateProject(): void {
        loading.disconnect()
        pxt.commands.onMarkdownActivityLoad = undefined
        const app = E.getEditor()
        const create = app.createProjectAsync.bind(app)
        app.createProjectAsync = async options => create(needsLibrary(options) ? await withLibrary(options) : options)
    }

    loading.observe(document.body, { childList: true })
    // A lesson that the address names starts before the editor has finished loading. This is called before it is fetched.
    pxt.commands.onMarkdownActivityLoad = () => Promise.resolve(wrapCreateProject())
}
