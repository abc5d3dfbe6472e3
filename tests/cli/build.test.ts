import assert from "node:assert/strict"
import { existsSync, readdirSync, readFileSync, truncateSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { CHIPS } from "../../tools/makecode/chips.ts"
import { mockService, tinyProject } from "../support/mock-service.ts"

const FAMILIES = { stm32f401: 0x57755a57, samd51: 0x55114460, rp2040: 0xe48bff56, n4: 0xada52840 }

function readUf2(file, chip) {
    const blocks = []
    for (let at = 0; at < file.length; at += 512) {
        const index = at / 512
        const header = [0, 4, 8, 12, 16, 20, 24, 28, 508].map(offset => file.readUInt32LE(at + offset))
        const place = [CHIPS[chip].address + 256 * index, 256, index, file.length / 512]
        assert.deepEqual(header, [0x0a324655, 0x9e5d5157, 0x2000, ...place, FAMILIES[chip], 0x0ab16f30])
        blocks.push(file.subarray(at + 32, at + 288))
    }
    return Buffer.concat(blocks)
}

function readHex(text) {
    return Buffer.from([...text.matchAll(/^:10....00(.{32})/gm)].map(match => match[1]).join(""), "hex")
}

for (const [chip, { address }] of Object.entries(CHIPS)) {
    test(`the file for ${chip} holds the base, and the game where the base looks for it`, async t => {
        const [service, { cwd, run }] = [await mockService(t, chip), tinyProject()]
        const { status, stderr } = await run(service, "build", "--board", chip)
        assert.equal(status, 0, stderr)
        assert.deepEqual(service.requests, ["GET /api/clientconfig", "GET /cdn/compile/SHA.hex"])
        const file = readFileSync(join(cwd, `built/pocket-pac-${chip}.${chip === "n3" ? "hex" : "uf2"}`))
        const flash = chip === "n3" ? readHex(file.toString()) : readUf2(file, chip)
        const base = readHex(service.base)
        assert.ok(flash.subarray(48, base.length).equals(base.subarray(48)))
        assert.equal(flash.readUInt32LE(32), 0x4210)
        const game = flash.subarray(flash.readUInt32LE(36) - address)
        assert.equal(game.toString("hex", 0, 8), "708e3b92c615a841")
        assert.ok(game.includes("from main") && game.includes("from test"))
    })
}

test("a base built on demand is cached, for that service alone, until it is damaged", async t => {
    const [service, { cwd, cache, run }] = [await mockService(t, "stm32f401", "on-demand"), tinyProject()]
    const build = (from, name) => run(from, "build", "--board", "meowbit", "-o", name)
    assert.match((await build(service, "a.uf2")).stderr, /Downloading[^]*is building[^]*Compiling for Meowbit/)
    assert.ok(service.requests.includes("POST /api/compile/extension"))
    const other = await mockService(t, "stm32f401", "failed")
    await service.close()
    assert.equal((await build(service, "b.uf2")).status, 0)
    assert.ok(readFileSync(join(cwd, "a.uf2")).equals(readFileSync(join(cwd, "b.uf2"))))
    assert.equal((await build(other, "c.uf2")).status, 1)
    truncateSync(
        join(
            cache,
            readdirSync(cache, { recursive: true }).find(name => name.endsWith(".hex"))
        ),
        9000
    )
    assert.match((await build(service, "c.uf2")).stderr, /cannot reach/)
})

const FAULTS = [
    ["no network", /cannot reach/, "samd51"],
    ["a failed build", /failed to build/, "samd51", "failed"],
    ["a dropped connection", /cut short/, "samd51", "cut"],
    ["a base with no end", /cut short/, "samd51", "prebuilt", text => text.replace(":00000001FF", "")],
    ["a changed byte", /damaged at line 2/, "samd51", "prebuilt", text => text.replace(":1040000000", ":1040000001")],
    ["another chip's base", /another chip/, "rp2040"]
]
for (const [name, message, ...mock] of FAULTS) {
    test(`${name}: the build points to the editor, and nothing is written or cached`, async t => {
        const [service, { cwd, cache, run }] = [await mockService(t, ...mock), tinyProject()]
        if (name === "no network") await service.close()
        const { status, stderr } = await run(service, "build", "--board", "pygamer")
        assert.equal(status, 1)
        assert.match(stderr, message)
        assert.match(stderr, /Download button/)
        assert.deepEqual([existsSync(join(cwd, "built")), readdirSync(cache)], [false, []])
    })
}
