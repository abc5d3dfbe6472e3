import { isUtf8 } from "node:buffer"
import {
    accessSync,
    closeSync,
    constants,
    existsSync,
    mkdirSync,
    openSync,
    readFileSync,
    readSync,
    realpathSync,
    renameSync,
    rmSync,
    statSync,
    writeFileSync
} from "node:fs"
import { dirname, resolve } from "node:path"
import { fileFault, InputError } from "./errors.ts"
import { decodeText, UNDECODED } from "./text.ts"

/** The bits of a file's mode that let its owner, its group or others write. */
const ANYONE_WRITES = 0o222

/** Reads one byte past a limit at most, so that a huge or endless file can be refused at once. */
export function readOpening(path: string, mostBytes: number): Buffer {
    const bytes = Buffer.alloc(mostBytes + 1)
    const file = openSync(path, "r")
    try {
        let length = 0
        for (let got = 1; got > 0 && length < bytes.length; length += got) {
            got = readSync(file, bytes, length, bytes.length - length, null)
        }
        return bytes.subarray(0, length)
    } finally {
        closeSync(file)
    }
}

/** Reads a file that the user named: all of it or, given a limit, as much as `readOpening`. */
export function readUserFile(path: string, mostBytes?: number): Buffer {
    try {
        return mostBytes === undefined ? readFileSync(path) : readOpening(path, mostBytes)
    } catch (error) {
        throw new InputError(`${path}: ${fileFault(error)}`)
    }
}

/** Refuses a file whose letters would be lost, as in an old Windows code page. */
export function readUserText(path: string): string {
    const bytes = readUserFile(path)
    const text = decodeText(bytes)
    const lost = text.split("\n").findIndex(line => line.includes(UNDECODED) || line.includes("\0"))
    if (lost < 0 || (isUtf8(bytes) && !bytes.includes(0))) return text
    throw new InputError(`${path}:${lost + 1}: the file is not in UTF-8. Save it again, and choose that encoding`)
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
    // On Windows, making a drive's root fails even though it is there.
    if (!isFolder(dirname(file))) mkdirSync(dirname(file), { recursive: true })
    try {
        writeFileSync(partial, data, { mode: statSync(file, { throwIfNoEntry: false })?.mode })
        renameSync(partial, file)
    } finally {
        rmSync(partial, { force: true })
    }
}

/** Refuses a file that is read-only. Renaming another over it would work all the same, and root may write to any. */
export function checkWritable(path: string): void {
    if (!existsSync(path) || !statSync(path).isFile()) return
    if ((statSync(path).mode & ANYONE_WRITES) === 0) {
        throw new InputError(`cannot write ${path}: that file is read-only`)
    }
    try {
        accessSync(path, constants.W_OK)
    } catch (error) {
        throw new InputError(`cannot write ${path}: ${fileFault(error)}`)
    }
}

/** Writes a file whole or not at all, and makes its folder. A link, a pipe or a device is written through. */
export function writeWhole(path: string, data: string | Uint8Array): void {
    checkWritable(path)
    try {
        if (existsSync(path) && !statSync(path).isFile()) writeFileSync(path, data)
        else replaceFile(target(path), data)
    } catch (error) {
        throw new InputError(`cannot write ${path}: ${fileFault(error)}`)
    }
}

/** Writes files that belong together, or none of them if one is read-only. */
export function writeFiles(files: [path: string, data: string | Uint8Array][]): void {
    for (const [path] of files) checkWritable(path)
    for (const [path, data] of files) writeWhole(path, data)
}
