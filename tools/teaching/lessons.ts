// What the tools read in a lesson, and the one line that they write there.
import type { Project } from "../makecode/project.ts"
import { dependencyOn, type Published } from "../project-files/repository.ts"
import { LESSONS } from "./package.ts"

export interface Lesson {
    file: string
    title: string
    /** The first paragraph of its welcome, as plain text. */
    opening: string
}

/** Takes out emphasis, and leaves the words of a link or of a block's label. */
function plain(markdown: string): string {
    return markdown
        .replace(/!\[[^\]]*\]\([^)]*\)/g, "")
        .replace(/\[([^\]]*)\]\([^)]*\)/g, "$1")
        .replace(/\|\|(?:\w+:)?([^|]*)\|\|/g, "$1")
        .replace(/\*\*|`/g, "")
        .replace(/\s+/g, " ")
        .trim()
}

/** The project's lessons, in the order of pxt.json. */
export function lessonsOf(project: Project): Lesson[] {
    return Object.entries(project)
        .filter(([file]) => file.startsWith(LESSONS) && file.endsWith(".md"))
        .map(([file, text]) => {
            const paragraphs = text.replace(/^(```|~~~)[^]*?^\1|^#.*/gm, "").split(/\n\s*\n/)
            return {
                file,
                title: /^# +(.*\S)/m.exec(text)?.[1] ?? file.slice(LESSONS.length, -".md".length),
                opening: paragraphs.map(plain).find(Boolean) ?? ""
            }
        })
}

/** The editor reads only a lesson's first such block. */
const PACKAGE = /^```package\n([^]*?)^```$/m

/**
 * The lesson with its blocks from this very release, in place of the one `before`. A browser keeps blocks that have no
 * tag for ever, and renews the lesson. The editor lists them under the repository's name, so only that name replaces them.
 */
export function tiedTo(published: Published, before: Published | undefined, lesson: string): string {
    const ours = `${published.repository.split("/")[1]}=${dependencyOn(published)}`
    const isOurs = (line: string): boolean =>
        [published, before].some(source => source && line.includes(`=github:${source.repository}#`))
    const others = (PACKAGE.exec(lesson)?.[1].split("\n") ?? []).filter(line => line !== "" && !isOurs(line))
    const block = ["```package", ours, ...others, "```"].join("\n")
    return PACKAGE.test(lesson) ? lesson.replace(PACKAGE, () => block) : `${lesson.trimEnd()}\n\n${block}\n`
}
