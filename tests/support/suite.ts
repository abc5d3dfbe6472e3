import assert from "node:assert/strict"
import { readFileSync } from "node:fs"
import { test } from "node:test"
import { compileForSimulator } from "../../tools/makecode/compile.ts"
import { readProject, withFiles } from "../../tools/makecode/project.ts"
import { packageDir } from "../../tools/paths.ts"
import { savesOf } from "../../tools/simulator/saves.ts"
import { Simulator } from "../../tools/simulator/simulator.ts"

/** The project with these files of tests/game added, and an empty main.ts. */
export function withTestFiles(...names) {
    const paths = ["harness", ...names].map(name => `tests/game/${name}.ts`)
    const files = Object.fromEntries(paths.map(path => [path, readFileSync(`${packageDir}/${path}`, "utf8")]))
    return withFiles(readProject(packageDir), { ...files, "main.ts": "" })
}

/** Runs one check on a fresh runtime. `texts` become settings that it can read. Gives what it logged. */
export async function runCheck(project, name, texts = {}) {
    const saves = savesOf({ ...texts, check: name })
    const simulator = await Simulator.start(await compileForSimulator(project), { saves })
    await simulator.advance(600_000, () => simulator.log.includes("passed"))
    assert.equal(simulator.log.pop(), "passed")
    return simulator.log
}

/**
 * Makes a test of each `check("name", ...)` in these files of tests/game. They are Static TypeScript: the official
 * compiler builds them with the game, and the official runtime runs them.
 */
export function suite(...names) {
    const project = withTestFiles(...names)
    for (const file of names) {
        for (const [, name] of project[`tests/game/${file}.ts`].matchAll(/^ {4}check\("(.+?)",/gm)) {
            test(name, async t => (await runCheck(project, name)).forEach(line => t.diagnostic(line)))
        }
    }
}
