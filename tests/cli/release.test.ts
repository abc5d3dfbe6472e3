// What release 1 saved and recorded still opens. These tests use only the command line and the screen.
import assert from "node:assert/strict"
import { test } from "node:test"
import { Cartridge } from "../support/cartridge.ts"
import { pac } from "../support/cli.ts"
import { fixture, fixturePath } from "../support/fixtures.ts"

const end = (outcome, seconds, score, lives, level, dotsLeft) => ({ outcome, seconds, score, lives, level, dotsLeft })

for (const [name, expected] of Object.entries({
    "release-1/recordings/classic.json": end("playing", 170, 1104, 3, 2, 89),
    "release-1/recordings/arcade.json": end("playing", 75, 4660, 2, 2, 207),
    "release-1/recordings/survival.json": end("playing", 70, 2200, 1, 4, 0),
    "release-1/recordings/classic-own-maze.json": end("won", 14.32, 30715, 8, 1, 0),
    "release-1/recordings/arcade-own-maze.json": end("playing", 25, 12320, 4, 7, 3),
    "saves/recording-1.json": end("playing", 8, 6330, 3, 1, 5),
    "saves/recording-2.json": end("playing", 65, 3830, 3, 2, 0)
})) {
    test(`${name} replays to the same end`, async () => {
        const { stdout, stderr } = await pac(["run", "--replay", fixturePath(name), "--json"])
        assert.equal(stderr, "")
        assert.deepEqual(JSON.parse(stdout), expected)
    })
}

const SAVES = JSON.parse(fixture("release-1/saves.json"))

async function open(...items) {
    const cartridge = await Cartridge.start(undefined, { saves: SAVES })
    await cartridge.choose(...items)
    return cartridge
}

test("the saved options are all on", async () => {
    const cartridge = await open("Options")
    for (const value of ["<Close>", "<Text>", "<Off>", "<Shown>", "<Slow>"]) await cartridge.pointAt(value)
    await cartridge.press("B")
    await cartridge.choose("Survival")
    cartridge.expect("Unlocked!", "Best time 2:34 slow")
})

for (const [game, entries] of Object.entries({
    Classic: ["1 ADA", "2 BEN", "3 SLO", "4 DOT", "5 CY-"],
    Arcade: ["1 EVE", "2 FAY", "3 ---"],
    Survival: ["1 HAL", "2 GUS", "3 ---"]
})) {
    test(`${game}'s saved scores are listed`, async () => (await open(game, "Scores")).expect(...entries, "SLOW"))
}

test("the saved best scores are the ones to beat", async () => {
    for (const [game, best] of Object.entries({ Classic: "1234", Arcade: "123450" })) {
        const cartridge = await open(game, "Play")
        await cartridge.press("B")
        await cartridge.choose("Quit")
        cartridge.expect("Best", ` ${best}`)
    }
})

test("the saved mazes have every tile that they had, and play", async () => {
    for (const slot of [1, 4]) {
        const cartridge = await open("Maze editor", `Maze ${slot}`)
        await cartridge.press("B", "B")
        await cartridge.choose("Export")
        assert.equal(cartridge.sim.log.join("\n") + "\n", fixture(`release-1/saved-maze-${slot}.txt`))
    }
    ;(await open("Classic", "My mazes", "Maze 4")).expect("READY!")
})

/** Walks down the settings of PacLife, and reads the value of each. */
async function expectSettings(cartridge, values) {
    const names = [
        ...["Initial Pacs", "Whirls", "Green Level", "Birth Strength", "Spawn Level", "Birth Spawns"],
        ...["Food Deposit Gap", "Food Max Strength", "Mega Level", "Max Entities", "Wrap Edges"]
    ]
    await cartridge.choose("Settings")
    for (const [i, name] of names.entries()) {
        await cartridge.pointAt(name)
        assert.ok(cartridge.pointsAt(`<${values[i]}>`), `${name} is not ${values[i]}`)
    }
    await cartridge.press("B")
}

test("PacLife has its own settings, its displays and its three sets", async () => {
    const cartridge = await open("PacLife")
    cartridge.expect("<My own>")
    await expectSettings(cartridge, [14, 6, 410, 1250, 8, 6, 5, 350, 2250, 5250, "Off"])
    await cartridge.choose("Displays")
    for (const [name, value] of Object.entries({ "Blue cloud": "On", Numbers: "Off", Square: "On", Plain: "Off" })) {
        await cartridge.pointAt(name)
        assert.ok(cartridge.pointsAt(`<${value}>`), name)
    }
    await cartridge.press("B")
    for (const slot of [1, 2, 3]) {
        await cartridge.choose("Load", `${slot} Pacs ${10 + slot} Whirls ${2 + slot}`, "Yes")
        await expectSettings(cartridge, [10 + slot, 2 + slot, 400, 1200, 7, 5, 4, 340, 2000, 5000, "On"])
    }
})

test("a new score goes among the saved ones, and every other record stays as it was", async () => {
    const cartridge = await open("Arcade", "Play")
    await cartridge.wait(8)
    await cartridge.press("B")
    await cartridge.choose("Quit")
    await cartridge.wait(1)
    const { saves } = cartridge.sim
    const changed = Object.keys(SAVES).filter(key => saves[key] !== SAVES[key])
    assert.deepEqual(changed, ["S/#run", "S/Arcade"])
    const firstTwo = text => Buffer.from(text, "base64").subarray(0, 17)
    assert.deepEqual(firstTwo(saves["S/Arcade"]), firstTwo(SAVES["S/Arcade"]))
})
