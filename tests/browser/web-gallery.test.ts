// My mazes: the gallery and its packs, in Chromium.
import assert from "node:assert/strict"
import { test } from "node:test"
import { fragmentOf } from "../../tools/web/links.ts"
import { hexOf } from "../../tools/web/protocol.ts"
import { expectAccessible } from "../support/accessibility.ts"
import { needsChromium, until } from "../support/browser.ts"
import { fixture } from "../support/fixtures.ts"
import { keptNames, paintAt, savesWith, tileOf, useKept } from "../support/my-mazes.ts"
import { LAPTOP, pick } from "../support/studio.ts"
import {
    choose,
    playUntil,
    click,
    download,
    openFile,
    openPlayer,
    openSite,
    press,
    sees,
    shows
} from "../support/web-player.ts"

const STORAGE = "pocket-pac /someone/my-game/ Pocket Pac"

/** Pac has some dots on his right, and no ghost. */
function corridor(name, dots) {
    const wall = Array(dots + 3).fill(10)
    const tiles = hexOf([...wall, 10, 3, ...Array(dots).fill(1), 10, ...wall])
    return { name, width: dots + 3, height: 3, level: 1, fourGhosts: false, tiles }
}

async function openWith(t, saves, more = {}) {
    const stored = { [STORAGE]: JSON.stringify(saves), ...more }
    const store = all => localStorage.length === 0 && Object.assign(localStorage, all)
    const page = await openSite(t, { prepare: opened => opened.addInitScript(store, stored) })
    await sees(page, "Options")
    return page
}

test("a maze is copied, renamed, deleted and brought back, and its name stays text", needsChromium, async t => {
    const name = "<img src=x onerror=alert(1)>"
    const page = await openWith(t, savesWith([corridor("Cave", 2), corridor("Hall", 3)]))
    await choose(page, "Maze editor")
    await page.locator("#gallery").waitFor()
    await useKept(page, "Cave", "Copy")
    await useKept(page, "Cave 2", "Rename")
    await page.keyboard.type(`${name}\n`)
    await useKept(page, "Hall", "Delete")
    assert.deepEqual(await keptNames(page), [name, "Cave"])
    await click(page, "Bring it back")
    await useKept(page, "Cave", "Delete")
    await expectAccessible(page)

    await page.reload()
    await sees(page, "Options")
    await click(page, "My mazes")
    assert.deepEqual(await keptNames(page), [name, "Hall"])
    await page.getByText("Deleted (1)").click()
    await tileOf(page, "Empty this").click()
    await click(page, "Keep them")
    await tileOf(page, "Empty this").click()
    await click(page, "Delete for good")
    assert.equal(await tileOf(page, "Cave").count(), 0)
    await useKept(page, "Hall", "Play")
    await page.keyboard.down("ArrowRight")
    await sees(page, "You win")
})

test(
    "Start over leaves the earlier drawing under Deleted, and the computer tries the new one",
    needsChromium,
    async t => {
        const page = await openWith(t, savesWith([corridor("Cave", 2)]))
        await useKept(page, "Cave", "Edit")
        await pick(page, "Start over", "Random", "Computer")
        await playUntil(page, "Classic", "the computer's points", score => score > 5)
        await pick(page, "Back to drawing", "Done")
        await page.getByText("Deleted (1)").click()
        await page.locator("#gallery details .tile").first().click()
        await click(page, "Bring it back")
        assert.deepEqual(await page.locator("#gallery .tile small").allTextContents(), ["27 x 31", "5 x 3"])
    }
)

test("what earlier releases stored is in the gallery, and another tab sees a change to it", needsChromium, async t => {
    const drawing = JSON.stringify({ version: 1, maze: corridor("Unsaved", 2), slot: 0 })
    const page = await openWith(t, JSON.parse(fixture("release-2/saves.json")), { [`${STORAGE}\ndrawing 1`]: drawing })
    const other = await page.context().newPage()
    await other.goto(page.url())
    await sees(other, "Options")
    await click(other, "My mazes")
    const [first, ...saved] = await keptNames(other)
    const exports = saved.map((_, i) => fixture(`release-2/saved-maze-${i + 1}.txt`))
    assert.deepEqual([first, saved.length], ["Unsaved", 4])
    await click(page, "My mazes")
    for (const [i, name] of saved.entries()) {
        await tileOf(page, name).click()
        assert.equal((await download(page)).text, exports[i])
    }
    await useKept(page, saved[0], "Delete")
    await other.getByText("Deleted (1)").waitFor()
    assert.deepEqual(await keptNames(other), [first, ...saved.slice(1)])
})

test("a pack plays as levels, and travels as a link and as a file", needsChromium, async t => {
    const page = await openWith(t, savesWith([corridor("One", 1), corridor("Two", 2), corridor("Four", 4)]))
    await click(page, "My mazes")
    await tileOf(page, "New pack").click()
    await click(page, "Keep the pack")
    await page.getByText("Pick at least one maze first.").waitFor()
    for (const name of ["One", "Four", "One", "Two"]) await tileOf(page, name).click()
    await page.getByRole("textbox", { name: "Name" }).fill("Caves")
    await expectAccessible(page)
    await click(page, "Keep the pack")
    const file = await download(page)
    assert.equal(file.name, "Caves.pack.txt")
    await click(page, "Share")
    const link = await page.getByRole("textbox", { name: "Link" }).inputValue()

    const friend = await openPlayer(t, link)
    await friend.getByText("A pack of 2 levels.").waitFor()
    await sees(friend, "READY")
    await friend.keyboard.down("ArrowRight")
    await sees(friend, "You win")
    assert.ok(await shows(friend, "6"))
    await click(friend, "Keep")
    // As Notepad saves it.
    await openFile(friend, file.name, `\ufeff${file.text.replaceAll("\n", "\r\n")}`)
    await click(friend, "Keep")
    await openFile(friend, "cut.pack.txt", file.text.slice(0, -20))
    await friend.getByText("It is cut short or damaged").waitFor()
    await click(friend, "My mazes")
    assert.deepEqual((await keptNames(friend)).sort(), ["Caves", "Four", "Two"])
})

test("the studio follows the gallery, says when nothing is kept, and gives way to a link", needsChromium, async t => {
    const page = await openWith(t, savesWith([corridor("Cave", 4), corridor("Hall", 3)]))
    await page.setViewportSize(LAPTOP.viewport)
    await useKept(page, "Cave", "Edit")
    await useKept(page, "Cave", "Rename")
    await page.keyboard.type("Den\n")
    await page.keyboard.press("Escape")
    await until("the new name", async () => (await page.locator("#studio .name input").inputValue()) === "Den")
    await page.evaluate("Storage.prototype.setItem = () => { throw new Error('full') }")
    await paintAt(page, 6, 2)
    await page.getByText("Not kept!").waitFor()
    await useKept(page, "Den", "Delete")
    assert.deepEqual(await keptNames(page), ["Hall"])
    await page.evaluate(link => (location.hash = link), fragmentOf({ maze: corridor("Gift", 2), rules: "Classic" }))
    await page.getByRole("heading", { name: "Gift" }).waitFor()
    assert.equal(await page.locator("dialog[open], #studio").count(), 0)
})

test("a tab whose storage was full does not overwrite what another has saved meanwhile", needsChromium, async t => {
    const page = await openWith(t, savesWith([corridor("Cave", 2), corridor("Hall", 3)]))
    const other = await page.context().newPage()
    await other.goto(page.url())
    await sees(other, "Options")
    await page.evaluate(
        "window.setItem = Storage.prototype.setItem; Storage.prototype.setItem = () => { throw new Error('full') }"
    )
    await useKept(page, "Cave", "Copy")
    await useKept(other, "Hall", "Delete")
    // The notes of recent changes last only 20 seconds.
    await other.evaluate(() =>
        Object.keys(localStorage)
            .filter(key => key.includes("\nchange "))
            .forEach(key => localStorage.removeItem(key))
    )
    await page.getByText("Deleted (1)").waitFor()
    await page.evaluate("void (Storage.prototype.setItem = window.setItem)")
    await useKept(page, "Cave", "Copy")
    await tileOf(other, "Cave 3").waitFor()
    assert.deepEqual(await keptNames(other), ["Cave 3", "Cave 2", "Cave"])
})

test("a game that follows a trial is not ended without a question", needsChromium, async t => {
    const page = await openWith(t, savesWith([corridor("Cave", 2)]))
    await useKept(page, "Cave", "Edit")
    await pick(page, "Try Classic")
    await sees(page, "READY!")
    await press(page, "p")
    await choose(page, "Quit")
    await until("Classic's menu", async () => (await shows(page, "My mazes")) || press(page, "x"))
    await choose(page, "Play")
    await page.keyboard.down("ArrowRight")
    await playUntil(page, "Classic", "a score", score => score > 0)
    await pick(page, "Back to drawing", "Try Classic")
    await page.getByRole("alertdialog").waitFor()
})

test("a gamepad gets out of the title's Maze editor", needsChromium, async t => {
    const page = await openWith(t, {})
    await page.evaluate(`
        window.pad = { index: 0, id: "", axes: [], buttons: [] }
        navigator.getGamepads = () => [pad]
        dispatchEvent(new Event("gamepadconnected"))`)
    await choose(page, "Maze editor")
    for (const part of ["dialog[open]", "#studio"]) {
        await page.locator(part).waitFor()
        await page.evaluate("pad.buttons[1] = { pressed: true }")
        await page.locator(part).waitFor({ state: "detached" })
        await page.evaluate("pad.buttons = []")
        await sees(page, "Options")
        await page.waitForTimeout(50)
    }
})
