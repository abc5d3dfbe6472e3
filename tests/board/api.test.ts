import assert from "node:assert/strict"
import { test } from "node:test"
import { flashUse } from "../../tools/makecode/flash-use.ts"
import { needsBoard } from "../support/board.ts"
import { findText, remix } from "../support/cartridge.ts"
import { example, SLOW_HANDLER } from "../support/remixes.ts"
import { scenario } from "../support/scenarios.ts"

for (const name of ["own-maze", "fifth-ghost", "changed-rule"]) {
    const program = scenario(example(name))

    test(`the ${name} example fits a Meowbit and runs on one`, needsBoard, async () => {
        assert.ok((await flashUse(remix(example(name)), "stm32f401")).free >= 16384)
        const run = await program.runOnBoard({ frames: 600 })
        assert.equal(run.ending.kind, "frames", run.ending.message)
        assert.ok(findText(run.screen, "SCORE"))
    })
}

const slowHandler = scenario(SLOW_HANDLER)

test("a slow handler runs once for each event on a Meowbit", needsBoard, async () => {
    const { log } = await slowHandler.runOnBoard({ frames: 1000 })
    assert.deepEqual([log.length, log.at(-1).text], [37, "score 3737"])
})
