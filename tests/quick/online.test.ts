// The games for two under MakeCode's online multiplayer: the official runtime is the host, and the test sends a guest's messages.
import assert from "node:assert/strict"
import { test } from "node:test"
import { BUTTONS } from "../../tools/buttons.ts"
import { enter } from "../../tools/simulator/runtime.ts"
import { Cartridge } from "../support/cartridge.ts"

/** On the screen before a game: the four keys of each player's card, which are 80 pixels apart. */
const KEYS = { left: 40, top: 39, width: 35, height: 23 }
const COLUMNS = 28

async function open(name, isHosted) {
    const cartridge = await Cartridge.start()
    // The board does this as it starts, when MakeCode's multiplayer page runs it for a host.
    if (isHosted) enter(cartridge.sim.runtime).multiplayerState.init("server")
    await cartridge.choose("Arcade", name)
    return cartridge
}

/** The first guest presses one of their own buttons, or lets go of it. */
function guest(cartridge, button, state = "Pressed") {
    const message = { type: "multiplayer", content: "Button", clientNumber: 1, button: BUTTONS[button], state }
    enter(cartridge.sim.runtime).receiveMessage(message)
}

function keysOf(cartridge, player) {
    const { pixels } = cartridge.look()
    return Array.from({ length: KEYS.height }, (_, row) => {
        const first = 160 * (KEYS.top + row) + KEYS.left + 80 * player
        return pixels.slice(first, first + KEYS.width).join()
    }).join()
}

const rowsUp = ({ cell, start }) => Math.floor(start / COLUMNS) - Math.floor(cell / COLUMNS)

test("at one keyboard, player 2 is shown I, J, K and L", async () => {
    const cartridge = await open("Together", false)
    cartridge.expect("Player 1", "Player 2", "I J K L")
    assert.notEqual(keysOf(cartridge, 1), keysOf(cartridge, 0))
    assert.ok(!cartridge.shows("HOST"))
    await cartridge.press("B")
    await cartridge.choose("Versus")
    await cartridge.press("A")
    cartridge.expect("ARROWS", "IJKL")
})

test("online, the guest is shown arrows, which light up and steer the second Pac", async () => {
    const cartridge = await open("Together", true)
    cartridge.expect("P1: Host", "P2: Guest")
    assert.ok(!cartridge.shows("I J K L"))
    const unlit = keysOf(cartridge, 0)
    assert.equal(keysOf(cartridge, 1), unlit)
    cartridge.sim.hold("up2")
    await cartridge.wait(0.1)
    assert.equal(keysOf(cartridge, 1), unlit, "the host's I does nothing")
    guest(cartridge, "up")
    await cartridge.wait(0.1)
    assert.notEqual(keysOf(cartridge, 1), unlit)

    await cartridge.press("A")
    await cartridge.playing()
    await cartridge.wait(0.5)
    assert.ok(rowsUp(cartridge.game.secondPac) > 0)
    assert.equal(rowsUp(cartridge.game.pac), 0)
})

test("online, Versus names the host and the guest, and only the host starts and pauses", async () => {
    const cartridge = await open("Versus", true)
    const tap = async button => {
        for (const state of ["Pressed", "Released"]) {
            guest(cartridge, button, state)
            await cartridge.wait(0.1)
        }
    }
    await tap("A")
    cartridge.expect("turn 1 of 2", "HOST  A:START")
    await cartridge.press("A")
    await tap("B")
    cartridge.expect("HOST", "GUEST")
    assert.ok(!cartridge.shows("IJKL") && !cartridge.shows("Paused"))
    await tap("down")
    await cartridge.playing()
    await cartridge.wait(1)
    assert.ok(rowsUp(cartridge.game.ghosts[0]) < 0)
})
