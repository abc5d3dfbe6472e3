import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs"
import { dirname } from "node:path"
import { fileFault, InputError } from "./errors.ts"

/** Reads a file that the user named. */
export function readUserFile(path: string): Buffer {
    try {
        return readFileSync(path)
    } catch (error) {
        throw new InputError(`${path}: ${fileFault(error)}`)
    }
}

/** Writes a file whole or not at all, and makes its folder. */
export function writeWhole(path: string, data: string | Uint8Array): void {
    const partial = `${path}.${process.pid}.partial`
    let started = false
    try {
        mkdirSync(dirname(path), { recursive: true })
        started = true
        writeFileSync(partial, data)
        renameSync(partial, path)
    } catch (error) {
        if (started) rmSync(partial, { force: true })
        throw new InputError(`cannot write ${path}: ${fileFault(error)}`)
    }
}
