import { existsSync } from "node:fs"
import { homedir } from "node:os"
import { dirname, join, resolve, sep } from "node:path"
import { fileURLToPath } from "node:url"
import { InputError } from "./errors.ts"
import { tellOnce } from "./notes.ts"

/** The folder of this package: a checkout, or an installed copy. */
export const packageDir: string = fileURLToPath(new URL("..", import.meta.url))

/** The MakeCode project to work on: the one that the current folder is in, or Pocket Pac itself if there is none. */
export function projectDir(from: string = process.cwd()): string {
    if (existsSync(join(from, "pxt.json"))) return from
    if (existsSync(join(from, "main.blocks"))) {
        throw new InputError(
            `${from} has a main.blocks but no pxt.json: unpack the whole project, or run this elsewhere`
        )
    }
    if (dirname(from) !== from) return projectDir(dirname(from))
    if (process.stderr.isTTY) tellOnce("This folder is in no MakeCode project, so the game is Pocket Pac's own.")
    return packageDir
}

/** What to type for this command line in a folder. Only an installed package has the command `pocket-pac`. */
export function commandIn(folder: string = process.cwd(), own: string = packageDir): string {
    if (own.split(sep).includes("node_modules")) return "pocket-pac"
    return resolve(folder) === resolve(own) ? "node pac" : `node "${join(own, "bin", "pocket-pac.js")}"`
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
