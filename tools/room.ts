// Says when a game leaves a board too little flash, and what could go.
import { InputError } from "./errors.ts"
import { gamesIn } from "./games.ts"
import type { Chip } from "./makecode/chips.ts"
import { flashByPart, flashUse, RESERVE } from "./makecode/flash-use.ts"
import type { Project } from "./makecode/project.ts"

/** What to do about a lack of flash: the project's games, each with what its folder takes. */
export async function whatToLeaveOut(project: Project, chip: Chip): Promise<string> {
    const parts = flashByPart(await flashUse(project, chip))
    const games = gamesIn(project).map(id => {
        const bytes = parts.get(`games/${id}`)
        return bytes ? `${id} (${bytes.toLocaleString("en-US")} bytes or more)` : id
    })
    const size = "`size` shows what takes the flash"
    return games.length > 1 ? `Leave out a game, with --games or in main.ts: ${games.join(", ")}. ${size}` : size
}

/** The error for a game that is too big, by this number of bytes. */
export async function tooBig(project: Project, chip: Chip, board: string, excess: number): Promise<InputError> {
    return new InputError(`the game is ${excess} bytes too big for ${board}. ${await whatToLeaveOut(project, chip)}`)
}

/** Refuses a game that the board could not be flashed with. */
export async function checkFit(project: Project, chip: Chip, board: string): Promise<void> {
    const { freeAsLinked } = await flashUse(project, chip)
    if (freeAsLinked < 0) throw await tooBig(project, chip, board, -freeAsLinked)
}

/** How the project falls short of the chip's reserve and what to do, or undefined if it does not. */
export async function lackOfRoom(project: Project, chip: Chip, board: string = chip): Promise<string | undefined> {
    const { free } = await flashUse(project, chip)
    if (free >= RESERVE) return undefined
    const state =
        free < 0 ? `the game is ${-free} bytes too big for ${board}` : `${board} has ${free} bytes of flash free`
    return `${state}, and ${RESERVE} must stay free for MakeCode's later firmware. ${await whatToLeaveOut(project, chip)}`
}
