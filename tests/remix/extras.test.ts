// pac.addExtras: what it adds, in any order of main.ts, and that the games do without it.
import assert from "node:assert/strict"
import { countPixels } from "../support/cartridge.ts"
import { remixTest } from "../support/scenarios.ts"

const ORANGE = 4
const RUSH_COLUMNS = 39

const ORDERS = {
    "after the games": "pac.addRush(); pac.addArcade(); pac.addDemo(); pac.addExtras()",
    "before the games": "pac.addExtras(); pac.addDemo(); pac.addRush(); pac.addArcade()",
    twice: "pac.addExtras(); pac.addRush(); pac.addExtras(); pac.addArcade(); pac.addDemo(); pac.addRush()"
}

for (const [order, main] of Object.entries(ORDERS)) {
    remixTest(
        `added ${order}, they bring the roll call, Rush's demo and Random`,
        `${main}; pac.showTitle()`,
        async cartridge => {
            await cartridge.waitFor("Arcade's ghosts", 17)
            await cartridge.waitFor("DEMO", 17)
            await cartridge.wait(10)
            const { maze, rules, score } = cartridge.game
            assert.equal(maze.width, RUSH_COLUMNS)
            assert.ok(rules.bot && score >= 300, `Rush's own bot has ${score} points`)
            await cartridge.press("A")
            await cartridge.choose("Arcade", "Random")
            assert.match(cartridge.game.maze.name, /^No\. /)
        }
    )
}

remixTest(
    "without them, Rush sits the demo out",
    "pac.addRush(); pac.addArcade(); pac.addDemo(); pac.showTitle()",
    async cartridge => {
        await cartridge.waitFor("DEMO", 17)
        assert.equal(cartridge.game.maze.name, "PacPac")
        await cartridge.press("A")
        await cartridge.choose("Arcade")
        assert.ok(!cartridge.shows("Random"))
        await cartridge.press("B")
        await cartridge.choose("Rush")
        assert.ok(cartridge.shows("Dial course") && !cartridge.shows("Gentle Rush"))
    }
)

remixTest("they add no game", "pac.addClassic(); pac.addExtras(); pac.showTitle()", cartridge => {
    cartridge.expect("Classic")
    assert.ok(!cartridge.shows("Rush") && !cartridge.shows("Arcade"))
})

for (const [extras, hasLines] of [
    ["pac.addExtras()", true],
    ["", false]
]) {
    const main = `pac.startGame(pac.Rules.Rush); ${extras}`
    remixTest(`${main} ${hasLines ? "has" : "has no"} speed lines`, main, async cartridge => {
        // Between the halves and below the house, nothing else is orange.
        const MIDDLE = [62, 80, 36, 16]
        await cartridge.playing()
        cartridge.game.rules.pacSpeed = 130
        await cartridge.wait(0.1)
        assert.equal(countPixels(cartridge.sim.frame(), ORANGE, MIDDLE) > 0, hasLines)
    })
}

remixTest(
    "startGame says so when it is given no rules",
    "const list: pac.Rules[] = []; pac.startGame(list[0])",
    cartridge => {
        cartridge.expect("No rules", "pac.Rules.Classic")
    }
)
