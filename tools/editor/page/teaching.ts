// Runs in the editor's page, before the editor: gives lessons and help what they would get from GitHub online.
import { giveNewProjectsTheLibrary } from "./new-projects.ts"

declare const pxt: { blocks: { getHelpUrl: (block: { qName: string }) => string | undefined } }
declare const pxtConfig: { docsUrl?: string }
declare const pxtTargetBundle: { appTheme: { immersiveReader?: boolean; shareFinishedTutorials?: boolean } }

pxtConfig.docsUrl = "/docs.html"
// It reads a lesson aloud, through a service of Microsoft's.
pxtTargetBundle.appTheme.immersiveReader = false
// Done would open the Share dialog, which needs MakeCode's cloud.
pxtTargetBundle.appTheme.shareFinishedTutorials = false

// The server has the pages, whatever the project calls the package that its blocks are from.
const { getHelpUrl } = pxt.blocks
pxt.blocks.getHelpUrl = block => getHelpUrl(block)?.replace(/^github:[^/]+\/docs(?=\/help\/)/, "")

giveNewProjectsTheLibrary()
