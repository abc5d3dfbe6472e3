import { existsSync } from "node:fs"
import { delimiter, join } from "node:path"

/** The path of the first of these programs that is installed. */
export function findProgram(...names) {
    const folders = [...(process.env.PATH ?? "").split(delimiter), "/usr/games"]
    return names
        .flatMap(name => folders.flatMap(folder => [join(folder, name), join(folder, `${name}.exe`)]))
        .find(path => existsSync(path))
}

/** Options for a test that needs something installed: it is skipped by name without it, except in CI, where it fails. */
export function needs(what, present) {
    if (present) return {}
    if (process.env.POCKET_PAC_NO_SKIP) throw new Error(`${what} is not installed, and no test may be skipped here`)
    return { skip: `needs ${what}` }
}
