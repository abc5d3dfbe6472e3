// One run of the self-test, in which the bot plays every built-in maze until it wins, for up to ten seeds.
import assert from "node:assert/strict"
import { test } from "node:test"
import { scenario } from "../support/scenarios.ts"

const SELF_TEST = scenario("pocket.selfTest()")
let finished

function selfTest() {
    return (finished ??= SELF_TEST.start().then(async cartridge => {
        await cartridge.waitFor("Classic 1: ok", 5)
        return cartridge.sim.log
    }))
}

async function assertAllWon(title, count) {
    const verdicts = (await selfTest()).filter(line => line.startsWith(title))
    assert.deepEqual(
        verdicts,
        Array.from({ length: count }, (_, i) => `${title} ${i + 1}: ok`)
    )
}

test("the self-test finds every built-in maze sound", async () => {
    assert.equal((await selfTest()).filter(line => line.endsWith(": ok")).length, 13)
})

test("each of the nine mazes can be won", () => assertAllWon("Classic", 9))

test("each of Arcade's own mazes can be won", () => assertAllWon("Arcade", 4))
