import { parse } from "../arguments.ts"
import { findBoard } from "../firmware/boards.ts"
import { copyToDrive } from "../firmware/copy.ts"
import { boardOn, findDrive } from "../firmware/drives.ts"
import { buildFirmware, firmwareName } from "../firmware/firmware.ts"
import { parseGames, withGames } from "../games.ts"
import { readProject } from "../makecode/project.ts"

export const usage = "flash [--board B] [--drive PATH] [--games G,G...]"
export const summary = "Builds for the handheld that is connected, and copies the game to its drive."

export async function main(args: string[]): Promise<void> {
    const { values } = parse(args, { board: { type: "string" }, drive: { type: "string" }, games: { type: "string" } })
    const games = parseGames(values.games)
    const named = values.board === undefined ? undefined : findBoard(values.board)
    const drive = findDrive(values.drive)
    const board = boardOn(drive, named, values.drive !== undefined)
    const data = await buildFirmware(withGames(readProject(), games, console.error), board, console.error)
    console.log(await copyToDrive(drive, board, firmwareName(board), data))
}
