// The tools use MakeCode's compiler as it is shipped.
import assert from "node:assert/strict"
import { mkdirSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { setFlagsFromString } from "node:v8"
import { runInNewContext } from "node:vm"
import { compile, compileOptions } from "../../tools/makecode/compile.ts"
import { readProject } from "../../tools/makecode/project.ts"
import { COMPILER_SCRIPTS, makecode, readMakecodeFile } from "../../tools/makecode/pxt.ts"
import { mockService, tinyProject } from "../support/mock-service.ts"

const SHIPPED = COMPILER_SCRIPTS.map(readMakecodeFile).join("\n")

/** The names of the functions in these namespaces whose source is not in MakeCode's own files. */
function replacedIn(...namespaces) {
    return namespaces
        .flatMap(namespace => Object.entries(namespace))
        .filter(([, value]) => typeof value === "function" && !SHIPPED.includes(String(value)))
        .map(([name]) => name)
}

for (const command of ["build", "flash"]) {
    test(`${command} compiles with no function of the compiler replaced`, async t => {
        const [service, { mounts, runWithBase }] = [await mockService(t, "samd51"), tinyProject()]
        mkdirSync(join(mounts, "PYGAMER"))
        writeFileSync(join(mounts, "PYGAMER/INFO_UF2.TXT"), "Model: PyGamer\nBoard-ID: SAMD51J19A-PyGamer-M4\n")
        const { pxtc } = makecode()
        const { compile } = pxtc
        const compiles = []
        t.mock.method(pxtc, "compile", options => {
            compiles.push(replacedIn(globalThis.ts, { ...pxtc, compile }))
            return compile(options)
        })
        const { status, stderr } = await runWithBase(service, command, "--board", "pygamer")
        assert.equal(status, 0, stderr)
        assert.deepEqual(compiles, [[]])
    })
}

test("compiles that are over keep no memory, so that play can follow any number of edits", async t => {
    setFlagsFromString("--expose-gc")
    const collectGarbage = runInNewContext("gc")
    const project = readProject(tinyProject().cwd)
    const megabytesAfter = async (...mains) => {
        for (const main of mains) compile(await compileOptions({ ...project, "main.ts": main }))
        collectGarbage()
        return process.memoryUsage().heapUsed / 1e6
    }
    const before = await megabytesAfter("")
    const after = await megabytesAfter("info.setLife(3)", "music.baDing.play()", 'game.splash("Hi")', "")
    t.diagnostic(`${Math.round(after - before)} MB more`)
    assert.ok(after < before + 20)
})
