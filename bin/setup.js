// Plain JavaScript, because it runs before anything is installed.
import { spawnSync } from "node:child_process"
import { existsSync, statSync } from "node:fs"
import { join } from "node:path"
import { fileURLToPath } from "node:url"

export const root = fileURLToPath(new URL("..", import.meta.url))

/** In a checkout, installs the dependencies when they are missing or older than the lock file. */
export function ensureInstalled() {
    const lock = join(root, "package-lock.json")
    const installed = join(root, "node_modules", ".package-lock.json")
    // An installed package has no lock file: npm has done the work.
    if (!existsSync(lock)) return
    if (existsSync(installed) && statSync(installed).mtimeMs >= statSync(lock).mtimeMs) return
    console.error("Installing the MakeCode compiler and the other tools, once...")
    // Standard output stays clean for --json. On Windows npm is a .cmd file, which needs a shell.
    const { status } = spawnSync("npm ci --include=dev", { cwd: root, shell: true, stdio: ["ignore", 2, 2] })
    if (status === 0) return
    console.error("The install failed. Check the network, then run `npm ci` to see why.")
    process.exit(1)
}
