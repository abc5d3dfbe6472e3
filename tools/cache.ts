import { createHash } from "node:crypto"
import { readdirSync, readFileSync, rmSync, statSync, utimesSync } from "node:fs"
import { join } from "node:path"
import { gunzipSync, gzipSync } from "node:zlib"
import { writeWhole } from "./files.ts"
import { userDir } from "./paths.ts"

const KEPT_ENTRIES = 120

/** What a file of the cache holds, or undefined if it is missing or damaged. Each is gzipped, for the checksum. */
export function readEntry(file: string): Buffer | undefined {
    try {
        return gunzipSync(readFileSync(file))
    } catch {
        return undefined
    }
}

export function writeEntry(file: string, data: Uint8Array | string): void {
    // Whatever is in its place is damaged, and may be read-only or a folder.
    rmSync(file, { recursive: true, force: true })
    writeWhole(file, gzipSync(data, { level: 1 }))
}

/** The result of `make`, remembered on disk under `key`. A cache that cannot be written only costs time. */
export async function cached(kind: string, key: unknown, make: () => Promise<Buffer>): Promise<Buffer> {
    const folder = userDir("cache", kind)
    const file = join(folder, `${createHash("sha256").update(JSON.stringify(key)).digest("hex")}.gz`)
    const found = readEntry(file)
    const data = found ?? (await make())
    try {
        if (found) utimesSync(file, new Date(), new Date())
        else {
            writeEntry(file, data)
            dropOldest(folder)
        }
    } catch {
        // The folder is read-only, or another process dropped the same entry.
    }
    return data
}

function dropOldest(folder: string): void {
    readdirSync(folder)
        .map(name => ({ path: join(folder, name), used: statSync(join(folder, name)).mtimeMs }))
        .sort((a, b) => b.used - a.used)
        .slice(KEPT_ENTRIES)
        .forEach(({ path }) => rmSync(path, { force: true }))
}
