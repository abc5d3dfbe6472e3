import assert from "node:assert/strict"
import { appendFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { writeWhole } from "../../tools/files.ts"
import { CHIPS } from "../../tools/makecode/chips.ts"
import { readProject } from "../../tools/makecode/project.ts"
import { makecode } from "../../tools/makecode/pxt.ts"
import { blocksOf } from "../../tools/project-files/uf2.ts"
import { unpack } from "../../tools/project-files/unpack.ts"
import { withoutTeaching } from "../../tools/teaching/package.ts"
import { mockService, tinyProject } from "../support/mock-service.ts"
import { noise } from "../support/noise.ts"

const FAMILIES = { stm32f401: 0x57755a57, samd51: 0x55114460, rp2040: 0xe48bff56, n4: 0xada52840 }
/** The STM32's and the SAMD51's bootloaders never finish a file that claims more blocks. */
const MOST_COUNTED = 2147

/** What a bootloader flashes. It restarts on the last block that it counts, so that must be the file's last. */
function readUf2(file, chip) {
    const countsAll = ["stm32f401", "samd51"].includes(chip)
    const blocks = blocksOf(file)
    const counted = blocks.filter(block => countsAll || block.readUInt32LE(8) === 0x2000)
    assert.deepEqual([blocks.length * 512, counted.at(-1)], [file.length, blocks.at(-1)])
    const count = countsAll ? Math.min(counted.length, MOST_COUNTED) : counted.length
    const flash = []
    counted.forEach((block, index) => {
        const header = [0, 4, 16, 20, 24, 28, 508].map(offset => block.readUInt32LE(offset))
        const isSource = block.readUInt32LE(8) === 0x2001
        const length = isSource ? 476 : 256
        const sharesNumber = isSource && index >= count - 1
        const number = !sharesNumber ? index : block === counted.at(-1) ? count - 1 : count - 2
        assert.deepEqual(header, [0x0a324655, 0x9e5d5157, length, number, count, FAMILIES[chip], 0x0ab16f30])
        if (isSource) return
        assert.deepEqual([block.readUInt32LE(8), block.readUInt32LE(12)], [0x2000, CHIPS[chip].address + 256 * index])
        flash.push(block.subarray(32, 288))
    })
    return Buffer.concat(flash)
}

function readHex(text) {
    return Buffer.from([...text.matchAll(/^:10....00(.{32})/gm)].map(match => match[1]).join(""), "hex")
}

for (const [chip, { address }] of Object.entries(CHIPS)) {
    test(`the file for ${chip} holds the base, and the game where the base looks for it${chip === "n3" ? "" : ", and the source"}`, async t => {
        const [service, { cwd, run, runWithBase }] = [await mockService(t, chip), tinyProject()]
        // More source than the editor's own Download can hold.
        appendFileSync(join(cwd, "main.ts"), `\n// é 迷路 ${noise(70_000)}`)
        // A download is the same for every chip, and takes a new process. A cached base is checked just as a new one is.
        const downloads = chip === "samd51"
        const { status, stderr } = await (downloads ? run : runWithBase)(service, "build", "--board", chip)
        assert.equal(status, 0, stderr)
        assert.deepEqual(service.requests, downloads ? ["GET /api/clientconfig", "GET /cdn/compile/SHA.hex"] : [])
        const file = readFileSync(join(cwd, `built/pocket-pac-${chip}.${chip === "n3" ? "hex" : "uf2"}`))
        const flash = chip === "n3" ? readHex(file.toString()) : readUf2(file, chip)
        const base = readHex(service.base)
        assert.ok(flash.subarray(48, base.length).equals(base.subarray(48)))
        assert.equal(flash.readUInt32LE(32), 0x4210)
        const game = flash.subarray(flash.readUInt32LE(36) - address)
        assert.equal(game.toString("hex", 0, 8), "708e3b92c615a841")
        assert.ok(game.includes("from main") && game.includes("from test"))
        if (chip === "n3") return
        const imported = await makecode().pxt.cpp.unpackSourceFromHexAsync(new Uint8Array(file))
        const source = withoutTeaching(readProject(cwd))
        assert.deepEqual([imported.meta.cloudId, JSON.parse(imported.source)], ["pxt/arcade", source])
        assert.deepEqual(unpack(join(cwd, `built/pocket-pac-${chip}.uf2`)), source)
    })
}

test("a base built on demand is cached, for that service alone, and fetched again when it is damaged", async t => {
    const [service, { cwd, cache, run }] = [await mockService(t, "stm32f401", "on-demand"), tinyProject()]
    const build = (from, name) => run(from, "build", "--board", "meowbit", "-o", name)
    const assertSameAsFirst = name => assert.ok(readFileSync(join(cwd, "a.uf2")).equals(readFileSync(join(cwd, name))))
    assert.match((await build(service, "a.uf2")).stderr, /Downloading[^]*is building[^]*Compiling for Meowbit/)
    assert.ok(service.requests.includes("POST /api/compile/extension"))

    const entries = readdirSync(cache, { recursive: true }).filter(name => name.endsWith(".gz"))
    for (const file of entries.map(name => join(cache, name))) writeFileSync(file, readFileSync(file).fill(7, 40, 44))
    assert.match((await build(service, "b.uf2")).stderr, /Downloading/)
    assertSameAsFirst("b.uf2")

    const other = await mockService(t, "stm32f401", "failed")
    await service.close()
    assert.equal((await build(service, "c.uf2")).status, 0)
    assertSameAsFirst("c.uf2")
    assert.equal((await build(other, "d.uf2")).status, 1)
})

test("a second build is not compiled again, unless the game has changed", async t => {
    const [service, { cwd, runWithBase }] = [await mockService(t, "stm32f401"), tinyProject()]
    const build = async () => {
        assert.equal((await runWithBase(service, "build", "--board", "meowbit", "-o", "game.uf2")).status, 0)
        return readUf2(readFileSync(join(cwd, "game.uf2")), "stm32f401")
    }
    const compiler = t.mock.method(makecode().pxtc, "compile")
    assert.ok((await build()).equals(await build()))
    assert.equal(compiler.mock.callCount(), 1)
    writeFileSync(join(cwd, "main.ts"), 'console.log("a new game")')
    assert.ok((await build()).includes("a new game"))
})

test("a game that is short of room, or too big, is told what to leave out", async t => {
    const [service, { cwd, runWithBase }] = [await mockService(t, "stm32f401"), tinyProject()]
    const game = (name, bytes) =>
        `namespace pac { export function ${name}() { game.onUpdate(() => console.log(hex\`${"ab".repeat(bytes)}\`.length)) } }`
    const files = {
        "games/classic/game.ts": game("addClassic", 100_000),
        "games/editor/game.ts": game("addMazeEditor", 40_000),
        "games/paclife/game.ts": game("addPacLife", 20_000),
        "engine.ts": "namespace pac { export function showTitle() {} }",
        "main.ts": "pac.addClassic()\npac.addMazeEditor()\npac.addPacLife()\npac.showTitle()\n"
    }
    const config = { name: "tiny", dependencies: { device: "*" }, files: Object.keys(files), binaryonly: true }
    for (const [name, text] of Object.entries({ ...files, "pxt.json": JSON.stringify(config) }))
        writeWhole(join(cwd, name), text)

    const tooBig = await runWithBase(service, "build", "--board", "meowbit")
    assert.deepEqual([tooBig.status, existsSync(join(cwd, "built"))], [1, false])
    assert.match(tooBig.stderr, /bytes too big for Meowbit.*--games.*classic \(100,.*paclife \(20,.*editor \(40,/)

    const tight = await runWithBase(service, "build", "--board", "meowbit", "--games", "classic,editor")
    assert.equal(tight.status, 0)
    assert.match(
        tight.stderr,
        /warning: Meowbit .* has \d+ bytes of flash free, and 8192 .*classic \(100,[^(]*editor \(40,/
    )
    assert.doesNotMatch(tight.stderr, /paclife/)
})

test("source of more blocks than the bootloader can count is kept, and the last block ends the count", async t => {
    const [service, { cwd, runWithBase }] = [await mockService(t, "stm32f401"), tinyProject()]
    writeFileSync(join(cwd, "levels.ts"), `game.onUpdate(() => console.log(hex\`${"ab".repeat(120_000)}\`.length))`)
    writeFileSync(join(cwd, "engine.ts"), `// ${noise(310_000)}`)
    const config = JSON.parse(readFileSync(join(cwd, "pxt.json"), "utf8"))
    writeFileSync(join(cwd, "pxt.json"), JSON.stringify({ ...config, files: ["engine.ts", "levels.ts", "main.ts"] }))

    const build = await runWithBase(service, "build", "--board", "meowbit", "-o", "game.uf2")
    assert.equal(build.status, 0)
    assert.match(build.stdout, /^3\. Copy the file to its drive, which is usually called ARCADE-F4/m)
    const file = readFileSync(join(cwd, "game.uf2"))
    assert.ok(blocksOf(file).length > MOST_COUNTED + 10)
    assert.ok(readUf2(file, "stm32f401").includes("from main"))
    const imported = await makecode().pxt.cpp.unpackSourceFromHexAsync(new Uint8Array(file))
    assert.deepEqual(JSON.parse(imported.source), readProject(cwd))
    assert.deepEqual(unpack(join(cwd, "game.uf2")), readProject(cwd))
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
