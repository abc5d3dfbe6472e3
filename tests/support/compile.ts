// Test files run side by side, and many start with the same program. One compiles it, and the others wait for the cache.
import { hash } from "node:crypto"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { lock } from "proper-lockfile"
import { compileForSimulator } from "../../tools/makecode/compile.ts"

const LOCK_OPTIONS = {
    realpath: false,
    // The compiler holds up the timer that keeps a lock fresh.
    stale: 60_000,
    retries: { retries: 3000, minTimeout: 100, factor: 1 },
    // A lost lock only means that a program is compiled twice.
    onCompromised() {}
}

async function compileInTurn(project, key) {
    const release = await lock(join(tmpdir(), `pocket-pac-compiling-${key}`), LOCK_OPTIONS)
    try {
        return await compileForSimulator(project)
    } finally {
        await release().catch(() => undefined)
    }
}

const keys = new WeakMap()
const programs = new Map()

/** The project's JavaScript for the simulator. The project must not change afterwards. */
export function compiled(project) {
    if (!keys.has(project)) keys.set(Object.freeze(project), hash("sha256", JSON.stringify(project)))
    const key = keys.get(project)
    if (!programs.has(key)) programs.set(key, compileInTurn(project, key))
    return programs.get(key)
}
