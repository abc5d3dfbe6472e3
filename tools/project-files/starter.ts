// The Blocks starter: the Pac blocks, and a game made with them.
import { join } from "node:path"
import { readUserText } from "../files.ts"
import { withGalleryPackage } from "../gallery/package.ts"
import { withConfig, withFiles, withoutFiles, type Project } from "../makecode/project.ts"
import { packageDir } from "../paths.ts"
import { withHelpUnder } from "../teaching/package.ts"
import { withBoards } from "./boards-package.ts"
import { pacSourceFor } from "./library.ts"
import { STARTER_GAME } from "./starter-game.ts"

/** The copy in the repository, for those who have only a browser. It has no address to name, so it holds the whole source. */
export const STARTER_FILE = "starter/my-pac-game.mkcd"

/** The source of a project's Pac blocks, with a small game in Blocks in place of its main.ts. */
export function starterOf(project: Project): Project {
    const source = withoutFiles(pacSourceFor(project), name => name.startsWith("main."))
    const starter = withFiles(withBoards(withGalleryPackage(source)), {
        "README.md": "# My Pac Game\n\nMade with the Pac blocks of Pocket Pac.\n",
        ...(JSON.parse(readUserText(join(packageDir, STARTER_GAME))) as Project)
    })
    const named = withConfig(starter, {
        name: "My Pac Game",
        description: "A Pac game in Blocks, for you to change",
        preferredEditor: "blocksprj"
    })
    return withHelpUnder("this", named)
}
