// Reads saves from JSON that a person or a crash may have damaged, and keeps every value that is whole.
import type { Saves } from "../../simulator/saves.ts"
import { isDamagedRecord, isKeptKey } from "./records.ts"

const BASE64 = /^([A-Za-z0-9+/]{4})*([A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?$/

export interface ParsedSaves {
    saves: Saves
    /** A sentence on what could not be read, if anything. */
    damage?: string
}

export function isObject(value: unknown): value is Record<string, unknown> {
    return typeof value === "object" && value !== null && !Array.isArray(value)
}

function isBase64(value: unknown): value is string {
    return typeof value === "string" && BASE64.test(value)
}

export function isSaves(value: unknown): value is Saves {
    return isObject(value) && Object.values(value).every(isBase64)
}

function entriesOf(text: string): [string, unknown][] | undefined {
    try {
        const parsed: unknown = JSON.parse(text)
        return isObject(parsed) ? Object.entries(parsed) : undefined
    } catch {
        return undefined
    }
}

/** One missing quote spoils a whole JSON text, though each other `"key": "value"` is still there. */
function salvage(text: string): [string, unknown][] {
    return [...text.matchAll(/"([^"\n]+)"\s*:\s*(?:"([^"\n]*)")?/g)].map(([, key, value]) => [key, value])
}

/** A value that is in `trusted` came from the game or has been checked before, so it is not checked again. */
export function parseSaves(text: string, trusted: Saves = {}): ParsedSaves {
    const entries = entriesOf(text)
    const saves: Saves = {}
    const bad: string[] = []
    for (const [key, value] of entries ?? salvage(text)) {
        if (typeof value === "string" && value === trusted[key]) saves[key] = value
        else if (isBase64(value) && !isDamagedRecord(key, value)) saves[key] = value
        // The first release's page kept a removed setting as null.
        else if (value !== null)
            bad.push(
                isKeptKey(key) ? `One of My mazes (${JSON.stringify(key)})` : JSON.stringify(key.replace(/^S\//, ""))
            )
    }
    if (bad.length > 0) return { saves, damage: `${bad.join(", ")} cannot be read. Every other save is kept.` }
    if (entries) return { saves }
    return { saves, damage: `The saves are not valid JSON. Whole values found and kept: ${Object.keys(saves).length}.` }
}
