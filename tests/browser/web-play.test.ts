// The `play` command and its page, in Chromium.
import assert from "node:assert/strict"
import { readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { serveLoopback } from "../../tools/web/loopback.ts"
import { needsChromium, openPage, until } from "../support/browser.ts"
import { copyOfProject, pac, scratch } from "../support/cli.ts"
import { CORRIDOR, readScore, sees, started, startPlay } from "../support/web-player.ts"

test("from the title, two presses start Classic, and steering raises the score", needsChromium, async t => {
    const { address } = await startPlay(t)
    const { page, blocked, errors } = await openPage(t, address, { deviceScaleFactor: 1.25 })
    await sees(page, "Options")
    await page.keyboard.press("Space")
    await sees(page, "How to play")
    await page.keyboard.press("Space")
    assert.equal(await readScore(page, "Classic"), 0)
    await page.keyboard.down("ArrowRight")
    await until("the score to rise", async () => (await readScore(page, "Classic")) >= 3)

    const { width, height } = await page.locator("canvas").boundingBox()
    assert.equal((width * 1.25) % 160, 0, "a game pixel is a whole number of the display's")
    assert.equal(width / height, 160 / 120)
    assert.equal(await page.locator("canvas").evaluate(canvas => getComputedStyle(canvas).imageRendering), "pixelated")
    assert.match((await page.locator("#keys").innerText()).replace(/\s/g, ""), /↑←↓→WASD.*Space.*Enter.*IJKL/)
    assert.deepEqual([...blocked, ...errors], [])
})

test("a level and a mode start at once, and Survival starts past its sign-in", needsChromium, async t => {
    for (const [args, mode] of [
        [["3"], "Classic"],
        [["2", "--mode", "arcade"], "Arcade"],
        [["--mode", "survival"], "Survival"]
    ]) {
        const play = await startPlay(t, args)
        const { page } = await openPage(t, play.address)
        await started(page)
        await page.keyboard.press("Enter")
        await sees(page, `${mode}, score`)
        await page.close()
        await play.stop()
    }
})

test("a FILE of 64 KB plays, stays out of the saves, and is read again when it changes", needsChromium, async t => {
    const file = join(scratch(), "corridor.lay")
    const data = scratch()
    writeFileSync(file, ("# " + "x".repeat(61) + "\n").repeat(1020) + CORRIDOR)
    const play = await startPlay(t, [file], { data })
    const { page } = await openPage(t, play.address)
    await page.getByRole("heading", { name: "corridor.lay" }).waitFor()
    await page.keyboard.down("d")
    await until("all six dots", async () => (await readScore(page, "Classic")) === 6)
    assert.doesNotMatch(readFileSync(join(data, "Pocket Pac saves.json"), "utf8"), /player/)

    writeFileSync(file, CORRIDOR.replace("P .", "P ?"))
    await page.getByText('corridor.lay:2:4: Unknown tile "?"').waitFor()
    writeFileSync(file, CORRIDOR.replace("P ...", "P    "))
    await page.locator("#problems").waitFor({ state: "hidden" })
    await until("the three that are left", async () => (await readScore(page, "Classic")) === 3)
})

test("saves outlast a reload, a stopped command, and another launch on another port", needsChromium, async t => {
    const data = scratch()
    const first = await startPlay(t, [], { data })
    const { page } = await openPage(t, first.address)
    const openOptions = async page => {
        await sees(page, "Options")
        for (const key of ["ArrowUp", "Space"]) await page.keyboard.press(key)
        await sees(page, "Targets")
    }
    const saved = () => JSON.parse(readFileSync(join(data, "Pocket Pac saves.json"), "utf8"))["S/options"]
    await openOptions(page)
    await sees(page, "Whole")
    await page.keyboard.press("Space")
    const closeView = await until("the save", saved)
    await page.reload()
    await openOptions(page)
    await sees(page, "Close")

    await first.stop()
    await page.getByText("The play command has stopped").waitFor()
    for (const key of ["ArrowDown", "Space"]) await page.keyboard.press(key)
    await until("the browser to keep it", () => page.evaluate(() => JSON.stringify(localStorage).includes("S/options")))
    const port = new URL(first.address).port
    await startPlay(t, ["1"], { data, port })
    await until("the late save", () => saved() !== closeView)

    const third = await startPlay(t, [], { data, port })
    assert.match(third.output(), new RegExp(`Port ${port} is busy`))
    assert.notEqual(third.address, first.address)
    const other = await openPage(t, third.address)
    await openOptions(other.page)
    await sees(other.page, "Close")
    await sees(other.page, "Text")
})

test("a compile error shows on the page and in the terminal until it is mended", needsChromium, async t => {
    const cwd = copyOfProject({ "main.ts": '// One\n\nconst lives: number = "<b>many</b>"\n' })
    const play = await startPlay(t, [], { cwd })
    const { page } = await openPage(t, play.address)
    await page.getByText(/main\.ts:3:7: .*not assignable/).waitFor()
    assert.equal(await page.locator("#problems pre").innerText(), 'const lives: number = "<b>many</b>"')
    assert.match(play.output(), /^main\.ts:3:7: /m)

    writeFileSync(join(cwd, "main.ts"), "pac.addArcade()\npac.showTitle()\n")
    await sees(page, "Arcade")
    assert.ok(await page.locator("#problems").isHidden())

    const { status, stderr } = await pac(["play", "--mode", "classic", "--no-open"], { cwd })
    assert.deepEqual([status, stderr], [1, "pocket-pac: Classic is not in this cartridge: main.ts does not add it\n"])
})

test("a busy port gives way to another", async t => {
    const busy = await serveLoopback(0, () => undefined)
    t.after(busy.close)
    const { address } = await startPlay(t, [], { port: busy.port })
    assert.notEqual(address, busy.address)
    assert.match(await (await fetch(address)).text(), /<canvas/)
})

test("a bad file or a wrong call gets one line, and nothing is served", async () => {
    const folder = scratch()
    writeFileSync(join(folder, "no-pac.lay"), CORRIDOR.replace("P", " "))
    for (const [args, status, message] of [
        [[join(folder, "gone.dat")], 1, /gone\.dat: no such file/],
        [[join(folder, "no-pac.lay")], 1, /no-pac\.lay:1:1: Pac has no start/],
        [["10"], 2, /from 1 to 9/],
        [["--mode", "tetris"], 2, /--mode takes classic/],
        [["2", "--mode", "survival"], 2, /needs --mode classic or arcade/],
        [["--port", "70000"], 2, /--port takes/]
    ]) {
        const result = await pac(["play", ...args, "--no-open"])
        assert.deepEqual([result.status, result.stdout], [status, ""])
        assert.match(result.stderr, /^pocket-pac: .*\n$/)
        assert.match(result.stderr, message)
    }
})
