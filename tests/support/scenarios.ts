// A compile takes seconds, so all the remixes of a test file share one program, and a setting picks the one to run.
import assert from "node:assert/strict"
import { test } from "node:test"
import { setImmediate } from "node:timers/promises"
import { runOnBoard } from "../../tools/board/board.ts"
import { savesOf } from "../../tools/simulator/saves.ts"
import { Cartridge, remix } from "./cartridge.ts"

const sources = []
let project

async function sharedProject() {
    // The test file may still be loading, with more scenarios to come.
    await setImmediate()
    const cases = sources.map((source, i) => `if (pickedScenario == "${i}") (() => {\n${source}\n})()`)
    return (project ??= remix(['const pickedScenario = settings.readString("scenario")', ...cases].join("\n")))
}

/**
 * A remix with `main` as its main.ts. Call this at the top level of a test file, not inside a test. The code becomes
 * the body of a function, so it cannot declare a class, an enum or a namespace: use `remix` for that.
 */
export function scenario(main) {
    assert.ok(!project, "the program is already compiled: call scenario() outside the tests")
    const settings = { scenario: `${sources.push(main) - 1}` }
    return {
        /** Gives a Cartridge. The options are the simulator's. */
        start: async ({ saves, ...options } = {}) =>
            Cartridge.start(await sharedProject(), { ...options, saves: { ...saves, ...savesOf(settings) } }),
        /** As runOnBoard. */
        runOnBoard: async ({ hostSettings, ...options }) =>
            runOnBoard(await sharedProject(), { ...options, hostSettings: { ...hostSettings, ...settings } })
    }
}

/** A test of a remix with this main.ts. `check` gets the cartridge, started. */
export function remixTest(name, main, check) {
    const program = scenario(main)
    test(name, async t => check(await program.start(), t))
}
