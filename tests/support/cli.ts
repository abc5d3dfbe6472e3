import assert from "node:assert/strict"
import { execFile } from "node:child_process"
import { mkdtempSync, rmSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { writeWhole } from "../../tools/files.ts"
import { readProject } from "../../tools/makecode/project.ts"
import { packageDir } from "../../tools/paths.ts"

export { pac } from "./command.ts"

export const BINARY = join(packageDir, "bin/pocket-pac.js")

/** Those that bin/task.js gave the tests. */
export const V8_FLAGS = process.execArgv.filter(flag => /-(budget|size)=|-gc$/.test(flag))

/** Runs the command line as a user would, in a new process. Resolves to { status, stdout, stderr }. */
export function pacProcess(args, { cwd = packageDir, env = {} } = {}) {
    return new Promise(resolve => {
        const options = { cwd, env: { ...process.env, ...env }, maxBuffer: 1 << 26 }
        execFile(process.execPath, [...V8_FLAGS, BINARY, ...args], options, (error, stdout, stderr) =>
            resolve({ status: error ? error.code : 0, stdout, stderr })
        )
    })
}

/** A call ended with this status, and printed nothing but one line that names the cause. */
export function assertRefused({ status, stdout, stderr }, cause, expectedStatus = 1) {
    assert.deepEqual([status, stdout], [expectedStatus, ""], stderr)
    assert.match(stderr, /^pocket-pac: [^\n]+\n$/)
    assert.match(stderr, cause)
}

const folders = []
process.on("exit", () => folders.forEach(folder => rmSync(folder, { recursive: true, force: true })))

/** A new empty folder, which is removed when the tests end. */
export function scratch() {
    folders.push(mkdtempSync(join(tmpdir(), "pocket-pac-")))
    return folders.at(-1)
}

/** A new folder with these files in it. */
export function folderWith(files) {
    const folder = scratch()
    for (const [name, text] of Object.entries(files)) writeWhole(join(folder, name), text)
    return folder
}

/** A copy of the project in a new folder, with some files changed. */
export function copyOfProject(changes = {}) {
    return folderWith({ ...readProject(packageDir), ...changes })
}
