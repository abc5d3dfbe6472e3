// Finds the drive that a handheld's bootloader shows, and which board it is.
import { readdirSync, readFileSync, realpathSync } from "node:fs"
import { userInfo } from "node:os"
import { basename, delimiter, join } from "node:path"
import { InputError } from "../errors.ts"
import type { Chip } from "../makecode/chips.ts"
import { allBoards, chipBoard, describeBoard, type Board } from "./boards.ts"

export interface Drive {
    path: string
    /** What the bootloader calls the board. */
    model: string
    /** Undefined when the bootloader's text does not tell. */
    chip?: Chip | "unsupported"
    takes: "uf2" | "hex"
    /** The drive is for updating a micro:bit's USB chip, not for games. */
    maintenance?: boolean
}

/** The first match counts. */
const UF2_CHIPS: [RegExp, Drive["chip"]][] = [
    [/SAMD51/i, "samd51"],
    [/STM32F4/i, "stm32f401"],
    [/RPI-RP2|RP2040/i, "rp2040"],
    [/NRF52840/i, "n4"],
    [/SAMD21|RP2350|ESP32/i, "unsupported"]
]

/** The models of bootloaders that are made for MakeCode Arcade, though not by a name in the editor's list. */
const OTHER_HANDHELDS = /\bArcade|\bBadgeLC\b|^micro:bit V2$/i

export const HOW_TO_CONNECT =
    "connect the handheld with a USB data cable, switch it on and press reset once " +
    "(if no drive appears, twice quickly; on a micro:bit, not at all; " +
    "on an RP2040, hold BOOTSEL or a TomatoCube's joystick down as you connect it)"

function orElse<T>(read: () => T, fallback: T): T {
    try {
        return read()
    } catch {
        return fallback
    }
}

export function readDriveFile(path: string, name: string): string | undefined {
    return orElse(() => readFileSync(join(path, name), "utf8"), undefined)
}

/** The bootloader's drive at `path`, or undefined if it is anything else. */
export function readDrive(path: string): Drive | undefined {
    const info = readDriveFile(path, "INFO_UF2.TXT")
    if (info !== undefined) {
        const model = /^Model: *(\S.*)/m.exec(info)?.[1].trim() ?? "unknown board"
        const id = /^Board-ID:.*/m.exec(info)?.[0] ?? ""
        const chip = UF2_CHIPS.find(([pattern]) => pattern.test(`${id} ${model}`))?.[1] ?? namedIn(model)?.chip
        return { path, model, chip, takes: "uf2" }
    }
    const details = readDriveFile(path, "DETAILS.TXT") ?? ""
    if (!/DAPLink|^Unique ID:/im.test(details)) return undefined
    if (/^Daplink Mode: *Bootloader/im.test(details) || /^MAINTENANCE/.test(basename(path))) {
        return { path, model: "MAINTENANCE", takes: "hex", maintenance: true }
    }
    // The first four digits of DAPLink's unique ID name the board.
    const id = /^Unique ID: *(\w{4})/m.exec(details)?.[1] ?? ""
    if (/990[01]/.test(id)) return { path, model: "micro:bit V1", chip: "unsupported", takes: "hex" }
    if (/990[3-6]/.test(id)) return { path, model: "micro:bit V2", chip: "n3", takes: "hex" }
    return { path, model: "unknown board", takes: "hex" }
}

/** The handheld of the editor's list that a model names. Its "Adafruit M4" is a board to build one with, not a name. */
function namedIn(model: string): Board | undefined {
    const words = `-${model.toLowerCase().replace(/\W+/g, "-")}-`
    return allBoards().findLast(({ id, chip }) => id !== chip && id !== "m4" && words.includes(`-${id}-`))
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

/**
 * The board to build for: the one that the user named, if the drive allows it, or else the drive's own. A keyboard
 * or a Pico has a handheld's chip, so unless the user `choseDrive`, the drive must be a known handheld's.
 */
export function boardOn({ path, model, chip, takes, maintenance }: Drive, named?: Board, choseDrive = false): Board {
    if (maintenance) {
        throw new InputError(
            `${path} is a micro:bit's MAINTENANCE drive, and a game copied there can stop the board working: ` +
                "unplug it, and plug it in without touching reset"
        )
    }
    if (chip === "unsupported") {
        throw new InputError(`${path} (${model}) cannot run MakeCode Arcade: connect a handheld that can`)
    }
    if (!named) {
        if (!chip) throw new InputError(`cannot tell which board ${path} (${model}) is: name it with --board`)
        const known = namedIn(model)
        if (known?.chip === chip) return known
        if (choseDrive || OTHER_HANDHELDS.test(model)) return chipBoard(chip)
        throw new InputError(
            `${path} (${model}) is not a handheld that is known here, and the game would replace its program. ` +
                `If it is yours to flash, add --board ${chip}`
        )
    }
    if (chip ? chip === named.chip : (takes === "hex") === (named.chip === "n3")) return named
    throw new InputError(
        `${path} (${model}) is not ${describeBoard(named)}: connect that board, or ${chip ? "leave out" : "change"} --board`
    )
}
