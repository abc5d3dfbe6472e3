// A compile takes seconds, so all the remixes of a test file share one program, and a setting picks the one to run.
import { test } from "node:test"
import { setImmediate } from "node:timers/promises"
import { runOnBoard } from "../../tools/board/board.ts"
import { savesOf } from "../../tools/simulator/saves.ts"
import { Cartridge, remixOfSeveral } from "./cartridge.ts"

/** The scenarios that will be compiled together. Once they are, the next scenario begins a new batch. */
let latest = { sources: [] }

async function projectOf(batch) {
    // The test file may still be loading, with more scenarios to come.
    await setImmediate()
    return (batch.project ??= remixOfSeveral("scenario", batch.sources))
}

/**
 * A remix with `main` as its main.ts. Call this at the top level of a test file, not inside a test. The code becomes
 * the body of a function, so it cannot declare a class, an enum or a namespace: use `remix` for that.
 */
export function scenario(main) {
    if (latest.project) latest = { sources: [] }
    const batch = latest
    const settings = { scenario: `${batch.sources.push(main) - 1}` }
    return {
        /** Gives a Cartridge. The options are the simulator's. */
        start: async ({ saves, ...options } = {}) =>
            Cartridge.start(await projectOf(batch), { ...options, saves: { ...saves, ...savesOf(settings) } }),
        /** As runOnBoard. */
        runOnBoard: async ({ hostSettings, ...options }) =>
            runOnBoard(await projectOf(batch), { ...options, hostSettings: { ...hostSettings, ...settings } })
    }
}

/** A test of a remix with this main.ts. `check` gets the cartridge, started. */
export function remixTest(name, main, check) {
    const program = scenario(main)
    test(name, async t => check(await program.start(), t))
}
