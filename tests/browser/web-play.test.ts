// The `play` command and its page, in Chromium.
import assert from "node:assert/strict"
import { readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { parseFragment } from "../../tools/web/links.ts"
import { serveLoopback } from "../../tools/web/loopback.ts"
import { needsChromium, until } from "../support/browser.ts"
import { copyOfProject, pac, scratch } from "../support/cli.ts"
import {
    choose,
    click,
    CORRIDOR,
    openPlayer,
    pausedScore,
    playUntil,
    press,
    readScore,
    sees,
    share,
    shows,
    started,
    startPlay
} from "../support/web-player.ts"

test("from the title, two presses start Classic, and steering raises the score", needsChromium, async t => {
    const { address } = await startPlay(t)
    const page = await openPlayer(t, address, { deviceScaleFactor: 1.25 })
    await sees(page, "Options")
    await page.keyboard.press("Space")
    await sees(page, "How to play")
    await page.keyboard.press("Space")
    // Until the page has heard of the game, Enter is still a menu's.
    await page.locator("body.underway").waitFor()
    assert.equal(await readScore(page, "Classic"), 0)
    await page.keyboard.down("ArrowRight")
    await playUntil(page, "Classic", "the score to rise", score => score >= 3)

    const { width, height } = await page.locator("canvas").boundingBox()
    assert.equal((width * 1.25) % 160, 0, "a game pixel is a whole number of the display's")
    assert.equal(width / height, 160 / 120)
    assert.equal(await page.locator("canvas").evaluate(canvas => getComputedStyle(canvas).imageRendering), "pixelated")
    assert.match((await page.locator("#keys").innerText()).replace(/\s/g, ""), /↑←↓→WASD.*Enter.*Space.*Esc.*IJKL/)
})

test("--mode survival starts past its sign-in, on a maze without dots", needsChromium, async t => {
    const file = join(scratch(), "bare.lay")
    writeFileSync(file, CORRIDOR.replaceAll(".", " "))
    const page = await openPlayer(t, (await startPlay(t, [file, "--mode", "survival"])).address)
    await page.getByRole("button", { name: "Survival", pressed: true }).waitFor()
    await started(page)
    await press(page, "Enter")
    await sees(page, "Survival, score")
})

test("--mode rush starts Rush, whose run is kept with its course and score", needsChromium, async t => {
    // The course is a random one. With this it is always the same, and has a dot on Pac's way.
    const prepare = page => page.addInitScript(() => (Math.random = () => 0.75))
    const page = await openPlayer(t, (await startPlay(t, ["--mode", "rush"])).address, { prepare })
    await page.keyboard.down("ArrowLeft")
    await playUntil(page, "Rush", "a score", score => score > 0)
    await page.keyboard.up("ArrowLeft")
    await press(page, "p")
    const made = await pausedScore(page, "Rush")
    await choose(page, "Quit")
    await page.getByText(`Your run: ${made.toLocaleString("en")} points`).waitFor()
    const { run } = parseFragment(new URL(await share(page)).hash)
    await sees(page, `Course ${String(run.seed).padStart(4, "0")}`)
})

test("a FILE of 64 KB plays, stays out of the saves, and is read again when it changes", needsChromium, async t => {
    const file = join(scratch(), "corridor.lay")
    const data = scratch()
    writeFileSync(file, ("# " + "x".repeat(61) + "\n").repeat(1020) + CORRIDOR)
    const play = await startPlay(t, [file], { data })
    const page = await openPlayer(t, play.address)
    await page.getByRole("heading", { name: "corridor.lay" }).waitFor()
    await page.keyboard.down("d")
    await playUntil(page, "Classic", "all six dots", score => score === 6)
    assert.doesNotMatch(readFileSync(join(data, "Pocket Pac saves.json"), "utf8"), /player/)

    writeFileSync(file, CORRIDOR.replace("P .", "P ?"))
    await page.getByText('corridor.lay:2:4: Unknown tile "?"').waitFor()
    writeFileSync(file, CORRIDOR.replace("P ...", "P    "))
    await page.locator("#problems").waitFor({ state: "hidden" })
    await playUntil(page, "Classic", "the three that are left", score => score === 3)
})

test(
    "a game and its saves outlast a stopped command, and a different launch waits its turn",
    needsChromium,
    async t => {
        const data = scratch()
        const first = await startPlay(t, ["1"], { data })
        const port = new URL(first.address).port
        const page = await openPlayer(t, first.address)
        const stopped = page.getByText("The play command has stopped")
        const saved = () => JSON.parse(readFileSync(join(data, "Pocket Pac saves.json"), "utf8"))["S/options"]
        await started(page)
        await press(page, "p")
        await first.stop()
        await stopped.waitFor()
        await choose(page, "View")
        assert.equal(saved(), undefined)

        const same = await startPlay(t, ["1"], { data, port })
        await stopped.waitFor({ state: "hidden" })
        await until("the late save", saved)
        assert.ok(await shows(page, "Resume"), "the game is still there")
        assert.equal(await page.locator("#notices").innerText(), "")

        await same.stop()
        await startPlay(t, ["2", "--mode", "arcade"], { data, port })
        await page.getByText("A new game is ready").waitFor()
        assert.ok(await shows(page, "Classic, score"))
        await click(page, "Change over")
        await started(page)
        await press(page, "p")
        await sees(page, "Arcade, score")
        await sees(page, "Close")
    }
)

test("a compile error shows on the page and in the terminal until it is mended", needsChromium, async t => {
    const cwd = copyOfProject({ "main.ts": '// One\n\nconst lives: number = "<b>many</b>"\n' })
    const play = await startPlay(t, [], { cwd })
    const page = await openPlayer(t, play.address)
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
    const { address, output } = await startPlay(t, [], { port: busy.port })
    assert.match(output(), new RegExp(`Port ${busy.port} is busy`))
    assert.notEqual(address, busy.address)
    assert.match(await (await fetch(address)).text(), /<canvas/)
})

test("a bad file or a wrong call gets one line, and nothing is served", async () => {
    const folder = scratch()
    writeFileSync(join(folder, "bad.lay"), CORRIDOR.replace("P", "?"))
    for (const [args, status, message] of [
        [[join(folder, "gone.dat")], 1, /gone\.dat: no such file/],
        [[join(folder, "bad.lay")], 1, /bad\.lay:2:2: Unknown tile "\?".*--key/],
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
