// Plain JavaScript, because it runs before anything is installed.
import { spawnSync } from "node:child_process"
import { existsSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { fileURLToPath } from "node:url"

export const root = fileURLToPath(new URL("..", import.meta.url))

/** The version and hash of each of MakeCode's packages, and the copy that says which are in vendor/. */
export const PINS = join(root, "bin", "makecode.json")
export const VENDORED_PINS = join(root, "vendor", "makecode.json")

const LOCK = join(root, "package-lock.json")

export function isVendored() {
    return existsSync(VENDORED_PINS) && readFileSync(VENDORED_PINS).equals(readFileSync(PINS))
}

/** Whether npm's record of what it installed has each package of the lock file. Optional ones are for other systems. */
function matchesLock() {
    try {
        const packagesIn = file => JSON.parse(readFileSync(file, "utf8")).packages
        const installed = packagesIn(join(root, "node_modules", ".package-lock.json"))
        return Object.entries(packagesIn(LOCK)).every(([path, { version, optional }]) =>
            path in installed ? installed[path].version === version : path === "" || optional
        )
    } catch {
        return false
    }
}

/** Standard output stays clean for --json. */
function run(command, args, options) {
    return spawnSync(command, args, { cwd: root, stdio: ["ignore", 2, 2], ...options }).status === 0
}

/** In a checkout, installs the dependencies and MakeCode when they are missing or not the pinned versions. */
export function ensureInstalled() {
    // An installed package has no lock file: npm has done the work.
    if (!existsSync(LOCK)) return
    const hasDependencies = matchesLock()
    if (hasDependencies && isVendored()) return
    console.error("Installing the MakeCode compiler and the other tools, once...")
    // On Windows npm is a .cmd file, which needs a shell.
    if (!hasDependencies && !run("npm ci --include=dev", [], { shell: true })) {
        console.error("The install failed. Check the network, then run `npm ci` to see why.")
        process.exit(1)
    }
    // npm runs this too, unless it is set to ignore scripts.
    if (!isVendored() && !run(process.execPath, [join(root, "bin", "vendor.js")])) process.exit(1)
}
