// Copies a game to a bootloader's drive, and finds out what came of it.
import { closeSync, fsyncSync, openSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { setTimeout as sleep } from "node:timers/promises"
import { fileFault, InputError } from "../errors.ts"
import { describeBoard, type Board } from "./boards.ts"
import { HOW_TO_CONNECT, readDrive, readDriveFile, type Drive } from "./drives.ts"
import { ifItDoesNotStart } from "./steps.ts"

/** What the systems report of a drive that went away. Node has no name for Windows' error 433. */
const DRIVE_GONE = ["EIO", "ENODEV", "ENXIO", "ENOENT", "UNKNOWN"]
/** What a file system that cannot sync says. */
const CANNOT_SYNC = ["EINVAL", "ENOTSUP"]
/** The size of the last piece of the copy, at most. A system writes whole pages. */
const PAGE_BYTES = 4096

const POLL_MS = 100
const RESTART_MS = 3000
/** A micro:bit takes its drive away for 2.5 s, and the system then has to mount it again. */
const REMOUNT_MS = 15_000

function isOneOf(codes: string[], error: unknown): boolean {
    return codes.includes((error as NodeJS.ErrnoException).code ?? "")
}

function ignoring(codes: string[], action: () => void): void {
    try {
        action()
    } catch (error) {
        if (!isOneOf(codes, error)) throw error
    }
}

/**
 * Writes in place, since a bootloader flashes the data as it comes and cannot rename a file. The board restarts on
 * the last of it, and may take its drive away before the system has finished. So all but the last page is sent
 * first, and only after that is a lost drive no failure.
 */
function write(path: string, data: Buffer): void {
    const file = openSync(path, "w")
    const send = (piece: Buffer): void => {
        writeFileSync(file, piece)
        ignoring(CANNOT_SYNC, () => fsyncSync(file))
    }
    const lastPage = Math.floor((data.length - 1) / PAGE_BYTES) * PAGE_BYTES
    try {
        send(data.subarray(0, lastPage))
        ignoring(DRIVE_GONE, () => send(data.subarray(lastPage)))
    } finally {
        ignoring(DRIVE_GONE, () => closeSync(file))
    }
}

async function waitFor(done: () => boolean, mostMs: number): Promise<boolean> {
    for (const end = Date.now() + mostMs; !done(); await sleep(POLL_MS)) if (Date.now() > end) return false
    return true
}

/** Watches the drive after a copy, and says what it did. A micro:bit that refuses a file comes back with FAIL.TXT. */
async function outcome({ path, takes }: Drive, oldFailure: string | undefined): Promise<string> {
    const left = await waitFor(() => !readDrive(path), RESTART_MS)
    const cameBack = left && takes === "hex" && (await waitFor(() => !!readDrive(path), REMOUNT_MS))
    const failure = readDriveFile(path, "FAIL.TXT")
    if (failure !== undefined && (left || failure !== oldFailure)) {
        const reason = failure
            .trim()
            .split(/\r?\n/)[0]
            .replace(/^error: *|\.$/g, "")
        throw new InputError(
            `${path} did not take the game: its FAIL.TXT says "${reason}". Plug it in afresh, and try again`
        )
    }
    if (!left) return "Its drive is still there, so the handheld may not have taken it."
    if (takes === "uf2") return "Its drive went away, as it does when the handheld restarts."
    return cameBack ? "The board reports no fault." : "Its drive has not come back: look there for a FAIL.TXT."
}

/** Copies the game, and gives what to tell the user. Throws an InputError if it is known to have failed. */
export async function copyToDrive(drive: Drive, board: Board, fileName: string, data: Buffer): Promise<string> {
    // Building takes a while: an empty mount point would take the file without complaint, and so would another board.
    const now = readDrive(drive.path)
    if (!now) throw new InputError(`${drive.path} has gone: ${HOW_TO_CONNECT}`)
    if (JSON.stringify(now) !== JSON.stringify(drive)) {
        throw new InputError(`${drive.path} is no longer the board that the game was built for: try again`)
    }
    const oldFailure = readDriveFile(drive.path, "FAIL.TXT")
    try {
        write(join(drive.path, fileName), data)
    } catch (error) {
        const cause = isOneOf(DRIVE_GONE, error) ? "the drive went away before it had the whole game" : fileFault(error)
        throw new InputError(`cannot copy to ${drive.path}: ${cause}. To try again, ${HOW_TO_CONNECT}`)
    }
    const seen = await outcome(drive, oldFailure)
    return `Copied the game for ${describeBoard(board)} to ${drive.path}. ${seen}\n${ifItDoesNotStart(board)}`
}
