import { parse } from "../arguments.ts"
import { describeBoard, findBoard } from "../firmware/boards.ts"
import { boardOn, copyToDrive, findDrive } from "../firmware/drives.ts"
import { buildFirmware } from "../firmware/firmware.ts"
import { readProject } from "../makecode/project.ts"

export const usage = "flash [--board B] [--drive PATH]"
export const summary = "Builds for the handheld that is connected, and copies the game to its drive."

export async function main(args: string[]): Promise<void> {
    const { values } = parse(args, { board: { type: "string" }, drive: { type: "string" } })
    const named = values.board === undefined ? undefined : findBoard(values.board)
    const drive = findDrive(values.drive)
    const board = boardOn(drive, named)
    const { fileName, data } = await buildFirmware(readProject(), board, console.error)
    copyToDrive(drive, fileName, data)
    console.log(`Copied the game for ${describeBoard(board)} to ${drive.path}. The handheld restarts by itself.`)
}
