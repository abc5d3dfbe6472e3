// Clicks, swipes and the hints' names on a remix's own screens, as the web player's add-on passes them to the host.
import assert from "node:assert/strict"
import { remixTest } from "../support/scenarios.ts"

/** Player 2's up runs this code, as an order from the page would. */
const onOrder = code => `controller.player2.up.onEvent(ControllerButtonEvent.Pressed, () => { ${code} })`

remixTest(
    "a story card's hint names the key in the remix's own words, and a click goes on",
    `pocket.host.nameButtons("ENTER", "ESC")
    pac.setWords("go on", "weiter")
    pocket.host.keepButtonNames()
    pac.say("Hallo")
    ${onOrder("pocket.host.click(80, 20, true, false)")}
    pac.startGame(pac.Rules.Classic)`,
    async cartridge => {
        await cartridge.wait(1)
        cartridge.expect("Hallo", "ENTER:WEITER")
        await cartridge.press("up2")
        await cartridge.wait(0.3)
        assert.ok(!cartridge.shows("Hallo"))
    }
)

remixTest(
    "a page has a remix's words for a phrase of two lines, and breaks a long word without losing a letter",
    `pac.setWords("the words of a phrase that is too long for a line", "Donaudampfschifffahrtsgesellschaft")
    pocket.page.open("Page", "The words of a phrase that is too long for a line", () => {})`,
    cartridge => cartridge.expect("Donaudampfschifffahrtsge", "sellschaft")
)

remixTest(
    "a swipe up scrolls a page",
    `pocket.page.open("Long", "${[...Array(20).keys()].map(line => `Line ${line}.`).join("\\n")}", () => {})
    ${onOrder('for (let i = 0; i < 3; i++) pocket.host.swipe("up")')}`,
    async cartridge => {
        await cartridge.press("up2")
        await cartridge.wait(0.2)
        assert.deepEqual([cartridge.shows("Line 2."), cartridge.shows("Line 3.")], [false, true])
    }
)
