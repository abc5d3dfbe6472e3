// Ordinary clicks, keys and mishaps that must not throw a player's work away, in Chromium.
import assert from "node:assert/strict"
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { needsChromium, until } from "../support/browser.ts"
import { scratch } from "../support/cli.ts"
import { fixture } from "../support/fixtures.ts"
import { keptInSaves, keptNames, paintAt, useKept } from "../support/my-mazes.ts"
import { entriesIn } from "../support/save-samples.ts"
import {
    choose,
    click,
    CORRIDOR,
    download,
    drop,
    openFile,
    openPlayer,
    openSite,
    press,
    reachInitials,
    sees,
    serveGame
} from "../support/web-player.ts"

const RELEASED = JSON.parse(fixture("release-1/saves.json"))

async function openTitle(t, saves) {
    // Where the first release's page kept its saves.
    const store = text => (localStorage["pocket-pac /someone/my-game/ Pocket Pac"] ??= text)
    const prepare = page => saves && page.addInitScript(store, JSON.stringify(saves))
    const page = await openSite(t, { prepare })
    await sees(page, "Options")
    return page
}

function saveFile(saves) {
    const data = scratch()
    const path = join(data, "Pocket Pac saves.json")
    if (saves) writeFileSync(path, JSON.stringify(saves, null, 4))
    return { data, path, read: () => (existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : {}) }
}

test("a drawing outlasts a reload, Restart, Open file, a dropped file and a closed tab", needsChromium, async t => {
    let page = await openTitle(t)
    await page.setViewportSize({ width: 1100, height: 700 })
    await openFile(page, "corridor.lay", CORRIDOR)
    await click(page, "Edit")
    await page.reload()
    await paintAt(page, 3, 4)
    const expectDrawing = async () => assert.equal((await download(page)).rows[3], "828....888")
    await page.reload()
    await expectDrawing()
    await click(page, "Restart")
    await expectDrawing()

    const file = join(scratch(), "corridor.lay")
    writeFileSync(file, CORRIDOR)
    const reopenTab = async () => {
        const [closed, address] = [page, page.url()]
        page = await closed.context().newPage()
        await closed.close()
        await page.goto(address)
    }
    for (const [leave, then] of [
        [() => openFile(page, "corridor.lay", CORRIDOR), "LIVES"],
        [() => drop(page, file), "LIVES"],
        [reopenTab, "Options"]
    ]) {
        await leave()
        await page.locator("#studio").waitFor({ state: "detached" })
        await sees(page, then)
        await useKept(page, "corridor", "Edit")
        await expectDrawing()
    }
    await click(page, "Done")
    assert.deepEqual(await keptNames(page), ["corridor"])
})

/** Both pages draw on the same maze, and then start a game, before the other has saved anything. */
async function checkBothKeep(pages, readSaves) {
    await openFile(pages[0], "corridor.lay", CORRIDOR)
    await click(pages[0], "Keep")
    await pages[0].reload()
    for (const page of pages) await sees(page, "Options")
    for (const page of pages) await useKept(page, "corridor", "Edit")
    for (const [i, page] of pages.entries()) await paintAt(page, 3 + i, 4)
    const fourthRows = async () => keptInSaves(await readSaves()).map(({ maze }) => maze.tiles.slice(64, 68))
    await until("both drawings", async () => [...new Set(await fourthRows())].sort().join() === "000a,0a00")
    for (const page of pages) {
        await click(page, "Done")
        await page.keyboard.press("Escape")
    }
    await Promise.all(
        pages.map(async page => {
            await click(page, "Restart")
            await sees(page, "Options")
            await reachInitials(page)
        })
    )
    const initials = async () => entriesIn((await readSaves())["S/Classic"]).map(entry => entry.split(" ")[1])
    await pages[0].keyboard.type("ada\n")
    // What one tab stores takes a moment to reach the other.
    await until("the first score", async () => (await readSaves())["S/Classic"] && (await initials()).includes("ADA"))
    await pages[1].keyboard.type("ben\n")
    await until("both scores", async () => (await initials()).sort().join() === "ADA,BEN")

    // Each running game takes up the other's score.
    await sees(pages[0], "Classic scores")
    await press(pages[0], "Space")
    await choose(pages[0], "Scores")
    await sees(pages[0], "BEN")
    await sees(pages[0], "ADA")
}

test("two tabs of a site both keep their scores and mazes", needsChromium, async t => {
    const first = await openTitle(t)
    const second = await first.context().newPage()
    await second.goto(first.url())
    const readSaves = () =>
        second.evaluate(() => JSON.parse(localStorage[`pocket-pac ${location.pathname} Pocket Pac`]))
    await checkBothKeep([first, second], readSaves)
})

test("pages of two servers both keep their scores and mazes", needsChromium, async t => {
    const { data, read } = saveFile()
    const open = async () => openPlayer(t, await serveGame(t, data))
    await checkBothKeep([await open(), await open()], read)
})

test("Restart asks in a game, which waits for the answer", needsChromium, async t => {
    const page = await openTitle(t)
    await choose(page, "Classic", "Play")
    const question = page.getByRole("alertdialog")
    for (const sayNo of [() => page.keyboard.press("Enter"), () => page.keyboard.press("Escape")]) {
        await click(page, "Restart")
        await question.waitFor()
        await sayNo()
        await question.waitFor({ state: "hidden" })
        await sees(page, "Resume")
    }
    await click(page, "Restart")
    await click(page, "End it")
    await sees(page, "Options")
})

test("a deleted save file is written again whole, unless no page is open", needsChromium, async t => {
    const { data, path, read } = saveFile(RELEASED)
    const address = await serveGame(t, data)
    const page = await openPlayer(t, address)
    await sees(page, "Options")
    rmSync(path)
    await until("the file", () => existsSync(path))
    assert.deepEqual({ ...read(), "S/#run": "" }, { ...RELEASED, "S/#run": "" })

    await page.goto("about:blank")
    rmSync(path)
    await page.goto(address)
    await sees(page, "Options")
    assert.deepEqual(Object.keys(read()).sort(), ["S/#run", "S/#scope"])
})

test("a bad value costs only itself and is named, in the save file and in a site's storage", needsChromium, async t => {
    const damaged = { ...RELEASED, "S/Arcade": "oops", "S/#scope": 7 }
    const { data, read } = saveFile(damaged)
    const complaint = t.mock.method(console, "error", () => undefined)
    for (const page of [await openPlayer(t, await serveGame(t, data)), await openTitle(t, damaged)]) {
        await page.getByText('"#scope", "Arcade" cannot be read').waitFor()
        await sees(page, "Options")
        await choose(page, "Classic", "Scores")
        await sees(page, "ADA")
        await page.close()
    }
    assert.deepEqual({ ...read(), "S/#run": "", "S/Arcade": "" }, { ...RELEASED, "S/#run": "", "S/Arcade": "" })
    assert.match(complaint.mock.calls[0].arguments[0], /"Arcade" cannot be read/)
})

test("PacLife asks before a change to another preset replaces My own", needsChromium, async t => {
    const page = await openTitle(t, RELEASED)
    await choose(page, "PacLife", "Life <My own>")
    await sees(page, "Original")
    await choose(page, "Settings")
    await press(page, "ArrowRight")
    await sees(page, "Replace My own?")
    await press(page, "Space", "x")
    await choose(page, "Life <", "Life <", "Life <", "Settings")
    await sees(page, "<14>")
})
