import assert from "node:assert/strict"
import { test } from "node:test"
import { Cartridge, countPixels, touch, YELLOW } from "../support/cartridge.ts"
import { Phase } from "../support/source.ts"

const [WHITE, GREEN, BLUE, CYAN] = [1, 7, 8, 9]
const MAZE = [0, 0, 112, 120]

async function arcade() {
    const cartridge = await Cartridge.start()
    await cartridge.choose("Arcade", "Play")
    await cartridge.playing()
    const { game } = cartridge
    game.safe = 1e6
    for (const actor of [game.pac, ...game.ghosts]) actor.pace = 0
    return cartridge
}

async function clear(cartridge, level) {
    Object.assign(cartridge.game, { level, phase: Phase.Cleared, phaseLeft: 1 })
    await cartridge.wait(0.1)
}

test("Pac is whole and off the wall on the bottom row, and whole in a tunnel's mouth, which has no letter", async () => {
    const cartridge = await arcade()
    const { pac } = cartridge.game
    const count = (colour, area = MAZE) => countPixels(cartridge.sim.frame(), colour, area)
    const pacAt = async (column, row) => {
        Object.assign(pac, { cell: 28 * row + column, arrival: 28 * row + column, along: 0 })
        await cartridge.wait(0.1)
        return count(YELLOW)
    }
    const whole = await pacAt(6, 5)
    assert.equal(await pacAt(12, 29), whole)
    assert.equal(count(BLUE, [10, 119, 90, 1]), 90, "the bottom wall")
    assert.equal(count(GREEN), 0)
    assert.deepEqual([await pacAt(0, 14), await pacAt(27, 14)], [whole, whole])

    await clear(cartridge, 2)
    assert.ok(count(GREEN, [10, 37, 7, 7]) > 8, "a teleporter inside a maze keeps its letter")
})

test("a frightened ghost has a white rim, and its points are clear of its eyes", async () => {
    const cartridge = await arcade()
    const { game, sim } = cartridge
    Object.assign(game.pac, { cell: 28 * 5 + 6, arrival: 28 * 5 + 6, along: 0 })
    game.power = 600
    for (const ghost of game.ghosts) ghost.frightened = true
    await cartridge.wait(0.1)
    assert.ok(countPixels(sim.frame(), WHITE, MAZE) >= 4 * 12)
    await touch(cartridge, 0)
    const eyes = [23, 17, 7, 6]
    assert.deepEqual([countPixels(sim.frame(), CYAN, eyes), countPixels(sim.frame(), WHITE, eyes)], [0, 8])
    assert.ok(countPixels(sim.frame(), CYAN, MAZE) > 25)
})

test("Look and Targets change from the pause menu, and a game without targets does not offer them", async () => {
    const cartridge = await arcade()
    await cartridge.press("B")
    await cartridge.choose("Look", "Targets", "Resume")
    cartridge.expect("SCATTER")
    assert.ok(cartridge.variable("pocket.board", "skin").asText)

    const classic = await Cartridge.start()
    await classic.press("A", "A", "B")
    assert.deepEqual([classic.shows("Look"), classic.shows("Targets")], [true, false])
})

test("a show follows levels 1, 3 and 5; it ends by itself or with A, and the game waits", async () => {
    const cartridge = await arcade()
    for (const [level, title, line] of [
        [1, "The Bait", "Uh-oh"],
        [3, "The Tower", "Thanks!"],
        [5, "Lights Out", "Our cake!"]
    ]) {
        await clear(cartridge, level)
        const { ticks } = cartridge.game
        cartridge.expect(title, "A:SKIP")
        await cartridge.wait(6.5)
        await cartridge.waitFor(line, 2.5)
        assert.equal(cartridge.game.ticks, ticks)
        await cartridge.waitFor("READY!", 4)
        await clear(cartridge, level + 1)
        cartridge.expect("READY!")
    }
    await clear(cartridge, 7)
    await cartridge.press("left", "B")
    cartridge.expect("The Bait")
    await cartridge.press("A")
    cartridge.expect("READY!")
    assert.equal(cartridge.game.level, 8)
})

test("the title's tune stops when the title is left, and a button ends the roll call", async () => {
    const cartridge = await Cartridge.start()
    await cartridge.press("A")
    const { length } = cartridge.sim.sounds
    await cartridge.wait(3)
    assert.equal(cartridge.sim.sounds.length, length)
    await cartridge.press("B")
    await cartridge.wait(16)
    cartridge.expect("Arcade's ghosts")
    await cartridge.press("B")
    cartridge.expect("Options")
})
