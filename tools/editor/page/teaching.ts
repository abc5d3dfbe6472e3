// Runs in the editor's page, before the editor: gives lessons and help what they would get from GitHub online.

interface NewProject {
    tutorial?: { tutorial: string }
    dependencies?: Record<string, string>
    filesOverride?: Record<string, string>
}

declare const pxt: {
    blocks: { getHelpUrl: (block: { qName: string }) => string | undefined }
    commands: { onMarkdownActivityLoad?: () => Promise<void> }
}
declare const pxtConfig: { docsUrl?: string }
declare const pxtTargetBundle: { appTheme: { immersiveReader?: boolean } }
declare const E: { getEditor(): { createProjectAsync: (options: NewProject) => Promise<void> } }

pxtConfig.docsUrl = "/docs.html"
// It reads a lesson aloud, through a service of Microsoft's.
pxtTargetBundle.appTheme.immersiveReader = false

// The server has the pages, whatever the project calls the package that its blocks are from.
const { getHelpUrl } = pxt.blocks
pxt.blocks.getHelpUrl = block => getHelpUrl(block)?.replace(/^github:[^/]+\/docs(?=\/help\/)/, "")

/** A lesson's project holds the library as Import File would leave it, so that it still opens online after Save. */
async function withLibrary(options: NewProject): Promise<NewProject> {
    const response = await fetch("/library.json")
    if (!response.ok) throw new Error(await response.text())
    return {
        ...options,
        dependencies: { "pocket-pac": "pkg:pocket-pac.json" },
        filesOverride: { "pocket-pac.json": await response.text() }
    }
}

// The editor calls this before it fetches a lesson, also one that its address names at the very start.
pxt.commands.onMarkdownActivityLoad = () => {
    const app = E.getEditor()
    const create = app.createProjectAsync.bind(app)
    app.createProjectAsync = async options =>
        create(options.tutorial?.tutorial.startsWith("/lessons/") ? await withLibrary(options) : options)
    pxt.commands.onMarkdownActivityLoad = undefined
    return Promise.resolve()
}

export {}
