// The whole project in the real MakeCode editor: each way in, a change, and the way out.
import assert from "node:assert/strict"
import { spawn } from "node:child_process"
import { readFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { configOf, readProject } from "../../tools/makecode/project.ts"
import { packageDir } from "../../tools/paths.ts"
import { writeProjectFiles } from "../../tools/project-files/write.ts"
import { needsChromium, until } from "../support/browser.ts"
import { findText } from "../support/cartridge.ts"
import { BINARY, pac, scratch } from "../support/cli.ts"
import { Editor } from "../support/editor.ts"
import { mockGitHub } from "../support/mock-github.ts"
import { mockService } from "../support/mock-service.ts"

const project = readProject(packageDir)
const folder = scratch()
let written

async function expectCartridge(editor) {
    await editor.showsCode("pac.showTitle()")
    const { pixels } = await editor.sees("Survival")
    const darkBlue = parseInt(configOf(project).palette[15].slice(1), 16)
    assert.ok(pixels.includes(darkBlue), "the project's palette applies")
    assert.equal(await editor.page.evaluate(() => E.getEditor().state.sideDocsLoadUrl), "", "the README stays shut")
    await editor.expectNoProblems()
}

for (const name of ["pocket-pac.mkcd", "pocket-pac.png"]) {
    test(`${name} imports with no problems, and runs`, needsChromium, async t => {
        await (written ??= writeProjectFiles(project, folder))
        const editor = await Editor.home(t)
        await editor.importFile(join(folder, name))
        await expectCartridge(editor)
    })
}

test("a handheld's file imports with no problems, and runs", needsChromium, async t => {
    const service = await mockService(t, "stm32f401")
    const path = join(folder, "game.uf2")
    const env = { POCKET_PAC_SERVICE: service.address, POCKET_PAC_CACHE: scratch() }
    const { status, stderr } = await pac(["build", "--board", "meowbit", "-o", path], { env })
    assert.equal(status, 0, stderr)
    const editor = await Editor.home(t)
    await editor.importFile(path)
    await expectCartridge(editor)
})

test("the repository imports by its URL with no problems, and runs", needsChromium, async t => {
    let fetched
    // The online editor may reach GitHub, which ours may not. Here the mock answers, and all else is still blocked.
    const editor = await Editor.home(t, {
        bypassCSP: true,
        prepare: async page => (fetched = await mockGitHub(page, "example/pocket-pac", project))
    })
    await editor.startImport("Import URL...")
    await editor.page.locator("input[type=url]").fill("https://github.com/example/pocket-pac")
    await editor.page.getByRole("button", { name: /Go ahead/ }).click()
    await expectCartridge(editor)
    assert.deepEqual(new Set(fetched), new Set(Object.keys(project)))
    assert.equal(JSON.parse(await editor.file("pxt.json")).name, "Pocket Pac", "the name, which owns the saves, stays")
})

test("the editor command", needsChromium, async t => {
    const child = spawn(process.execPath, [BINARY, "editor", "--port", "0", "--no-open"], { cwd: packageDir })
    t.after(() => child.kill())
    let output = ""
    child.stdout.on("data", text => (output += text))
    await until("the editor's address", () => output.includes("unpack"))
    const [address] = /http:\/\/127\.0\.0\.1:\d+\//.exec(output)
    const editor = await Editor.open(t, address)
    const { page } = editor

    await t.test("opens the project, which runs", () => expectCartridge(editor))

    await t.test("Versus makes it offer online multiplayer", async () => {
        await page.getByRole("button", { name: "Host multiplayer game" }).waitFor()
        await editor.photograph("project", "Survival")
    })

    await t.test("the art opens in the picture editor", async () => {
        await editor.openFile("sprites.ts")
        await editor.openPictureAfter("function smallActors")
        const rows = /function smallActors[^`]*`([^`]*)`/.exec(project["sprites.ts"])[1].trim().split("\n")
        assert.equal(await editor.canvas.evaluate(canvas => canvas.height), rows.length)
        await editor.closePicture()
    })

    await t.test("a mistake painted into a maze is shown with its row and column", async () => {
        await editor.openFile("levels.ts")
        await editor.openPictureAfter("function garden")
        await editor.paint(6, [2, 4])
        await editor.closePicture()
        await editor.stored("levels.ts", text => text !== project["levels.ts"])
        await editor.stop()
        await editor.sees("Survival")
        await editor.press("Space")
        await editor.sees("How to play")
        await editor.press("Space")
        await editor.sees("Row 2, column 4")
    })

    await t.test("Download says what it needs", async () => {
        await page.locator(".download-button").locator("visible=true").first().click()
        await page.getByText("Download needs the online editor").waitFor()
        await page.keyboard.press("Escape")
    })

    await t.test("Save and unpack get the change back out", async () => {
        const download = page.waitForEvent("download")
        await page.locator(".save-editortools-btn").locator("visible=true").first().click()
        await (await download).saveAs(join(folder, "saved.png"))
        assert.equal((await pac(["unpack", "saved.png"], { cwd: folder })).status, 0)
        const saved = readProject(join(folder, "saved"))
        assert.match(saved["levels.ts"], /function garden[^`]*`\s+8+\s+8116/)
        assert.equal(saved["engine.ts"], project["engine.ts"])
        assert.equal(readFileSync(join(packageDir, "levels.ts"), "utf8"), project["levels.ts"])
    })

    await t.test("the next visit finds the change, and makes no second copy", async () => {
        const changed = await editor.file("levels.ts")
        await page.goto(address)
        await page.locator(".monaco-editor .view-line").first().waitFor()
        assert.equal(await editor.file("levels.ts"), changed)
        const names = await page.evaluate(() => E.workspace.getHeaders().map(header => header.name))
        assert.deepEqual(names.sort(), ["My Pac Game", "Pocket Pac"])
    })

    await t.test("without Arcade, and so Versus, it offers no multiplayer", async () => {
        await editor.openFile("main.ts")
        await editor.paste("pac.addClassic()\npac.showTitle()\n")
        await editor.stop()
        await editor.plays("the shorter menu", frame => findText(frame, "Classic") && !findText(frame, "Survival"))
        assert.equal(await page.getByRole("button", { name: "Host multiplayer game" }).count(), 0)
    })

    await t.test("nothing was asked of another host", () => assert.deepEqual(editor.triedElsewhere(), []))
})
