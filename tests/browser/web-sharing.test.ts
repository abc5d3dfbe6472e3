// Mazes from files, links and the studio: played, edited, kept, shared and downloaded, in Chromium.
import assert from "node:assert/strict"
import { test } from "node:test"
import { PNG } from "pngjs"
import { readPixels } from "../../tools/mazes/png.ts"
import { readMaze } from "../../tools/mazes/text/read.ts"
import { fragmentOf, parseFragment } from "../../tools/web/links.ts"
import { expectAccessible } from "../support/accessibility.ts"
import { needsChromium } from "../support/browser.ts"
import { pngOf } from "../support/maze-samples.ts"
import { keptNames, paintAt } from "../support/my-mazes.ts"
import { fixture } from "../support/fixtures.ts"
import {
    choose,
    click,
    CORRIDOR,
    download,
    eatCorridor,
    openFile,
    openPlayer,
    openSite,
    sees,
    serveSite,
    share,
    shows,
    siteOf
} from "../support/web-player.ts"

const [SAMPLE] = JSON.parse(fixture("links-1.json"))

test("edit, share, open the link in a second profile, edit, reload, play", needsChromium, async t => {
    const site = await serveSite(t, await siteOf())
    const ada = await openPlayer(t, site, {
        viewport: { width: 1100, height: 700 },
        permissions: ["clipboard-read", "clipboard-write"]
    })
    await sees(ada, "Options")
    await openFile(ada, "corridor.lay", CORRIDOR)
    await click(ada, "Edit")
    await ada.getByRole("textbox", { name: "Name" }).fill("Ada's")
    await click(ada, "Try Arcade")
    await sees(ada, "LIVES")
    await share(ada)
    await ada.getByRole("button", { name: "Arcade", pressed: true }).waitFor()
    await paintAt(ada, 8, 2)
    await click(ada, "Classic")
    await ada.getByRole("button", { name: "Copied" }).waitFor()
    const link = await ada.evaluate(() => navigator.clipboard.readText())
    assert.ok(link.startsWith(`${site}#maze=1.`))
    await ada.close()

    const ben = await openPlayer(t, link)
    await ben.getByRole("button", { name: "Classic", pressed: true }).waitFor()
    await sees(ben, "LIVES")
    await click(ben, "Edit")
    await paintAt(ben, 6, 2)
    const { name, rows } = await download(ben)
    assert.deepEqual([name, rows[1]], ["Ada's.txt", "85.1181818"])
    await click(ben, "Done")

    await ben.reload()
    await sees(ben, "Options")
    await choose(ben, "Classic", "My mazes", "Ada's")
    await ben.keyboard.down("ArrowRight")
    await sees(ben, "You win")
})

test(
    "an unfinished file opens in the studio, downloads as it was, and is kept only once it is changed",
    needsChromium,
    async t => {
        const page = await openSite(t)
        await sees(page, "Options")
        const text = "img`\n    8 8 8 8 8\n    8 5 1 6 8\n    8 8 8 8 8\n`\n"
        await openFile(page, "lonely.txt", text)
        await page.locator("#fault-notice").getByText("Teleporter has no partner").waitFor()
        assert.equal((await download(page)).text, text)
        const link = await share(page)
        await click(page, "Done")
        await click(page, "My mazes")
        assert.deepEqual(await keptNames(page), [])

        const friend = await openPlayer(t, link)
        await paintAt(friend, 4, 2)
        await sees(friend, "Options")
        await click(friend, "Done")
        assert.deepEqual(await keptNames(friend), ["lonely"])
    }
)

test("the user says what each unknown character of a file is, beside a picture", needsChromium, async t => {
    const page = await openSite(t)
    await sees(page, "Options")
    const text = ["wwwwwww", "wyfff<w", "wfwwwfw", "wffmffw", "wwwwwww"].join("\n")
    await openFile(page, "odd.txt", text)
    await page.getByRole("dialog").press("Escape")
    assert.ok(await shows(page, "Options"))

    await openFile(page, "odd.txt", text)
    const choice = symbol => page.getByRole("combobox", { name: `${symbol} 1 tile` })
    await choice("y").selectOption("Teleporter")
    await page.getByText("Teleporter has no partner").waitFor()
    await choice("<").selectOption("Pac")
    await choice("y").selectOption("Ghost")
    await choice("m").selectOption("Power pellet")
    await page.getByText("It is ready to play.").waitFor()
    await expectAccessible(page)
    await click(page, "Open")
    await sees(page, "LIVES")
    assert.deepEqual((await download(page)).rows.slice(1, 4), ["8211158", "8188818", "8117118"])
})

test("a PNG is the same maze in the page as on the command line", needsChromium, async t => {
    const page = await openSite(t)
    await sees(page, "Options")
    const rows = ["%%%%%%%%%", "%.......%", "%.%%.%%.%", "%.......%", "%%%%%%%%%"]
    const png = pngOf(rows, { "%": "102030ff", ".": "00000000" }, 9)
    await page.setInputFiles("#chooser", { name: "scan.png", mimeType: "image/png", buffer: png })
    await page.locator("#fault-notice").getByText("Dark is read as wall").waitFor()
    await sees(page, "READY!")
    assert.deepEqual(readMaze((await download(page)).text).maze, readPixels(PNG.sync.read(png)).maze)
    assert.doesNotMatch(await page.locator("#fault-notice").innerText(), /--key/)
    await click(page, "Say what each tile is")
    await page.getByRole("combobox", { name: "clear" }).selectOption("Floor")
    await click(page, "Open")
    await page.getByRole("button", { name: "Survival", pressed: true }).waitFor()
})

test(
    "a wide maze plays and travels, and another file asks before it ends a game that has scored",
    needsChromium,
    async t => {
        const page = await openSite(t)
        await sees(page, "Options")
        await openFile(page, "wide.lay", CORRIDOR.replaceAll("\n", "%".repeat(30) + "\n"))
        const { maze, rules } = parseFragment(new URL(await share(page)).hash)
        assert.deepEqual([maze.name, maze.width, rules], ["wide", 40, "Classic"])
        await eatCorridor(page)
        await openFile(page, "next.lay", CORRIDOR)
        await page.getByRole("alertdialog", { name: "Open next.lay?" }).waitFor()
    }
)

test("a cut link says so, a pasted one opens, and its name stays text", needsChromium, async t => {
    const page = await openSite(t, { fragment: SAMPLE.fragment.slice(0, -12) })
    await page.getByText("It is cut short or damaged").waitFor()
    await sees(page, "Options")
    const name = '<img src=x onerror="alert(1)">"\\'
    const fragment = fragmentOf({ ...SAMPLE.link, maze: { ...SAMPLE.link.maze, name } })
    await page.evaluate(
        text => {
            const clipboardData = new DataTransfer()
            clipboardData.setData("text/plain", text)
            dispatchEvent(new ClipboardEvent("paste", { clipboardData }))
        },
        `Try http://127.0.0.1:8160/${fragment.slice(0, 30)}\n${fragment.slice(30)}.`
    )
    assert.equal(await page.locator("#maze-notice h2").innerText(), name)
    await sees(page, "LIVES")
    assert.equal(new URL(await share(page)).hash, fragment)
})
