// What makecode.com would serve of the lessons and the help, for the offline editor. They are always this package's own.
import { readProject, type Project } from "../makecode/project.ts"
import { packageDir } from "../paths.ts"
import { withBlocksFrom } from "./help-page.ts"
import { HELP, LESSONS } from "./package.ts"

/** The row of the home screen, and the page that lists its cards. */
export const GALLERIES = { "Pocket Pac lessons": "lessons" }

const NOT_HERE = "# Not in the offline editor\n\nThis page is in the online editor, at arcade.makecode.com.\n"

function galleryOf(project: Project): string {
    const cards = Object.keys(project)
        .filter(file => file.startsWith(LESSONS))
        .map((file, index) => {
            const name = file.slice(LESSONS.length, -".md".length)
            const [, title, opening] = /^# (.*)[^]*?^## .*\s+(.*)/m.exec(project[file]) ?? []
            return {
                name: `${index + 1}. ${title}`,
                description: opening.replaceAll("**", ""),
                url: `/lessons/${name}`,
                imageUrl: `/docs/images/lesson-${index + 1}.png`,
                largeImageUrl: `/docs/images/lesson-${index + 1}.png`,
                cardType: "tutorial"
            }
        })
    return `# Lessons\n\n## Lessons\n\n\`\`\`codecard\n${JSON.stringify(cards)}\n\`\`\`\n`
}

/** The page of this name, such as "docs/help/items.md". One of Arcade's own is a note that says where it is. */
export function teachingPage(name: string): string {
    const project = readProject(packageDir)
    if (name === "docs/lessons.md") return galleryOf(project)
    if (!Object.hasOwn(project, name)) return NOT_HERE
    return name.startsWith(HELP) ? withBlocksFrom("*", project[name]) : project[name]
}
