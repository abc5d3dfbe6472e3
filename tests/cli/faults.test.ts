// The tools, with files that are read-only, too large or in the way.
import assert from "node:assert/strict"
import { execFile } from "node:child_process"
import fs, {
    chmodSync,
    cpSync,
    readdirSync,
    readFileSync,
    statSync,
    symlinkSync,
    truncateSync,
    writeFileSync
} from "node:fs"
import { syncBuiltinESMExports } from "node:module"
import { join } from "node:path"
import { test } from "node:test"
import { promisify } from "node:util"
import { writeWhole } from "../../tools/files.ts"
import { packageDir } from "../../tools/paths.ts"
import { readRecording } from "../../tools/run/read-recording.ts"
import { formatRecording, MOST_RECORDING_BYTES } from "../../tools/run/recording-file.ts"
import type { Recording } from "../../tools/run/recording.ts"
import { assertRefused, folderWith, pac, scratch } from "../support/cli.ts"
import { samplePath } from "../support/maze-samples.ts"
import { mockService, tinyProject } from "../support/mock-service.ts"

test("no output replaces a read-only file, and a folder with one in it gets no other file", async t => {
    const [service, { cwd, runWithBase }] = [await mockService(t, "stm32f401"), tinyProject()]
    const kept = ["kept", "web/index.html", "project/pocket-pac-library.mkcd"].map(name => join(cwd, name))
    for (const path of kept) {
        writeWhole(path, "mine")
        chmodSync(path, 0o444)
    }
    for (const args of [
        ["build", "--board", "meowbit", "-o", "kept"],
        ["build", "--project", "-o", "project"],
        ["maze", "convert", samplePath("lay"), "--to", "lay", "-o", "kept"],
        ["run", "--record", "kept"],
        ["run", "--screenshot", "kept"]
    ]) {
        assertRefused(await runWithBase(service, ...args), /cannot write .*: that file is read-only/)
    }
    assertRefused(await pac(["build", "--web", "-o", join(cwd, "web")]), /index\.html: that file is read-only/)
    for (const path of kept) assert.equal(readFileSync(path, "utf8"), "mine")
    for (const folder of ["web", "project"]) assert.equal(readdirSync(join(cwd, folder)).length, 1)
})

test("a file that is replaced keeps its permissions", () => {
    const path = join(folderWith({ private: "old" }), "private")
    chmodSync(path, 0o600)
    const { mode } = statSync(path)
    writeWhole(path, "new")
    assert.deepEqual([readFileSync(path, "utf8"), statSync(path).mode], ["new", mode])
})

test("a file is written into a folder that cannot be made again, as a drive's root on Windows", t => {
    const path = join(scratch(), "game.uf2")
    const mkdir = t.mock.method(fs, "mkdirSync", () => assert.fail("EPERM"))
    syncBuiltinESMExports()
    t.after(() => (mkdir.mock.restore(), syncBuiltinESMExports()))
    writeWhole(path, "game")
    assert.equal(readFileSync(path, "utf8"), "game")
})

const recordingOf = (inputs: Recording["inputs"]): Recording => ({
    mode: "classic",
    rules: 1,
    level: 1,
    seed: 1,
    inputs,
    score: 0
})

test("a recording is read up to its limit, and one past it is neither read nor written", async () => {
    const path = join(scratch(), "game.json")
    writeFileSync(path, formatRecording(recordingOf([[1, 2]])).padEnd(MOST_RECORDING_BYTES))
    assert.deepEqual(readRecording(path).inputs, [[1, 2]])
    for (const length of [MOST_RECORDING_BYTES + 1, 2 ** 32]) {
        truncateSync(path, length)
        assertRefused(await pac(["run", "--replay", path]), /game\.json: the file is larger than 8 MB/)
    }
    assert.throws(() => formatRecording(recordingOf(Array(1_500_000).fill([1, 2]))), /larger than 8 MB/)
})

test("a short recording of endless or impossible inputs is refused", () => {
    const path = join(scratch(), "game.json")
    for (const ticks of [1e15, -1, 0.5]) {
        writeFileSync(path, formatRecording(recordingOf([[1, ticks]])))
        assert.throws(() => readRecording(path), /game\.json: "inputs" must be pairs of whole numbers/)
    }
})

test("files that a system leaves among the commands are not commands", async () => {
    const copy = folderWith({ "tools/commands/.DS_Store": "", "tools/commands/._build.ts": "\0" })
    for (const name of ["bin", "tools", "maze", "package.json", "pxt.json"])
        cpSync(join(packageDir, name), join(copy, name), { recursive: true })
    for (const name of ["node_modules", "vendor"]) symlinkSync(join(packageDir, name), join(copy, name), "junction")
    const { stdout } = await promisify(execFile)(process.execPath, [join(copy, "bin/pocket-pac.js"), "--help"])
    assert.equal(stdout, (await pac(["--help"])).stdout)
})
