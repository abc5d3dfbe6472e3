// A ready file: the game for one chip, with no source, and with a space that the web page can put mazes in.
import { chipBoard } from "../firmware/boards.ts"
import { excessOf, link } from "../firmware/firmware.ts"
import type { Progress } from "../firmware/service.ts"
import { LEVEL_GAMES } from "../game-list.ts"
import { gamesIn } from "../games.ts"
import { findHost } from "../host/project.ts"
import type { Chip } from "../makecode/chips.ts"
import { withAddOn, withConfig, withFiles, type Project } from "../makecode/project.ts"
import { spaceWith, USUAL_BYTES } from "./maze-space.ts"

export interface ReadyFile {
    chip: Chip
    data: Buffer
    /** The bytes that it has for mazes, or else why it has none. */
    room: number
    whyNoRoom?: string
}

/** Even without a space, the game does not fit the chip. */
export class TooBigError extends Error {}

/** Enough for 32 mazes of 28 x 31. A chip with less flash free gets what it has. */
const MOST_ROOM = 16_384
/** A smaller space moves what follows it, and the padding there may grow. */
const SLACK = 64
const SHOWS_TITLE = /^[^/\n]*\bpac\.showTitle\(/m

/** The project with an empty space, and the add-on that reads it. */
export function withMazeSpace(project: Project, room: number): Project {
    const space = Buffer.from(spaceWith(room, [])).toString("hex")
    // This runs once main.ts has added its games, or waits for something.
    const start = `control.runInParallel(() => pocket.mazeSpace.list(hex\`${space}\`))\n`
    return withFiles(withAddOn(project, "maze-space", ""), { "tools/add-ons/empty-maze-space.ts": start })
}

/** Why mazes in this project's file could not be played, if they could not. */
export function whyNoMazes(project: Project): string | undefined {
    if (!findHost(project)) return "it has no Pac blocks of this version"
    const showsTitle = Object.entries(project).some(([file, text]) => file.endsWith(".ts") && SHOWS_TITLE.test(text))
    if (!showsTitle) return "it has no title menu to choose them from"
    const games = gamesIn(project)
    const listsMazes = games.length === 0 || games.some(game => LEVEL_GAMES.includes(game))
    return listsMazes ? undefined : "nothing on its title menu plays them"
}

/**
 * The reserve is for a later base firmware. This file is linked to today's and never again, so the space may take all
 * the flash that is left. Throws a TooBigError or a NoBaseError.
 */
export async function buildReadyFile(project: Project, chip: Chip, progress: Progress): Promise<ReadyFile> {
    let whyNoRoom = whyNoMazes(project)
    for (let room = whyNoRoom ? 0 : MOST_ROOM; ;) {
        const program = withConfig(room > 0 ? withMazeSpace(project, room) : project, { binaryonly: true })
        try {
            const { uf2, hex } = await link(program, chipBoard(chip), progress)
            return { chip, data: uf2 ? Buffer.from(uf2, "base64") : Buffer.from(hex), room, whyNoRoom }
        } catch (error) {
            const excess = excessOf(error)
            if (room === 0) throw new TooBigError(`the game is ${excess} bytes too big`)
            room -= excess + SLACK
            if (room < USUAL_BYTES) [room, whyNoRoom] = [0, "it fills this handheld"]
        }
    }
}
