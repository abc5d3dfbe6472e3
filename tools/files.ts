import { existsSync, mkdirSync, readFileSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs"
import { dirname, resolve } from "node:path"
import { fileFault, InputError } from "./errors.ts"

/** Reads a file that the user named. */
export function readUserFile(path: string): Buffer {
    try {
        return readFileSync(path)
    } catch (error) {
        throw new InputError(`${path}: ${fileFault(error)}`)
    }
}

export function isFolder(path: string): boolean {
    return existsSync(path) && statSync(path).isDirectory()
}

/** Where a path leads, through any links. */
function target(path: string): string {
    return existsSync(path) && statSync(path).isFile() ? realpathSync.native(path) : resolve(path)
}

export function isSameFile(one: string, other: string): boolean {
    return target(one) === target(other)
}

function replaceFile(file: string, data: string | Uint8Array): void {
    const partial = `${file}.${process.pid}.partial`
    mkdirSync(dirname(file), { recursive: true })
    try {
        writeFileSync(partial, data)
        renameSync(partial, file)
    } finally {
        rmSync(partial, { force: true })
    }
}

/** Writes a file whole or not at all, and makes its folder. A link, a pipe or a device is written through. */
export function writeWhole(path: string, data: string | Uint8Array): void {
    try {
        if (existsSync(path) && !statSync(path).isFile()) writeFileSync(path, data)
        else replaceFile(target(path), data)
    } catch (error) {
        throw new InputError(`cannot write ${path}: ${fileFault(error)}`)
    }
}
