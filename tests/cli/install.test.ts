// What a checkout installs, and when.
import assert from "node:assert/strict"
import { spawnSync, type SpawnSyncReturns } from "node:child_process"
import { cpSync, readdirSync, readFileSync, symlinkSync, utimesSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { packageDir } from "../../tools/paths.ts"
import { folderWith } from "../support/cli.ts"

const read = (name: string): string => readFileSync(join(packageDir, name), "utf8")

/** The installing scripts in a folder of their own, with these files beside them. */
function checkout(files: Record<string, string>): string {
    const folder = folderWith({ "package.json": '{ "type": "module" }', ...files })
    cpSync(join(packageDir, "bin"), join(folder, "bin"), { recursive: true })
    return folder
}

test("every package in the lock file is what its name says, from whichever registry the user has", () => {
    const { packages } = JSON.parse(read("package-lock.json")) as { packages: Record<string, object> }
    const odd = Object.entries(packages).filter(([path, entry]) => path && ("name" in entry || "resolved" in entry))
    assert.deepEqual(odd, [])
    assert.doesNotMatch(read("package.json"), /"overrides"|"npm:/)
})

test("a checkout installs when the lock file names other versions, not when it is merely newer", () => {
    const lock = (version: string): string => JSON.stringify({ packages: { "node_modules/a": { version } } })
    const cwd = checkout({
        "package-lock.json": lock("1.0.0"),
        "node_modules/.package-lock.json": lock("1.0.0"),
        "vendor/makecode.json": read("bin/makecode.json")
    })
    const script = 'import("./bin/setup.js").then(setup => setup.ensureInstalled())'
    // With no PATH there is no npm, so an install fails at once.
    const setUp = (): SpawnSyncReturns<string> =>
        spawnSync(process.execPath, ["-e", script], { cwd, env: { PATH: cwd }, encoding: "utf8" })
    utimesSync(join(cwd, "node_modules/.package-lock.json"), 0, 0)
    const { status, stderr } = setUp()
    assert.deepEqual([status, stderr], [0, ""])
    writeFileSync(join(cwd, "package-lock.json"), lock("1.0.1"))
    assert.match(setUp().stderr, /Installing[^]*The install failed/)
})

test("a MakeCode package with another hash is refused, and the old files stay", () => {
    const cwd = checkout({ "vendor/old.txt": "" })
    symlinkSync(join(packageDir, "node_modules"), join(cwd, "node_modules"), "junction")
    writeFileSync(join(cwd, "bin/makecode.json"), read("bin/makecode.json").replace(/sha512-..../, "sha512-AAAA"))
    const { status, stderr } = spawnSync(process.execPath, ["bin/vendor.js"], { cwd, encoding: "utf8" })
    assert.equal(status, 1)
    assert.match(stderr, /pxt-arcade@[\d.]+ has the hash sha512-.*makecode\.json/)
    assert.deepEqual([readdirSync(join(cwd, "vendor")), readdirSync(join(cwd, "built"))], [["old.txt"], []])
})
