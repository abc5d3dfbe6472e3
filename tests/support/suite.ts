// Runs the checks of tests/game. They are Static TypeScript: the official compiler builds them all into one program
// with the game, and the official runtime runs them.
import assert from "node:assert/strict"
import { readdirSync, readFileSync } from "node:fs"
import { join, parse } from "node:path"
import { test } from "node:test"
import { readProject, withFiles } from "../../tools/makecode/project.ts"
import { packageDir } from "../../tools/paths.ts"
import { savesOf } from "../../tools/simulator/saves.ts"
import { Simulator } from "../../tools/simulator/simulator.ts"
import { compiled } from "./compile.ts"

const FOLDER = join(packageDir, "tests/game")
/** These hold no checks, and run first because the others use them. */
const SHARED = ["harness", "fixtures"]

/** The files of tests/game that hold checks, without ".ts". */
export const CHECK_FILES = readdirSync(FOLDER)
    .filter(file => file.endsWith(".ts"))
    .map(file => parse(file).name)
    .filter(name => !SHARED.includes(name))
    .sort()

const files = [...SHARED, ...CHECK_FILES].map(name => [
    `tests/game/${name}.ts`,
    // On the first line, so that the compiler's messages have the file's own line numbers.
    `pocket.listFile("${name}"); ${readFileSync(join(FOLDER, `${name}.ts`), "utf8")}`
])
const project = withFiles(readProject(packageDir), { ...Object.fromEntries(files), "main.ts": 'console.log("end")' })

async function run(settings) {
    const simulator = await Simulator.start(await compiled(project), { saves: savesOf(settings) })
    await simulator.advance(600_000, () => simulator.log.at(-1) === "end")
    assert.equal(simulator.log.pop(), "end")
    return simulator.log
}

/** Runs one check on a fresh runtime. `texts` become settings that it can read. Gives what it logged. */
export async function runCheck(name, texts = {}) {
    const log = await run({ ...texts, check: name })
    assert.equal(log.pop(), "passed")
    return log
}

/** The names of the checks by file, as the running program gives them. */
async function listChecks() {
    const byFile = {}
    let names
    for (const line of await run({})) {
        const [, kind, name] = /^(file|check) (.*)/.exec(line)
        if (kind === "file") byFile[name] = names = []
        else names.push(name)
    }
    const all = Object.values(byFile).flat()
    assert.equal(new Set(all).size, all.length, "two checks have one name")
    return byFile
}

/** Makes a test of each check in these files of tests/game. */
export async function suite(...names) {
    const checks = await listChecks()
    for (const file of names) {
        assert.ok(checks[file]?.length > 0, `tests/game/${file}.ts has no checks`)
        for (const name of checks[file]) {
            test(`${file}: ${name}`, async t => (await runCheck(name)).forEach(line => t.diagnostic(line)))
        }
    }
}
