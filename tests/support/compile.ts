// Test files run side by side, and many start with the same program. One compiles it, and the others wait for the cache.
import { hash } from "node:crypto"
import { mkdirSync, rmSync, statSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { setTimeout } from "node:timers/promises"
import { compileForSimulator } from "../../tools/makecode/compile.ts"

/** A lock older than this was left by a process that was stopped. */
const LONGEST_COMPILE_MS = 60_000

function tryToLock(lock) {
    try {
        mkdirSync(lock)
        return true
    } catch (error) {
        if (error.code !== "EEXIST") throw error
        return Date.now() - statSync(lock, { throwIfNoEntry: false })?.mtimeMs > LONGEST_COMPILE_MS
    }
}

async function compileInTurn(project, key) {
    const lock = join(tmpdir(), `pocket-pac-compiling-${key}`)
    while (!tryToLock(lock)) await setTimeout(100)
    try {
        return await compileForSimulator(project)
    } finally {
        rmSync(lock, { recursive: true, force: true })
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
