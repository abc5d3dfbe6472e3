// The compiler cannot tell one chip from another, so a mark leaves each extra out of every handheld's build.
// This takes the marks off for the chips that have room.
import type { Project } from "./project.ts"

const MARK = "//% shim=TD_NOOP largerBoards"
const SMALLEST_CHIP = "stm32f401"

/** The project as it is compiled for a chip. */
export function withExtrasFor(chip: string, project: Project): Project {
    if (chip === SMALLEST_CHIP) return project
    return Object.fromEntries(
        Object.entries(project).map(([file, text]) => [file, file.endsWith(".ts") ? text.replaceAll(MARK, "") : text])
    )
}
