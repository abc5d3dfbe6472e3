// The saves of `play` are a file, because a browser's own storage belongs to one port.
import { existsSync, renameSync } from "node:fs"
import { readUserText, writeWhole } from "../files.ts"
import { userDir } from "../paths.ts"
import type { Saves } from "../simulator/saves.ts"
import { withChanges, type SaveChanges } from "./protocol.ts"

/** A file for each project name, or a renamed remix would wipe the original's saves as it does on a handheld. */
function savePath(projectName: string): string {
    const safe = projectName.replace(/[^\w ]/g, letter => `-${letter.charCodeAt(0).toString(16)}`)
    return userDir("data", `${safe} saves.json`)
}

function isValue(value: unknown): boolean {
    return value === null || (typeof value === "string" && Buffer.from(value, "base64").toString("base64") === value)
}

/** The changes that this JSON holds, or undefined if it is anything else. */
export function parseChanges(json: string): SaveChanges | undefined {
    try {
        const changes: unknown = JSON.parse(json)
        if (typeof changes !== "object" || changes === null || Array.isArray(changes)) return undefined
        return Object.values(changes).every(isValue) ? (changes as SaveChanges) : undefined
    } catch {
        return undefined
    }
}

export function readSaves(projectName: string): Saves {
    const path = savePath(projectName)
    if (!existsSync(path)) return {}
    const saves = parseChanges(readUserText(path))
    if (saves) return withChanges({}, saves)
    const aside = `${path}.damaged-${Date.now()}`
    renameSync(path, aside)
    console.error(`The saves cannot be read, so new ones begin. The old file is now ${aside}`)
    return {}
}

/** Only what changed is written, so two pages that play at once keep each other's other settings. */
export function changeSaves(projectName: string, changes: SaveChanges): void {
    writeWhole(savePath(projectName), JSON.stringify(withChanges(readSaves(projectName), changes), null, 4) + "\n")
}
