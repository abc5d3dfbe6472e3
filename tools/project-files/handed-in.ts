// What a pupil hands in, as a project on today's Pac blocks: a file that the editor saved, or just a main.ts.
import { extname } from "node:path"
import { InputError } from "../errors.ts"
import { readUserText } from "../files.ts"
import { comesWithArcade } from "../makecode/extensions.ts"
import { configOf, readProject, withConfig, withFiles, type Project } from "../makecode/project.ts"
import { packageDir } from "../paths.ts"
import { unpack } from "./unpack.ts"

export function isSource(path: string): boolean {
    return [".ts", ".js", ".txt"].includes(extname(path).toLowerCase())
}

/** A starter, or a copy of the whole game, also holds Pocket Pac's own source. That is left out, changed or not. */
function ownFilesOf(saved: Project, library: Project): Project {
    const isOwn = (name: string): boolean =>
        name === "main.ts" || (/^[^/]+\.(ts|jres)$/.test(name) && !(name in library))
    return Object.fromEntries(Object.entries(saved).filter(([name]) => isOwn(name)))
}

/** A shim has the simulator call any of its own JavaScript, which here runs on the teacher's computer. No block makes one. */
function refuseShims(path: string, files: Project): void {
    for (const [name, text] of Object.entries(files)) {
        const line = text.split("\n").findIndex(words => /\/\/%.*\bshim\b/s.test(words)) + 1
        if (line > 0) throw new InputError(`${path}: ${name}:${line}: a program that is handed in may not use a shim`)
    }
}

/** @param base the project that a bare main.ts goes into */
export function readHandedIn(path: string, base: Project = readProject(packageDir)): Project {
    if (isSource(path)) {
        const files = { "main.ts": readUserText(path) }
        refuseShims(path, files)
        return withFiles(base, files)
    }
    const [saved, library] = [unpack(path), readProject(packageDir)]
    const files = ownFilesOf(saved, library)
    if (!("main.ts" in files)) throw new InputError(`${path}: the project has no main.ts`)
    refuseShims(path, files)
    const stock = Object.keys(configOf(saved).dependencies ?? {}).filter(comesWithArcade)
    const dependencies = { ...configOf(library).dependencies, ...Object.fromEntries(stock.map(name => [name, "*"])) }
    return withConfig(withFiles(library, files), { dependencies })
}
