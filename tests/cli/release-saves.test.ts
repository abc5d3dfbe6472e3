// What each release saved still opens. These tests use only the buttons, the screen and the console.
import assert from "node:assert/strict"
import { test } from "node:test"
import { Cartridge } from "../support/cartridge.ts"
import { fixture } from "../support/fixtures.ts"
import { RELEASE_SAVES } from "../support/release-saves.ts"
import { expectOptions, expectPacLife, expectScores, expectTopFive, exportMaze } from "../support/saved-screens.ts"

const savesOf = release => JSON.parse(fixture(`${release}/saves.json`))

async function open(release, ...items) {
    const cartridge = await Cartridge.start(undefined, { saves: savesOf(release) })
    await cartridge.choose(...items)
    return cartridge
}

for (const [release, saved] of Object.entries(RELEASE_SAVES)) {
    test(`${release}: the options and Survival's best time`, async () => expectOptions(await open(release), saved))

    test(`${release}: each game's scores are listed`, async () => expectScores(await open(release), saved.scores))

    test(`${release}: the best scores are the ones to beat`, async () => {
        for (const game of ["Classic", "Arcade"]) {
            const cartridge = await open(release, game, "Play")
            await cartridge.quit()
            cartridge.expect("Best", ` ${saved.scores[game][0].split(" ")[1]}`)
        }
    })

    test(`${release}: the mazes have their names and every tile that they had, and play`, async () => {
        for (const [slot, listed] of Object.entries(saved.mazes)) {
            const cartridge = await open(release)
            await exportMaze(cartridge, listed)
            assert.equal(cartridge.sim.log.join("\n") + "\n", fixture(`${release}/saved-maze-${slot}.txt`))
        }
        const [name] = saved.mazes[4].split("   ")
        ;(await open(release, "Classic", "My mazes", name)).expect("READY!")
    })

    test(`${release}: PacLife has its own settings, its displays and its three sets`, async () =>
        expectPacLife(await open(release), saved.pacLife))

    test(`${release}: a new score goes among the saved ones, and every other record stays as it was`, async () => {
        const cartridge = await open(release, "Arcade", "Play")
        await cartridge.wait(8)
        await cartridge.quit()
        await cartridge.wait(1)
        const [before, after] = [savesOf(release), cartridge.sim.saves]
        const changed = Object.keys(before).filter(key => after[key] !== before[key])
        assert.deepEqual(changed, ["S/#run", "S/Arcade"])
        const firstTwo = text => Buffer.from(text, "base64").subarray(0, 17)
        assert.deepEqual(firstTwo(after["S/Arcade"]), firstTwo(before["S/Arcade"]))
    })
}

test("release-2: Together's top five, which shows after a new score, has the saved teams", async () => {
    const cartridge = await open("release-2", "Arcade", "Together")
    cartridge.expect("Best team score: 2980")
    await cartridge.press("A")
    await cartridge.wait(5)
    await cartridge.quit()
    await cartridge.press("A")
    await cartridge.type("AB")
    await expectTopFive(cartridge, ["YOU 2980", "WE- 1480 SLOW", "ZOO 1090"])
})
