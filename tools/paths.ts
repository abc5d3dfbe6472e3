import { existsSync } from "node:fs"
import { homedir } from "node:os"
import { dirname, join } from "node:path"
import { fileURLToPath } from "node:url"

/** The folder of this package: a checkout, or an installed copy. */
export const packageDir: string = fileURLToPath(new URL("..", import.meta.url))

/** The MakeCode project to work on: the copy of Pocket Pac that the current folder is in, else the package's own. */
export function projectDir(from: string = process.cwd()): string {
    if (["pxt.json", "engine.ts", "levels.ts"].every(name => existsSync(join(from, name)))) return from
    return dirname(from) === from ? packageDir : projectDir(dirname(from))
}

/** A file of pxt-core or pxt-arcade, such as "pxt-core/built/pxtsim.js". An installed package has copies in vendor/. */
export function makecodeFile(name: string): string {
    const installed = join(packageDir, "node_modules", name)
    return existsSync(installed) ? installed : join(packageDir, "vendor", name)
}

/** A place in the user's cache. Everything there can be made again. */
export function cacheDir(...parts: string[]): string {
    const { POCKET_PAC_CACHE, LOCALAPPDATA, XDG_CACHE_HOME } = process.env
    const fallback = join(homedir(), process.platform === "darwin" ? "Library/Caches" : ".cache")
    return join(POCKET_PAC_CACHE ?? join(LOCALAPPDATA ?? XDG_CACHE_HOME ?? fallback, "pocket-pac"), ...parts)
}
