// PacLife in a remix, and as the tools run it.
import assert from "node:assert/strict"
import { test } from "node:test"
import { runPacLife } from "../../tools/run/paclife.ts"
import { countPixels } from "../support/cartridge.ts"
import { withPicture } from "../support/source.ts"

const ORIGINAL = { preset: "original", seed: 1, seconds: 20 }

test("a remixer's picture becomes the background", async () => {
    const project = withPicture("pacLifeBackground", () => Array(120).fill(Array(160).fill("e")))
    const { frame } = await runPacLife({ preset: "xpac", seed: 1, seconds: 7, project })
    assert.ok(countPixels(frame, 14) > 19_000)
})

test("a run gives its figures, and is lost when everyone has died", async () => {
    const [once, again] = [await runPacLife(ORIGINAL), await runPacLife(ORIGINAL)]
    assert.deepEqual(once, again)
    assert.deepEqual([once.outcome, once.seconds], ["playing", 20])
    assert.ok(once.population.peak >= once.population.now && once.population.now > once.population.mean)
    const { outcome, seconds, population } = await runPacLife({ preset: "xpac", seed: 1, seconds: 600 })
    assert.deepEqual([outcome, population], ["lost", { now: 0, mean: 1, peak: 1 }])
    assert.ok(seconds < 60)
    await assert.rejects(runPacLife({ ...ORIGINAL, changes: { greenLevel: 3000 } }), /Green Level must be below/)
})

test("5,000 pacs run in the simulator", async () => {
    const { population } = await runPacLife({ preset: "storm", seed: 1, seconds: 3, changes: { initialPacs: 5000 } })
    assert.deepEqual(population, { now: 5000, mean: 5000, peak: 5000 })
})
