// The saves of `play` are a file, because a browser's own storage belongs to one port.
import { createHash } from "node:crypto"
import { existsSync, mkdirSync } from "node:fs"
import { dirname } from "node:path"
import { lock } from "proper-lockfile"
import { fileFault, InputError } from "../errors.ts"
import { readUserFile, writeWhole } from "../files.ts"
import { decodeText } from "../text.ts"
import { userDir } from "../paths.ts"
import type { Saves } from "../simulator/saves.ts"
import { areSame, mergeSaves } from "./saves/merge.ts"
import type { SaveReply, SaveRequest } from "./saves/messages.ts"
import { parseSaves, type ParsedSaves } from "./saves/parse.ts"

/** Another `play` holds the lock for a moment. One that was killed holds it until it goes stale, after ten seconds. */
const LOCK_RETRIES = { retries: 30, minTimeout: 20, maxTimeout: 500 }

/** A file for each project name, or a renamed remix would wipe the original's saves as it does on a handheld. */
function savePath(projectName: string): string {
    const safe = projectName.replace(/[^\w ]/g, letter => `-${letter.charCodeAt(0).toString(16)}`)
    return userDir("data", `${safe} saves.json`)
}

function read(path: string, trusted?: Saves): ParsedSaves {
    return existsSync(path) ? parseSaves(decodeText(readUserFile(path)), trusted) : { saves: {} }
}

export function readSaves(projectName: string): Saves {
    return read(savePath(projectName)).saves
}

/** What the file is to become. Whatever it has lost comes back from the page. */
function plan(path: string, { held, base, mine }: SaveRequest): SaveReply & { isOutdated: boolean } {
    const { saves: stored, damage } = read(path, mine)
    const merged = mergeSaves(base, mine, { ...held, ...stored })
    return { ...merged, damage, isOutdated: damage !== undefined || !areSame(merged.saves, stored) }
}

/** Copies a damaged file, and says so. The copy is named after its bytes, so a file that stays damaged gets only one. */
function copyAside(path: string, damage: string): string {
    const bytes = readUserFile(path)
    const aside = `${path}.damaged-${createHash("sha256").update(bytes).digest("hex").slice(0, 8)}`
    const words = `${damage} The old file is now ${aside}`
    if (!existsSync(aside)) {
        writeWhole(aside, bytes)
        console.error(`${path}: ${words}`)
    }
    return words
}

function rewrite(path: string, request: SaveRequest): SaveReply {
    const { saves, displaced, damage } = plan(path, request)
    const report = damage && copyAside(path, damage)
    writeWhole(path, JSON.stringify(saves, null, 4) + "\n")
    return { saves, displaced, damage: report }
}

async function lockFile(path: string): Promise<() => Promise<void>> {
    try {
        mkdirSync(dirname(path), { recursive: true })
        const options = { realpath: false, onCompromised: () => undefined }
        // The library would retry after any fault, but only a lock that is held goes away by waiting.
        return await lock(path, options).catch((error: NodeJS.ErrnoException) => {
            if (error.code !== "ELOCKED") throw error
            return lock(path, { ...options, retries: LOCK_RETRIES })
        })
    } catch (error) {
        throw new InputError(`cannot write ${path}: ${fileFault(error)}`)
    }
}

/** Merges a page's changes into the file, which other pages and other servers change too. */
export async function syncSaves(projectName: string, request: SaveRequest): Promise<SaveReply> {
    const path = savePath(projectName)
    const { saves, displaced, damage, isOutdated } = plan(path, request)
    if (!isOutdated) return { saves, displaced }
    let unlock: (() => Promise<void>) | undefined
    try {
        unlock = await lockFile(path)
        return rewrite(path, request)
    } catch (error) {
        const stored = { ...request.held, ...read(path, request.mine).saves }
        return { saves: stored, displaced: [], damage, refusal: (error as Error).message }
    } finally {
        await unlock?.()
    }
}
