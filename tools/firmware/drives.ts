// Finds the drive that a handheld's bootloader shows, and copies to it.
import { closeSync, fsyncSync, openSync, readdirSync, readFileSync, realpathSync, writeFileSync } from "node:fs"
import { userInfo } from "node:os"
import { delimiter, join } from "node:path"
import { fileFault, InputError } from "../errors.ts"
import type { Chip } from "../makecode/chips.ts"
import { allBoards, chipBoard, describeBoard, type Board } from "./boards.ts"

export interface Drive {
    path: string
    /** What the bootloader calls the board. */
    model: string
    /** Undefined when the bootloader's text does not tell. */
    chip?: Chip | "unsupported"
    takes: "uf2" | "hex"
}

/** The first match counts. */
const UF2_CHIPS: [RegExp, Drive["chip"]][] = [
    [/SAMD51/i, "samd51"],
    [/STM32F4/i, "stm32f401"],
    [/RPI-RP2|RP2040/i, "rp2040"],
    [/NRF52840/i, "n4"],
    [/SAMD21|RP2350|ESP32/i, "unsupported"]
]

const HOW_TO_CONNECT = "connect the handheld with a USB data cable, switch it on and press reset (twice on a PyGamer)"

function orElse<T>(read: () => T, fallback: T): T {
    try {
        return read()
    } catch {
        return fallback
    }
}

function readDrive(path: string): Drive | undefined {
    const text = (name: string): string | undefined => orElse(() => readFileSync(join(path, name), "utf8"), undefined)
    const info = text("INFO_UF2.TXT")
    if (info !== undefined) {
        const model = /^Model: *(\S.*)/m.exec(info)?.[1].trim() ?? "unknown board"
        const id = /^Board-ID:.*/m.exec(info)?.[0] ?? ""
        const chip = UF2_CHIPS.find(([pattern]) => pattern.test(`${id} ${model}`))?.[1] ?? namedIn(model)?.chip
        return { path, model, chip, takes: "uf2" }
    }
    const details = text("DETAILS.TXT")
    if (details === undefined) return undefined
    // The first four digits of DAPLink's unique ID name the board.
    const id = /^Unique ID: *(\w{4})/m.exec(details)?.[1] ?? ""
    if (/990[01]/.test(id)) return { path, model: "micro:bit V1", chip: "unsupported", takes: "hex" }
    if (/990[3-6]/.test(id)) return { path, model: "micro:bit V2", chip: "n3", takes: "hex" }
    return { path, model: "unknown board", takes: "hex" }
}

function namedIn(model: string): Board | undefined {
    const words = `-${model.toLowerCase().replace(/\W+/g, "-")}-`
    return allBoards().findLast(({ id }) => words.includes(`-${id}-`))
}

/** The folders in which a system mounts removable drives. Windows has none: it uses letters. */
export function mountFolders(platform: string, user: string): string[] {
    if (platform === "darwin") return ["/Volumes"]
    return [`/media/${user}`, `/run/media/${user}`, "/media", "/mnt", "/mnt/chromeos/removable"]
}

function candidates(): string[] {
    const chosen = process.env.POCKET_PAC_MOUNTS?.split(delimiter)
    if (!chosen && process.platform === "win32") return [..."DEFGHIJKLMNOPQRSTUVWXYZ"].map(letter => `${letter}:\\`)
    const folders =
        chosen ??
        mountFolders(
            process.platform,
            orElse(() => userInfo().username, "")
        )
    const paths = folders.flatMap(folder => orElse(() => readdirSync(folder), []).map(name => join(folder, name)))
    return [...new Set(paths.map(path => orElse(() => realpathSync(path), path)))]
}

/** The drive at `path` or, without one, the only bootloader drive that is connected. */
export function findDrive(path?: string): Drive {
    const drives = (path === undefined ? candidates() : [path]).flatMap(candidate => readDrive(candidate) ?? [])
    if (drives.length === 1) return drives[0]
    if (drives.length > 1) {
        const list = drives.map(({ path, model }) => `${path} (${model})`).join(", ")
        throw new InputError(`found ${drives.length} handhelds: ${list}. Choose one with --drive, or unplug the others`)
    }
    throw new InputError(
        path === undefined
            ? `found no handheld's drive: ${HOW_TO_CONNECT}, or name its drive with --drive`
            : `${path} has no INFO_UF2.TXT or DETAILS.TXT, so it is not a handheld's drive: ${HOW_TO_CONNECT}`
    )
}

/** The board to build for: the one that the user named, if the drive allows it, or else the drive's own. */
export function boardOn({ path, model, chip, takes }: Drive, named?: Board): Board {
    if (chip === "unsupported") {
        throw new InputError(`${path} (${model}) cannot run MakeCode Arcade: connect a handheld that can`)
    }
    if (!named) {
        if (!chip) throw new InputError(`cannot tell which board ${path} (${model}) is: name it with --board`)
        const known = namedIn(model)
        return known?.chip === chip ? known : chipBoard(chip)
    }
    if (chip ? chip === named.chip : (takes === "hex") === (named.chip === "n3")) return named
    throw new InputError(
        `${path} (${model}) is not ${describeBoard(named)}: connect that board, or ${chip ? "leave out" : "change"} --board`
    )
}

/** Writes in place, since a bootloader flashes the blocks as they come and cannot rename a file. */
export function copyToDrive(drive: Drive, fileName: string, data: Buffer): void {
    // Building takes a while, and an empty mount point would take the file without complaint.
    if (!readDrive(drive.path)) throw new InputError(`${drive.path} has gone: ${HOW_TO_CONNECT}`)
    let file: number | undefined
    try {
        file = openSync(join(drive.path, fileName), "w")
        writeFileSync(file, data)
        try {
            fsyncSync(file)
        } catch (error) {
            // The board restarts on the last block, and may take its drive away before the system has finished.
            if (!["EIO", "ENODEV", "ENXIO", "ENOENT", "EINVAL"].includes((error as NodeJS.ErrnoException).code ?? ""))
                throw error
        }
    } catch (error) {
        throw new InputError(`cannot copy to ${drive.path}: ${fileFault(error)}. Press reset and try again`)
    } finally {
        orElse(() => file !== undefined && closeSync(file), false)
    }
}
