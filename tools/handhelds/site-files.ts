// The ready files of a site, one for each chip that can have one.
import { existsSync, readdirSync, rmdirSync, rmSync } from "node:fs"
import { join } from "node:path"
import { isFolder, writeFiles } from "../files.ts"
import { NoBaseError } from "../firmware/base.ts"
import { allBoards, chipBoard } from "../firmware/boards.ts"
import { firmwareName } from "../firmware/firmware.ts"
import type { Progress } from "../firmware/service.ts"
import { stepsFor } from "../firmware/steps.ts"
import { CHIP_NAMES, type Chip } from "../makecode/chips.ts"
import type { Project } from "../makecode/project.ts"
import { counted } from "../mazes/maze.ts"
import type { Handheld } from "./catalogue.ts"
import { usualMazesIn } from "./maze-space.ts"
import { buildReadyFile, TooBigError, type ReadyFile } from "./ready-file.ts"

const FOLDER = "handhelds"

/** The editor's list has no board with these chips. */
const UNLISTED: Partial<Record<Chip, string>> = { rp2040: "RP2040 handheld", n4: "nRF52840 handheld" }

function pathOf(chip: Chip): string {
    return `${FOLDER}/${firmwareName(chipBoard(chip))}`
}

/** A chip that can have no file is left out, with a warning. The Pages workflow shows each line that starts so. */
export async function buildReadyFiles(project: Project, progress: Progress): Promise<ReadyFile[]> {
    const files: ReadyFile[] = []
    const chipsByFault = new Map<string, Chip[]>()
    for (const chip of CHIP_NAMES) {
        try {
            files.push(await buildReadyFile(project, chip, progress))
        } catch (error) {
            if (!(error instanceof NoBaseError || error instanceof TooBigError)) throw error
            const fault = error instanceof NoBaseError ? `no base firmware (${error.cause.message})` : error.message
            chipsByFault.set(fault, [...(chipsByFault.get(fault) ?? []), chip])
        }
    }
    for (const [fault, chips] of chipsByFault) {
        const which = chips.length === CHIP_NAMES.length ? "any handheld" : chips.join(", ")
        progress(`warning: the site has no file for ${which}: ${fault}. It still plays in a browser.`)
    }
    return files
}

/** The boards for the page to offer, or none if there is no file at all. */
export function catalogueOf(files: ReadyFile[]): Handheld[] {
    if (files.length === 0) return []
    const boards = allBoards().filter(({ name, chip }) => name !== chip || chip in UNLISTED)
    return boards.map(board => {
        const { chip } = board
        const file = files.find(each => each.chip === chip)
        return {
            name: UNLISTED[chip] && board.name === chip ? UNLISTED[chip] : board.name,
            fileName: firmwareName(board),
            steps: stepsFor(board),
            path: file && pathOf(chip),
            room: file?.room ?? 0,
            whyNoRoom: file?.whyNoRoom
        }
    })
}

/** An earlier build's files go, since they hold another game than the site's. Anything else in the folder stays. */
export function writeReadyFiles(files: ReadyFile[], site: string): void {
    writeFiles(files.map(({ chip, data }) => [join(site, pathOf(chip)), data]))
    const stale = CHIP_NAMES.filter(chip => !files.some(file => file.chip === chip))
    for (const path of stale.map(chip => join(site, pathOf(chip)))) if (existsSync(path)) rmSync(path)
    const folder = join(site, FOLDER)
    if (isFolder(folder) && readdirSync(folder).length === 0) rmdirSync(folder)
}

export function describeReadyFile({ chip, room, whyNoRoom }: ReadyFile, site: string): string {
    const holds = whyNoRoom
        ? `This game takes no mazes from the page, because ${whyNoRoom}`
        : `It has ${room} bytes for mazes: ${counted(usualMazesIn(room), "maze")} of 28 x 31`
    return `${join(site, pathOf(chip))}. ${holds}`
}
