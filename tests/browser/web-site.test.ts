// The static site, and maze files in and out of its page, in Chromium.
import assert from "node:assert/strict"
import { readdirSync, readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { pathToFileURL } from "node:url"
import { loadMaze } from "../../tools/mazes/load.ts"
import { needsChromium, openPage, until } from "../support/browser.ts"
import { pac, scratch } from "../support/cli.ts"
import { choose, consoleOf, CORRIDOR, readScore, sees, serveSite, siteOf } from "../support/web-player.ts"

const PACPAC = ["1111111", "1755551", "1111151", "1801111", "1111111"].map(row => [...row].join(" ")).join("\n")
const EXPORTED = "img`\n8 8 8 8 8\n8 5 1 1 8\n8 8 8 2 8\n8 8 8 8 8\n`\n"

/** Counts its starts in the saves, exports a maze on A, and fails on B. */
const SMALL_PROGRAM = `
const starts = (settings.readNumber("starts") || 0) + 1
settings.writeNumber("starts", starts)
game.onPaint(() => screen.print("Start " + starts + ".", 8, 8, 1, image.font8))
controller.A.onEvent(ControllerButtonEvent.Pressed, () => {
    for (const line of ${JSON.stringify(["before", ...EXPORTED.trimEnd().split("\n"), "after"])}) console.log(line)
})
controller.B.onEvent(ControllerButtonEvent.Pressed, () => control.fail("<b>broken</b>"))
pauseUntil(() => false)
`

const folder = scratch()

/** Drags files from the desktop onto the page, through the DevTools protocol. */
async function drop(page, ...files) {
    const devtools = await page.context().newCDPSession(page)
    for (const type of ["dragEnter", "dragOver", "drop"]) {
        await devtools.send("Input.dispatchDragEvent", {
            type,
            x: 300,
            y: 300,
            data: { items: [], files, dragOperationsMask: 1 }
        })
    }
}

function fileOf(name, content) {
    writeFileSync(join(folder, name), content)
    return join(folder, name)
}

test("build --web writes a site that plays from a sub-path, and asks nobody else", needsChromium, async t => {
    const out = join(folder, "my site")
    const { status, stdout } = await pac(["build", "--web", "-o", out])
    assert.equal(status, 0)
    assert.ok(stdout.includes(out))
    assert.match(readFileSync(join(out, "licences.txt"), "utf8"), /pxt-core[^]*Microsoft[^]*pxt-arcade[^]*Microsoft/)

    const address = await serveSite(t, out)
    const requests = []
    const complaints = []
    const prepare = page => {
        page.on("request", request => requests.push(request.url()))
        page.on("console", message => message.type() === "error" && complaints.push(message.text()))
    }
    const { page, blocked, errors } = await openPage(t, address, { prepare })
    await sees(page, "Options")
    await drop(page, fileOf("utf-16.txt", Buffer.from("\uFEFF" + CORRIDOR.replaceAll("\n", "\r\n"), "utf16le")))
    await page.getByRole("heading", { name: "utf-16.txt" }).waitFor()
    await page.keyboard.down("ArrowRight")
    await until("all six dots", async () => (await readScore(page, "Classic")) === 6)
    assert.deepEqual([...blocked, ...errors, ...complaints], [])
    const own = ["", ...readdirSync(out)].map(name => address + name)
    assert.deepEqual(
        requests.filter(url => !own.includes(url) && !url.startsWith("blob:")),
        []
    )
})

test("build --web refuses a second target, and a path that is a file", async () => {
    assert.equal((await pac(["build", "--web", "--board", "meowbit"])).status, 2)
    const file = fileOf("taken", "mine")
    const { status, stderr } = await pac(["build", "--web", "-o", file])
    assert.deepEqual([status, stderr], [1, `pocket-pac: ${file} is a file, and a site needs a folder\n`])
    assert.equal(readFileSync(file, "utf8"), "mine")
})

test("a chosen UTF-16 file's format picks its rules, and the page offers the other", needsChromium, async t => {
    const { page } = await openPage(t, await serveSite(t, await siteOf()))
    await sees(page, "Options")
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.getByText("Open maze").click()])
    await chooser.setFiles(fileOf("small.txt", Buffer.from(`# Café\n${PACPAC}`, "utf16le")))
    await page.getByRole("button", { name: "Arcade", pressed: true }).waitFor()
    await readScore(page, "Arcade")
    await page.getByRole("button", { name: "Classic" }).click()
    await page.getByRole("button", { name: "Classic", pressed: true }).waitFor()
    await readScore(page, "Classic")
})

test("a faulty file is explained as text, and the running game goes on", needsChromium, async t => {
    const { page, errors } = await openPage(t, await serveSite(t, await siteOf(SMALL_PROGRAM)))
    await sees(page, "Start 1.")
    const notice = page.locator("#fault-notice")
    const buffer = Buffer.from(CORRIDOR.replace("P ..", "P .<").replace("G   ", "G"))
    await page.setInputFiles("#chooser", { name: "<img src=x>.lay", mimeType: "text/plain", buffer })
    assert.equal(await notice.locator("h2").innerText(), "<img src=x>.lay cannot be played")
    assert.deepEqual(await notice.locator("li").allInnerTexts(), [
        'Line 2, column 5: Unknown tile "<"',
        "Line 4, column 8: This row is too short: its width is 7, not 10"
    ])
    for (const [files, words] of [
        [[fileOf("empty.dat", "")], "The file is empty"],
        [[fileOf("huge.dat", "1 ".repeat(40000))], "larger than 64 KB"],
        [[fileOf("photo.dat", Buffer.from("\x89PNG\r\n", "latin1"))], "That is a picture"],
        [[folder], "That is a folder"],
        [[fileOf("a.lay", CORRIDOR), fileOf("b.lay", CORRIDOR)], "one maze at a time"]
    ]) {
        await drop(page, ...files)
        await notice.getByText(words).waitFor()
    }
    await sees(page, "Start 1.")
    assert.deepEqual(errors, [])
})

test("an exported maze is offered as a download that reads back", needsChromium, async t => {
    const { page } = await openPage(t, await serveSite(t, await siteOf(SMALL_PROGRAM)))
    await sees(page, "Start 1.")
    const printed = consoleOf(page)
    await page.keyboard.press("Space")
    assert.equal((await printed.take(8)).at(-1), "after")
    const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Download").click()])
    assert.equal(download.suggestedFilename(), "my-maze.txt")
    assert.equal(readFileSync(await download.path(), "utf8"), EXPORTED)
    const { format, width, height } = await loadMaze(await download.path())
    assert.deepEqual([format, width, height], ["picture", 5, 4])
})

test("a maze from the cartridge's editor is exported, downloaded, dropped and played", needsChromium, async t => {
    const { page } = await openPage(t, await serveSite(t, await siteOf()))
    await sees(page, "Options")
    await choose(page, "Maze editor", "empty")
    await sees(page, "Blank")
    for (const key of ["ArrowDown", "ArrowRight", "ArrowRight"]) await page.keyboard.press(key)
    await sees(page, "Maze 1")
    await choose(page, "Draw on it")
    for (const key of ["Enter", "Enter"]) await page.keyboard.press(key)
    await sees(page, "Undo")
    await choose(page, "Export")
    const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Download").click()])
    const file = join(folder, download.suggestedFilename())
    await download.saveAs(file)
    await drop(page, file)
    await page.getByRole("heading", { name: "my-maze.txt" }).waitFor()
    await page.keyboard.down("ArrowRight")
    await until("the score to rise", async () => (await readScore(page, "Classic")) > 0)
})

test("a site keeps its saves, explains a game that fails, and restarts it", needsChromium, async t => {
    const { page } = await openPage(t, await serveSite(t, await siteOf(SMALL_PROGRAM)))
    await sees(page, "Start 1.")
    await page.reload()
    await sees(page, "Start 2.")
    await page.keyboard.press("Enter")
    await page.getByRole("heading", { name: "The game stopped" }).waitFor()
    await page.locator("#restart").click()
    await sees(page, "Start 3.")
    assert.ok(await page.locator("#problems").isHidden())
})

test("a site plays from a folder with no server, and where nothing may be stored", needsChromium, async t => {
    const address = pathToFileURL(join(await siteOf(SMALL_PROGRAM), "index.html")).href
    const noStorage = 'Object.defineProperty(window, "localStorage", { get() { throw new Error("denied") } })'
    const { page, errors } = await openPage(t, address, { prepare: page => page.addInitScript(noStorage) })
    await sees(page, "Start 1.")
    await page.getByText("Saves end with this page").waitFor()
    await page.locator("#restart").click()
    await sees(page, "Start 2.")
    assert.deepEqual(errors, [])
})
