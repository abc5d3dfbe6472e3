// Project files that have no pocket.host of today's number: those that the releases saved, and one with no Pac blocks.
import assert from "node:assert/strict"
import { readFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { Simulator } from "../../tools/simulator/simulator.ts"
import { Cartridge } from "../support/cartridge.ts"
import { assertRefused, pac, pacProcess, scratch } from "../support/cli.ts"
import { fixturePath } from "../support/fixtures.ts"
import { mockService } from "../support/mock-service.ts"

/** Runs a command that must succeed, and gives what it prints. */
async function run(cwd, ...args) {
    const { status, stdout, stderr } = await pac(args, { cwd })
    assert.equal(status, 0, stderr)
    return stdout + stderr
}

async function unpacked(name) {
    const parent = scratch()
    await run(parent, "unpack", fixturePath(name), "-o", "mine")
    return join(parent, "mine")
}

/** Builds the project's site, and starts the game that is in it. */
async function playSite(cwd) {
    assert.match(await run(cwd, "build", "--web"), /its page opens no maze files or links/)
    const [, game] = /^var builtInGame = (.*)/.exec(readFileSync(join(cwd, "built/web/game.js"), "utf8"))
    const cartridge = new Cartridge()
    cartridge.sim = await Simulator.start(JSON.parse(game).code)
    await cartridge.wait(0.5)
    return cartridge
}

for (const release of ["release-1", "release-2"]) {
    test(`the whole project of ${release} unpacks, plays, takes a maze and builds for a Meowbit`, async t => {
        const cwd = await unpacked(`${release}/pocket-pac.mkcd`)
        const cartridge = await playSite(cwd)
        await cartridge.choose("Classic", "Play")
        await cartridge.waitFor("READY!", 2)
        assert.match(await run(cwd, "maze", "add", fixturePath("release-1/saved-maze-1.txt")), /my-mazes\.ts/)
        const env = { POCKET_PAC_SERVICE: (await mockService(t, "stm32f401")).address, POCKET_PAC_CACHE: scratch() }
        const { stdout, stderr } = await pacProcess(["build", "--board", "meowbit"], { cwd, env })
        assert.match(stdout, /^Wrote .*\.uf2/, stderr)
    })
}

test("release 2's Blocks starter unpacks, with its blocks and their code, and plays", async () => {
    const cwd = await unpacked("release-2/my-pac-game.mkcd")
    const read = name => readFileSync(join(cwd, name), "utf8")
    assert.match(read("main.blocks"), /<block type="pac_start_game">/)
    assert.match(read("main.ts"), /^pac\.startGame\(pac\.Rules\.Arcade\)$/m)
    await (await playSite(cwd)).waitFor("READY!", 2)
})

test("a project with no Pac blocks unpacks and plays", async () => {
    const cartridge = await playSite(await unpacked("no-pac-blocks.mkcd"))
    const duck = () => cartridge.sim.frame().pixels.findIndex(colour => colour !== 0)
    const before = duck()
    await cartridge.press("right")
    assert.ok(before > 0 && duck() > before, "the duck walks right")
})

test("what needs the add-ons is refused, with what to do", async () => {
    const maze = fixturePath("mazes/yard.lay")
    for (const file of ["release-2/pocket-pac.mkcd", "no-pac-blocks.mkcd"]) {
        const cwd = await unpacked(file)
        for (const args of [
            ["run"],
            ["run", "--mode", "paclife"],
            ["run", "--board", "meowbit"],
            ["play", maze, "--no-open"],
            ["play", "3", "--no-open"],
            ["play", "--mode", "rush", "--no-open"]
        ]) {
            assertRefused(await pac(args, { cwd }), /no Pac blocks of this version.*`play` with no .*CHANGELOG\.md/)
        }
    }
})
