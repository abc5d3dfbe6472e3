// The base firmware that a game is linked to: from the cache or the service, and checked either way.
import { createHash } from "node:crypto"
import { join } from "node:path"
import { readEntry, writeEntry } from "../cache.ts"
import { InputError } from "../errors.ts"
import { CHIPS, type Chip } from "../makecode/chips.ts"
import type { BaseProvider } from "../makecode/compile.ts"
import { userDir } from "../paths.ts"
import { downloadBase, serviceAddress, type Progress } from "./service.ts"

/** The linker finds the base's table of functions by these bytes. The top of flash follows, then the table. */
const TABLE_MARK = Buffer.from("0108010842424242010801083ed8e98d", "hex")
const LARGEST_FLASH = 2 << 20

/** The service gave no base that can be used. Its `cause` says why. */
export class NoBaseError extends InputError {
    declare cause: Error
}

/** Why these lines of Intel HEX are not a whole base for the chip, if they are not. */
function baseFault(lines: string[], chip: Chip, functions: number): string | undefined {
    const data: Buffer[] = []
    let upper = 0
    let tableAddress = -1
    for (const [index, line] of lines.entries()) {
        const record = Buffer.from(/^:([0-9A-F]{2}){5,}$/.test(line) ? line.slice(1) : "", "hex")
        const sum = record.reduce((total, byte) => total + byte, 0)
        if (record.length !== record[0] + 5 || sum % 256 !== 0) return `is damaged at line ${index + 1}`
        const [type, bytes] = [record[3], record.subarray(4, -1)]
        if ((type === 2 || type === 4) && bytes.length === 2) upper = bytes.readUInt16BE() * (type === 2 ? 16 : 65536)
        if (type !== 0) continue
        if (bytes.equals(TABLE_MARK)) tableAddress = upper + record.readUInt16BE(1)
        else if (tableAddress >= 0) data.push(bytes)
    }
    if (lines.at(-1) !== ":00000001FF") return "was cut short"
    const table = Buffer.concat(data).subarray(4)
    if (tableAddress < 0 || table.length < 4 * functions) return "has no whole table of functions"
    for (let i = 0; i < functions; i++) if (table.readUInt32LE(4 * i) === 0) return "lacks a function"
    const offset = tableAddress - CHIPS[chip].address
    return offset < 0 || offset >= LARGEST_FLASH ? "is for another chip" : undefined
}

function tidy(lines: string[]): string[] {
    return lines.map(line => line.trim().toUpperCase()).filter(line => line !== "")
}

/** Where in the cache a service's base is kept. */
export function baseName(service: string, sha: string): string {
    return join("bases", createHash("sha256").update(service).digest("hex").slice(0, 16), `${sha}.hex.gz`)
}

/** The base that the pinned version of the editor links to. It is downloaded once for each chip and service. */
export function realBase(chip: Chip, progress: Progress): BaseProvider {
    const service = serviceAddress()
    return async extension => {
        const file = userDir("cache", baseName(service, extension.sha))
        let lines = tidy(readEntry(file)?.toString().split("\n") ?? [])
        if (!baseFault(lines, chip, extension.functions.length)) return lines
        progress(`Downloading the base firmware for ${chip} from ${service}...`)
        try {
            lines = tidy(await downloadBase(extension, service, progress))
            const fault = baseFault(lines, chip, extension.functions.length)
            if (fault) throw new Error(`the download ${fault}`)
        } catch (error) {
            throw new NoBaseError(
                `no base firmware for ${chip} is cached, and ${(error as Error).message}. Nothing was written. ` +
                    "Try again, or use the Download button in the editor at https://arcade.makecode.com",
                { cause: error }
            )
        }
        try {
            writeEntry(file, lines.join("\n") + "\n")
        } catch (error) {
            progress(`The next build will download it again: ${(error as Error).message}`)
        }
        return lines
    }
}
