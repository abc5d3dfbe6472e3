// Mazes from files, links and the editor: played, edited, kept, shared and downloaded, in Chromium.
import assert from "node:assert/strict"
import { test } from "node:test"
import { PNG } from "pngjs"
import { readPixels } from "../../tools/mazes/png.ts"
import { readMaze } from "../../tools/mazes/text/read.ts"
import { fragmentOf, parseFragment } from "../../tools/web/links.ts"
import { needsChromium } from "../support/browser.ts"
import { pngOf } from "../support/maze-samples.ts"
import { scratch } from "../support/cli.ts"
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
    playUntil,
    press,
    sees,
    serveGame,
    serveSite,
    share,
    siteOf,
    startDrawing,
    useTool
} from "../support/web-player.ts"

const [SAMPLE] = JSON.parse(fixture("links-1.json"))

test("draw, share, open the link in a second profile, edit, keep, reload, play", needsChromium, async t => {
    const site = await serveSite(t, await siteOf())
    const ada = await openPlayer(t, site, { permissions: ["clipboard-read", "clipboard-write"] })
    await startDrawing(ada)
    await press(ada, "x", "ArrowUp", "ArrowUp", "ArrowRight", "Space", "ArrowLeft", "Space")
    await press(ada, "x", "ArrowLeft", "ArrowLeft", "Space", "ArrowRight", "Space")
    await useTool(ada, "Name")
    await ada.locator("#typing").waitFor()
    await ada.keyboard.type("my maze\n")
    await ada.getByRole("heading", { name: "MY MAZE" }).waitFor()
    await choose(ada, "Try Arcade")
    await sees(ada, "LIVES")
    await share(ada)
    await ada.getByRole("button", { name: "Arcade", pressed: true }).waitFor()
    await click(ada, "Classic")
    assert.equal(parseFragment(new URL(await share(ada)).hash).rules, "Classic")
    await click(ada, "Arcade")
    await ada.getByRole("button", { name: "Copied" }).waitFor()
    const link = await ada.evaluate(() => navigator.clipboard.readText())
    assert.ok(link.startsWith(`${site}#maze=1.`))
    await ada.close()

    const ben = await openPlayer(t, link)
    await ben.getByRole("button", { name: "Arcade", pressed: true }).waitFor()
    await sees(ben, "LIVES")
    await click(ben, "Edit")
    await sees(ben, ":PAINT")
    await press(ben, "x", "ArrowUp", "ArrowUp", "ArrowLeft", "Space", "ArrowRight", "Space", "ArrowDown", "Space")
    const { name, rows } = await download(ben)
    assert.deepEqual([name, rows[6], rows[7]], ["MY MAZE.txt", "8....511....8", "8......1....8"])
    await useTool(ben, "Save", "Maze 1")
    await sees(ben, "Saved as MY MAZE")

    await ben.reload()
    await sees(ben, "Options")
    await choose(ben, "Classic", "My mazes", "MY MAZE")
    await ben.keyboard.down("ArrowRight")
    await playUntil(ben, "Classic", "Ada's dot and Ben's", score => score === 2)
})

test("under play, Keep asks before it replaces a maze, and an export follows the drawing", needsChromium, async t => {
    const page = await openPlayer(t, (await serveGame(t, scratch())) + SAMPLE.fragment)
    await click(page, "Keep")
    await sees(page, "Save where?")
    await press(page, "Space")
    await sees(page, "Saved as Cafe <b>")

    await openFile(page, "corridor.lay", CORRIDOR)
    await click(page, "Keep")
    await sees(page, "Save where?")
    await press(page, "ArrowUp", "Space")
    await sees(page, "Replace Cafe <b>?")
    await press(page, "Space")
    await choose(page, "Maze 2")
    await sees(page, "Saved as corridor")
    await useTool(page, "Export")
    await press(page, "ArrowDown", "Space")
    await useTool(page, "Leave", "Save and leave")
    await sees(page, "Cafe <b>")
    await page.getByRole("button", { name: "Edit" }).waitFor()
    const { name, rows } = await download(page)
    assert.deepEqual([name, rows[3]], ["corridor.txt", "82...8.888"])
})

test("a drawing with no Pac opens in the editor from its link, and its file gets a start", needsChromium, async t => {
    const page = await openSite(t)
    await startDrawing(page)
    await press(page, "ArrowUp", "Space")
    const file = await download(page)
    const link = await share(page)
    await useTool(page, "Leave", "Leave without")
    await page.goto(link)
    await page.locator("#fault-notice").getByText("Pac has no start").waitFor()
    await sees(page, ":PAINT")
    assert.deepEqual(await download(page), file)
    await useTool(page, "Leave")
    await openFile(page, file.name, file.text)
    await page.locator("#fault-notice").getByText("so he starts here").waitFor()
})

test("an unfinished file opens in the editor, and downloads as it was", needsChromium, async t => {
    const page = await openSite(t)
    await sees(page, "Options")
    const text = "img`\n    8 8 8 8 8\n    8 5 1 6 8\n    8 8 8 8 8\n`\n"
    await openFile(page, "lonely.txt", text)
    await page.locator("#fault-notice").getByText("Teleporter has no partner").waitFor()
    await sees(page, ":PAINT")
    assert.equal((await download(page)).text, text)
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
})

test("a maze that is opened in the editor and not changed is no unsaved drawing", needsChromium, async t => {
    const page = await openSite(t)
    await sees(page, "Options")
    for (const [button, screen] of [
        ["Edit", ":PAINT"],
        ["Keep", "Save where?"],
        ["Edit", ":PAINT"]
    ]) {
        await openFile(page, "corridor.lay", CORRIDOR)
        await click(page, button)
        await sees(page, screen)
        assert.ok(await page.locator("#drawings-notice").isHidden(), button)
    }
    await page.reload()
    await sees(page, ":PAINT")
    await useTool(page, "Leave")
    await click(page, "Edit")
    await sees(page, ":PAINT")
    await press(page, "ArrowUp", "Space")
    await openFile(page, "corridor.lay", CORRIDOR)
    await sees(page, "LIVES")
    assert.equal(await page.getByRole("button", { name: "Continue" }).count(), 1)
})

test("a course's link offers the best run on it, after a worse one and a reload too", needsChromium, async t => {
    const page = await openSite(t, { fragment: fragmentOf({ challenge: { course: 42, score: 90000 } }) })
    const quit = async () => {
        await press(page, "p")
        await choose(page, "Quit")
        return parseFragment(new URL(await page.getByRole("textbox", { name: "Link" }).inputValue()).hash).challenge
    }
    await sees(page, "Course 0042")
    await choose(page, "Play")
    await page.keyboard.down("ArrowRight")
    await playUntil(page, "Rush", "a score", score => score > 0)
    await page.keyboard.up("ArrowRight")
    const best = await quit()
    assert.ok(best.score > 0 && best.score < 90000)
    for (const again of [() => click(page, "Restart"), () => page.reload()]) {
        await again()
        await sees(page, "New course")
        await choose(page, "Play")
        assert.deepEqual(await quit(), best)
    }
    await click(page, "Restart")
    await sees(page, "New course")
    await choose(page, "Dial course")
    await press(page, "7", "Enter", "Space")
    assert.deepEqual(await quit(), { course: 7, score: 0 })
    await page.getByText("It opens course 0007.").waitFor()
})

test("a maze that the editor cannot hold says why, and still plays and travels", needsChromium, async t => {
    const page = await openSite(t)
    await sees(page, "Options")
    await openFile(page, "wide.lay", CORRIDOR.replaceAll("\n", "%".repeat(30) + "\n"))
    await page.getByText("The maze is 40 x 5 tiles, and the editor holds 28 x 31").waitFor()
    assert.equal(await page.getByRole("button", { name: /Edit|Keep/ }).count(), 0)
    const { maze, rules } = parseFragment(new URL(await share(page)).hash)
    assert.deepEqual([maze.name, maze.width, rules], ["wide", 40, "Classic"])
    await eatCorridor(page)
    await openFile(page, "next.lay", CORRIDOR)
    await page.getByRole("alertdialog", { name: "Open next.lay?" }).waitFor()
})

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
