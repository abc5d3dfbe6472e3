// The lessons as the editor's own parser reads them.
import { readProject } from "../../tools/makecode/project.ts"
import { makecode } from "../../tools/makecode/pxt.ts"
import { packageDir } from "../../tools/paths.ts"
import { LESSONS } from "../../tools/teaching/package.ts"

/** Each lesson has the fields of pxt's TutorialInfo. A step's `code` is the whole game, as its hint shows it. */
export const lessons = Object.entries(readProject(packageDir))
    .filter(([file]) => file.startsWith(LESSONS))
    .map(([file, text], index) => {
        const info = makecode().pxt.tutorial.parseTutorial(text)
        const codeOf = step => /^~~~blocks\n([^]*?)\n~~~$/m.exec(step.hintContentMd ?? "")?.[1]
        return { ...info, file, number: index + 1, steps: info.steps.map(step => ({ ...step, code: codeOf(step) })) }
    })
