// The whole project in the real MakeCode editor: each way in, a change, and the way out.
import assert from "node:assert/strict"
import { spawn } from "node:child_process"
import { appendFileSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { configOf, readProject } from "../../tools/makecode/project.ts"
import { packageDir } from "../../tools/paths.ts"
import { remixAddress } from "../../tools/project-files/repository.ts"
import { writeProjectFiles } from "../../tools/project-files/write.ts"
import { needsChromium, until } from "../support/browser.ts"
import { findText } from "../support/cartridge.ts"
import { BINARY, copyOfProject, pac, pacProcess, scratch } from "../support/cli.ts"
import { Editor } from "../support/editor.ts"
import { mockGitHub } from "../support/mock-github.ts"
import { mockService } from "../support/mock-service.ts"

const project = readProject(packageDir)
const folder = scratch()

async function expectCartridge(editor) {
    await editor.showsCode("pac.showTitle()")
    const { pixels } = await editor.sees("Survival")
    const darkBlue = parseInt(configOf(project).palette[15].slice(1), 16)
    assert.ok(pixels.includes(darkBlue), "the project's palette applies")
    assert.equal(await editor.page.evaluate(() => E.getEditor().state.sideDocsLoadUrl), "", "the README stays shut")
    await editor.expectNoProblems()
}

test("each way in opens the whole project with no problems, and runs it", needsChromium, async t => {
    let fetched
    // The online editor may reach GitHub, which ours may not. Here the mock answers, and all else is still blocked.
    const editor = await Editor.home(t, {
        bypassCSP: true,
        prepare: async page => (fetched = await mockGitHub(page, "example/pocket-pac", project))
    })
    const { page } = editor
    const opened = new Set()
    const expectNewCartridge = async () => {
        const id = () => page.evaluate(() => E.getEditor().state.header?.id)
        opened.add(await until("a new project", async () => !opened.has(await id()) && id()))
        await expectCartridge(editor)
        // The next one must start a game of its own.
        await editor.stop()
    }

    await writeProjectFiles(project, folder)
    for (const name of ["pocket-pac.mkcd", "pocket-pac.png"]) {
        await t.test(name, async () => {
            await editor.importFile(join(folder, name))
            await expectNewCartridge()
            await editor.goHome()
        })
    }

    await t.test("a handheld's file", async t => {
        const service = await mockService(t, "stm32f401")
        const path = join(folder, "game.uf2")
        const env = { POCKET_PAC_SERVICE: service.address }
        const { status, stderr } = await pacProcess(["build", "--board", "meowbit", "-o", path], { env })
        assert.equal(status, 0, stderr)
        assert.doesNotMatch(stderr, /source is left out/)
        await editor.importFile(path)
        await expectNewCartridge()
        await editor.goHome()
    })

    await t.test("the repository's URL", async () => {
        await editor.startImport("Import URL...")
        await page.locator("input[type=url]").fill("https://github.com/example/pocket-pac")
        await page.getByRole("button", { name: /Go ahead/ }).click()
        await expectNewCartridge()
        assert.deepEqual(new Set(fetched), new Set(Object.keys(project)))
        assert.equal(
            JSON.parse(await editor.file("pxt.json")).name,
            "Pocket Pac",
            "the name, which owns the saves, stays"
        )
    })

    await t.test("Share then sends main.ts, though it is a test file", async () => {
        let shared
        await page.route("**/api/scripts", route => {
            shared = JSON.parse(route.request().postDataJSON().text)
            return route.fulfill({ json: { id: "_mock00000000" } })
        })
        await page.evaluate(() => E.getEditor().publishCurrentHeaderAsync(false))
        assert.equal(shared["main.ts"], project["main.ts"])
        assert.deepEqual(configOf(shared).testFiles, configOf(project).testFiles)
    })

    await t.test("a Remix link opens it with no sign-in", async () => {
        await editor.goHome()
        await page.evaluate(hash => (location.hash = hash), new URL(remixAddress("example/pocket-pac")).hash)
        await page.waitForFunction(() => E.getEditor().state.header?.githubId?.includes("example/pocket-pac"))
        await editor.showsCode("pac.showTitle()")
    })
})

test("the editor command", needsChromium, async t => {
    const cwd = copyOfProject()
    const child = spawn(process.execPath, [BINARY, "editor", "--port", "0", "--no-open"], { cwd })
    t.after(() => child.kill())
    let output = ""
    child.stdout.on("data", text => (output += text))
    await until("the editor's address", () => output.includes("unpack"))
    const [address] = /http:\/\/127\.0\.0\.1:\d+\//.exec(output)
    const editor = await Editor.open(t, address)
    const { page } = editor

    const visitAfterChange = async note => {
        appendFileSync(join(cwd, "sounds.ts"), note)
        await page.goto(address)
        await page.locator(".monaco-editor .view-line").first().waitFor()
        const names = await page.evaluate(() => E.workspace.getHeaders().map(header => header.name))
        assert.deepEqual(names.sort(), ["My Pac Game", "Pocket Pac"])
    }

    await t.test("a copy that nobody has changed follows the files on disk", async () => {
        await editor.showsCode("pac.showTitle()")
        await editor.stored("pxt.json", Boolean)
        await visitAfterChange("// First change\n")
        assert.match(await editor.file("sounds.ts"), /First change/)
    })

    await t.test("opens the project, which runs", () => expectCartridge(editor))

    await t.test("Versus makes it a multiplayer game, which only the online editor offers to host", async () => {
        assert.equal(await editor.isMultiplayer(), true)
        assert.equal(await page.getByRole("button", { name: "Host multiplayer game" }).count(), 0)
        await editor.photograph("project", "Survival")
        await editor.stop()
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
        await editor.stop()
    })

    await t.test("Download says what it needs", async () => {
        await page.locator(".download-button").locator("visible=true").first().click()
        await page.getByText("Download needs the online editor").waitFor()
        await page.getByText("npm run -s pac -- flash").waitFor()
        await page.keyboard.press("Escape")
    })

    await t.test("Save and unpack get the change back out", async () => {
        await editor.save(join(folder, "saved.png"))
        assert.equal((await pac(["unpack", "saved.png"], { cwd: folder })).status, 0)
        const saved = readProject(join(folder, "saved"))
        assert.match(saved["levels.ts"], /function garden[^`]*`\s+8+\s+8116/)
        assert.equal(saved["engine.ts"], project["engine.ts"])
        assert.equal(readFileSync(join(cwd, "levels.ts"), "utf8"), project["levels.ts"])
    })

    await t.test(
        "the next visit finds the change, and makes no second copy, though the files on disk are new",
        async () => {
            const changed = await editor.file("levels.ts")
            await visitAfterChange("// Second change\n")
            await page.getByRole("button", { name: "Stay in mine" }).click()
            assert.equal(await editor.file("levels.ts"), changed)
            assert.doesNotMatch(await editor.file("sounds.ts"), /Second change/)
        }
    )

    await t.test("without Arcade, and so Versus, it is no multiplayer game", async () => {
        await editor.openFile("main.ts")
        await editor.paste("pac.addClassic()\npac.showTitle()\n")
        await editor.stop()
        await editor.plays("the shorter menu", frame => findText(frame, "Classic") && !findText(frame, "Survival"))
        assert.equal(await editor.isMultiplayer(), false)
    })

    await t.test("nothing was asked of another host", () => assert.deepEqual(editor.triedElsewhere(), []))
})
