// The compiler cannot tell one chip from another, so api/extras.ts leaves the extras out of every handheld's build.
// This puts them back for the chips that have room.
import type { Project } from "./project.ts"

const FILE = "api/extras.ts"
const MARK = "//% shim=TD_NOOP largerBoards"
const SMALLEST_CHIP = "stm32f401"

/** The project as it is compiled for a chip. */
export function withExtrasFor(chip: string, project: Project): Project {
    if (chip === SMALLEST_CHIP || !(FILE in project)) return project
    return { ...project, [FILE]: project[FILE].replaceAll(MARK, "") }
}
