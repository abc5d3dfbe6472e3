// Writes a repository's address into the README and the docs. Each change replaces the one before it.
import type { Project } from "../makecode/project.ts"
import { STARTER } from "../project-files/starter.ts"
import { lessonsOf } from "../teaching/lessons.ts"
import { SKILLMAP } from "../teaching/package.ts"
import { lessonAddress, PROJECT_FILE, siteAddress, skillmapAddress, TEACHERS_PAGE } from "./links.ts"

export const DOCS_WITH_LINKS = ["README.md", "docs/teachers.md", "docs/remixing.md", "docs/flashing.md"]

const PLAY_LINE = /^\*\*\[▶ Play .*\n\n/
const CLASS_LINKS = /(?<=<!-- npm run release writes the links here -->\n)[^]*?(?=<!-- end of the links -->)/

/** Until there is an address, the Markdown definitions of these names lead to the docs. */
function withDefinitions(repository: string, page: string): string {
    const site = siteAddress(repository)
    const targets: Record<string, string> = {
        address: `https://github.com/${repository}`,
        starter: site + STARTER,
        project: site + PROJECT_FILE,
        teachers: site + TEACHERS_PAGE
    }
    return page.replace(/^\[([a-z]+)\]: .*/gm, (line, name: string) =>
        Object.hasOwn(targets, name) ? `[${name}]: ${targets[name]}` : line
    )
}

function classLinks(repository: string, project: Project): string {
    const lessons = lessonsOf(project).map(
        ({ file, title }, i) => `${i + 1}. [${title.replace(/[[\]<]/g, "\\$&")}](${lessonAddress(repository, file)})`
    )
    const skillmap = SKILLMAP in project ? `[The skillmap](${skillmapAddress(repository)}) has them in order. ` : ""
    const page = `[The teachers' page](${siteAddress(repository)}${TEACHERS_PAGE}) has the links and the files.`
    return `\n${lessons.join("\n")}\n\n${skillmap}${page}\n\n`
}

/** One of DOCS_WITH_LINKS, as it should be for the project at this address. */
export function withLinks(repository: string, project: Project, name: string, page: string): string {
    const linked = withDefinitions(repository, page).replace(CLASS_LINKS, () => classLinks(repository, project))
    if (name !== "README.md") return linked
    return `**[▶ Play it in your browser](${siteAddress(repository)})**\n\n${linked.replace(PLAY_LINE, "")}`
}
