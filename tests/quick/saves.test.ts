import assert from "node:assert/strict"
import { test } from "node:test"
import { Cartridge } from "../support/cartridge.ts"
import { fixture } from "../support/fixtures.ts"

const SAMPLE = JSON.parse(fixture("saves/records-1.json"))

const bytesOf = key => Buffer.from(SAMPLE[`S/${key}`], "base64")
const startWith = changes => Cartridge.start(undefined, { saves: { ...SAMPLE, ...changes } })

/** A record with a right checksum, worked out here from the documented format. */
function record(version, data) {
    const sum = [version, ...data].reduce((total, byte) => (total * 251 + byte + 1) % 65521, 1)
    return Buffer.from([version, ...data, sum & 255, sum >> 8]).toString("base64")
}

async function expectSampleBesidesClassic(cartridge) {
    await cartridge.choose("Options")
    cartridge.expect("<Close>", "<Shown>")
    await cartridge.press("B")
    await cartridge.choose("Survival")
    cartridge.expect("Unlocked!", "Best time 1:15")
    await cartridge.press("B")
    await cartridge.choose("Arcade", "Scores")
    cartridge.expect("1 BO-")
    await cartridge.press("B")
    await cartridge.choose("My mazes", "Maze 2")
    const { maze, dots, ghosts } = cartridge.game
    assert.deepEqual([maze.width, maze.height, dots, ghosts.length], [28, 31, 295, 4])
}

test("the saved sample of format 1 opens whole", async () => {
    assert.equal(SAMPLE["S/Classic"], record(1, bytesOf("Classic").subarray(1, -2)))
    const cartridge = await startWith({})
    await cartridge.choose("Classic", "Scores")
    cartridge.expect("1 ADA")
    await cartridge.press("B")
    await cartridge.choose("Play")
    await cartridge.quit()
    cartridge.expect("Best", " 1234")
    await expectSampleBesidesClassic(await cartridge.restart())
})

test("a damaged record falls back to its defaults, and leaves the others alone", async () => {
    const good = bytesOf("Classic")
    const flipped = at => Buffer.from(good.map((byte, i) => (i === at ? byte ^ 16 : byte)))
    const damaged = [flipped(0), flipped(1), flipped(42), good.subarray(0, 20), good.subarray(0, 1), Buffer.alloc(43)]
    for (const bytes of [...damaged.map(each => each.toString("base64")), record(1, [1, 2, 3])]) {
        const cartridge = await startWith({ "S/Classic": bytes })
        await cartridge.choose("Classic", "Scores")
        cartridge.expect("1 ---")
        await cartridge.press("B", "B")
        await expectSampleBesidesClassic(cartridge)
    }
})

test("a record from a newer version is left untouched", async () => {
    const newer = { "S/options": record(2, [1, 1, 1]), "S/Maze 1": record(2, [9, 9]) }
    const cartridge = await startWith(newer)
    await cartridge.choose("Options", "View")
    cartridge.expect("<Close>")
    await cartridge.press("B")
    await cartridge.choose("Maze editor", "Maze 1")
    cartridge.expect("A later Pocket Pac")
    await cartridge.wait(30)
    for (const key of Object.keys(newer)) assert.equal(cartridge.sim.saves[key], newer[key])
})
