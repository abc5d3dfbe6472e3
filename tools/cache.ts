import { createHash } from "node:crypto"
import { readdirSync, readFileSync, rmSync, statSync, utimesSync } from "node:fs"
import { join } from "node:path"
import { writeWhole } from "./files.ts"
import { cacheDir } from "./paths.ts"

const KEPT_ENTRIES = 120

/** The result of `make`, remembered on disk under `key`. A cache that cannot be written only costs time. */
export async function cached(kind: string, key: unknown, make: () => Promise<Buffer>): Promise<Buffer> {
    const folder = cacheDir(kind)
    const file = join(folder, createHash("sha256").update(JSON.stringify(key)).digest("hex"))
    try {
        utimesSync(file, new Date(), new Date())
        return readFileSync(file)
    } catch {
        // Not made yet.
    }
    const data = await make()
    try {
        writeWhole(file, data)
        dropOldest(folder)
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
