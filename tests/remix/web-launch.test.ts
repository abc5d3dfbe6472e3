// What the web player's add-on starts, on the official runtime without a browser.
import assert from "node:assert/strict"
import { test } from "node:test"
import { readProject } from "../../tools/makecode/project.ts"
import { packageDir } from "../../tools/paths.ts"
import { savesOf } from "../../tools/simulator/saves.ts"
import { Simulator } from "../../tools/simulator/simulator.ts"
import { defaultRules, launchSettings, parseAnswer } from "../../tools/web/protocol.ts"
import { compileGame } from "../../tools/web/site.ts"
import { Cartridge, remix } from "../support/cartridge.ts"

async function launch(request, project = readProject(packageDir)) {
    const { code } = await compileGame(project)
    const cartridge = new Cartridge()
    cartridge.sim = await Simulator.start(code, { saves: savesOf(launchSettings(request)) })
    await cartridge.wait(0.2)
    return cartridge
}

test("a level starts at that level, and Survival at stage 1", async () => {
    assert.equal((await launch({ mode: "Classic", level: 7 })).game.level, 7)
    assert.equal((await launch({ mode: "Arcade", level: 4 })).game.level, 4)
    const survival = await launch({ mode: "Survival" })
    await survival.wait(5)
    assert.equal(survival.game.level, 1)
    assert.ok(survival.game.playTicks > 0)
})

test("a game without maze rules opens its own menu", async () => {
    const cartridge = await launch({ mode: "PacLife" })
    cartridge.expect("PacLife")
    assert.ok(!cartridge.shows("Survival"), "the title is gone")
})

test("a maze plays at its own level, but under Survival from stage 1", async () => {
    const tiles = ["0a0a0a0a0a0a", "0a030101010a", "0a0a0a0a0a0a"].join("")
    const maze = { name: "", width: 6, height: 3, level: 3, fourGhosts: false, tiles }
    const { game } = await launch({ mode: "Classic", mazes: [maze] })
    assert.deepEqual([game.level, game.dotsLeft], [3, 3])
    assert.equal((await launch({ mode: "Survival", mazes: [maze] })).game.level, 1)
})

test("the computer plays a pack's levels in order, and playing again gives the whole pack", async () => {
    const corridor = dots => ({
        ...{ name: "", width: dots + 3, height: 3, level: 5, fourGhosts: false },
        tiles: ["0a".repeat(dots + 3), `0a03${"01".repeat(dots)}0a`, "0a".repeat(dots + 3)].join("")
    })
    const cartridge = await launch({ mode: "Classic", mazes: [corridor(2), corridor(5)], byComputer: true })
    assert.deepEqual([cartridge.game.level, cartridge.game.dots], [1, 2])
    await cartridge.waitFor("You win", 20)
    assert.deepEqual([cartridge.game.level, cartridge.game.dots], [2, 5])
    await cartridge.wait(2)
    await cartridge.press("A")
    await cartridge.wait(0.5)
    assert.deepEqual([cartridge.game.level, cartridge.game.rules.mazes.length], [1, 2])
})

test("a game that the cartridge lacks is reported, and the title stays", async () => {
    const cartridge = await launch({ mode: "Tetris" })
    assert.deepEqual(cartridge.sim.log.map(parseAnswer), [{ missing: "Tetris" }])
    cartridge.expect("Options")
})

test("where nobody chose the rules, a remix plays under those that it has", async () => {
    const cartridge = await launch({ ...defaultRules(), level: 2 }, remix("pac.addArcade()\npac.showTitle()"))
    assert.deepEqual(cartridge.sim.log.map(parseAnswer), [{ started: "Arcade" }])
    assert.equal(cartridge.game.level, 2)
})
