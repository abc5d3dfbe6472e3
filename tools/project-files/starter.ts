// The Blocks starter: the Pac blocks, and a game made with them.
import { join } from "node:path"
import { readUserText } from "../files.ts"
import { withGalleryPackage } from "../gallery/package.ts"
import { configOf, withConfig, withFiles, withoutFiles, type Project } from "../makecode/project.ts"
import { packageDir } from "../paths.ts"
import { withHelpUnder } from "../teaching/package.ts"
import { withBoards } from "./boards-package.ts"
import { pacSourceFor } from "./library.ts"
import { dependencyOn, type Published } from "./repository.ts"
import { STARTER_GAME } from "./starter-game.ts"

/** The copies in the repository, for those who have only a browser. */
export const STARTER_FOLDER = "starter"
export const STARTER = "my-pac-game.mkcd"
export const OFFLINE_STARTER = "my-pac-game-offline.mkcd"
export const STARTER_FILE = `${STARTER_FOLDER}/${STARTER}`

function withGame(project: Project): Project {
    const starter = withFiles(withBoards(project), {
        "README.md": "# My Pac Game\n\nMade with the Pac blocks of Pocket Pac.\n",
        ...(JSON.parse(readUserText(join(packageDir, STARTER_GAME))) as Project)
    })
    return withConfig(starter, {
        name: "My Pac Game",
        description: "A Pac game in Blocks, for you to change",
        preferredEditor: "blocksprj"
    })
}

/** The source of a project's Pac blocks, with a small game in Blocks in place of its main.ts. */
export function starterOf(project: Project): Project {
    const source = withoutFiles(pacSourceFor(project), name => name.startsWith("main."))
    return withHelpUnder("this", withGame(withGalleryPackage(source)))
}

/** The same game with only the address of the blocks, under the name that Extensions gives them and that Help needs. */
function smallStarterOf(project: Project, published: Published): Project {
    const dependencies = { device: "*", [configOf(project).name]: dependencyOn(published) }
    return withGame({ "pxt.json": JSON.stringify({ name: "", dependencies, files: [] }) })
}

/** Each starter by its file's name. The first is the one to hand out: after a release, it is small enough to Share. */
export function startersOf(project: Project, published?: Published): Record<string, Project> {
    if (published?.tag === undefined) return { [STARTER]: starterOf(project) }
    return { [STARTER]: smallStarterOf(project, published), [OFFLINE_STARTER]: starterOf(project) }
}
