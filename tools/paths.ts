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

/** A file of pxt-core or pxt-arcade, such as "pxt-core/built/pxtsim.js". An installed package has only a few of them. */
export function makecodeFile(name: string): string {
    return join(packageDir, "vendor", name)
}

/** Each folder's own variable, the systems' variables, and where in the home folder it is without them. */
const USER_DIRS = {
    cache: {
        own: "POCKET_PAC_CACHE",
        windows: "LOCALAPPDATA",
        xdg: "XDG_CACHE_HOME",
        mac: "Library/Caches",
        other: ".cache"
    },
    data: {
        own: "POCKET_PAC_DATA",
        windows: "APPDATA",
        xdg: "XDG_DATA_HOME",
        mac: "Library/Application Support",
        other: ".local/share"
    }
}

/**
 * A place in the user's cache, where everything can be made again, or in the user's data, where nothing can.
 * A variable that is empty counts as not set.
 */
export function userDir(kind: keyof typeof USER_DIRS, ...parts: string[]): string {
    const { env, platform } = process
    const { own, windows, xdg, mac, other } = USER_DIRS[kind]
    const parent = env[windows] || env[xdg] || join(homedir(), platform === "darwin" ? mac : other)
    return join(env[own] || join(parent, "pocket-pac"), ...parts)
}
