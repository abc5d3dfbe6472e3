// Ordinary clicks, keys and mishaps that must not throw a player's work away, in Chromium.
import assert from "node:assert/strict"
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { dataOf } from "../../tools/web/saves/records.ts"
import { needsChromium, until } from "../support/browser.ts"
import { scratch } from "../support/cli.ts"
import { fixture } from "../support/fixtures.ts"
import { entriesIn, nameIn } from "../support/save-samples.ts"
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
    serveGame,
    startDrawing,
    started,
    useTool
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

test(
    "a drawing comes back after a reload, Restart, Open maze, a dropped file or a closed tab",
    needsChromium,
    async t => {
        let page = await openTitle(t)
        await startDrawing(page)
        await press(page, "ArrowLeft", "Space")
        const expectDrawing = async () => {
            await started(page)
            await sees(page, ":PAINT")
            assert.equal((await download(page)).rows[6], "8....8......8")
            assert.ok(await page.locator("#drawings-notice").isHidden())
        }
        await expectDrawing()
        await page.reload()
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
            [() => click(page, "Restart"), "Options"],
            [() => openFile(page, "corridor.lay", CORRIDOR), "LIVES"],
            [() => drop(page, file), "LIVES"],
            [reopenTab, "Options"]
        ]) {
            await leave()
            await sees(page, then)
            await click(page, "Continue")
            await expectDrawing()
        }
        await click(page, "Restart")
        await sees(page, "Options")
        // The question's own Discard comes up under the pointer.
        await page.getByRole("button", { name: "Discard" }).dblclick()
        await click(page, "Keep it")
        await click(page, "Continue")
        await expectDrawing()
        await useTool(page, "Save")
        await sees(page, "Saved as Maze 1")
        await page.reload()
        await sees(page, "Options")
        assert.equal(await page.locator("#notices").innerText(), "")
    }
)

/** Each page starts a drawing in Maze 1 and a game before the other has saved anything. */
async function checkBothKeep(pages, readSaves) {
    await Promise.all(pages.map(startDrawing))
    for (const [i, page] of pages.entries()) {
        await press(page, ["ArrowLeft", "ArrowRight"][i], "Space")
        await useTool(page, "Name")
        await page.locator("#typing").waitFor()
        await page.keyboard.type(["ada\n", "ben\n"][i])
        await choose(page, "Save")
        await until("its name to be saved", async () => nameIn((await readSaves())[`S/Name ${i + 1}`]))
    }
    await pages[1].getByText("The later one is saved in place 2").waitFor()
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
    const saves = await readSaves()
    assert.deepEqual([saves["S/Name 1"], saves["S/Name 2"]].map(nameIn), ["ADA", "BEN"])
    assert.notDeepEqual(dataOf(saves["S/Maze 1"]), dataOf(saves["S/Maze 2"]))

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

test("Mirror keeps a start on the other side, and a double tap in the tiles paints nothing", needsChromium, async t => {
    const page = await openTitle(t)
    await startDrawing(page)
    // From Wall to Pac, who is painted left of the middle.
    await press(page, "x", "ArrowUp", "ArrowUp", "ArrowRight", "Space", "ArrowLeft", "Space")
    await useTool(page, "Mirror")
    await press(page, "x", "ArrowRight", "x", "ArrowDown", "ArrowDown", "ArrowLeft")
    for (let tap = 0; tap < 2; tap++) await page.keyboard.press("Space")
    await press(page, "ArrowRight", "Space", "ArrowRight", "Space")
    assert.equal((await download(page)).rows[6], "8...85.88...8")
})
