// The whole project in the real MakeCode editor: each way in, a change, and the way out.
import assert from "node:assert/strict"
import { spawn } from "node:child_process"
import { appendFileSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { ownFiles } from "../../tools/makecode/extensions.ts"
import { flashUse } from "../../tools/makecode/flash-use.ts"
import { configOf, readProject } from "../../tools/makecode/project.ts"
import { packageDir } from "../../tools/paths.ts"
import { remixAddress } from "../../tools/project-files/repository.ts"
import { blocksOf, dataOf, isForFlash } from "../../tools/project-files/uf2.ts"
import { writeProjectFiles } from "../../tools/project-files/write.ts"
import { needsChromium, until } from "../support/browser.ts"
import { findText } from "../support/cartridge.ts"
import { BINARY, copyOfProject, pac, pacProcess, scratch } from "../support/cli.ts"
import { Editor } from "../support/editor.ts"
import { mockGitHub } from "../support/mock-github.ts"
import { mockService } from "../support/mock-service.ts"

const withPackages = readProject(packageDir)
const project = ownFiles(withPackages)
const folder = scratch()

/** It is compiled only where Pocket Pac is an extension, so the editor does not save it. */
const LEFT_OUT = "boards/all-flash.ts"

/** The editor rewrites pxt.json, and a file for it has a line more in its README. */
function assertWhole(files, changed = []) {
    const mayDiffer = ["pxt.json", "README.md", ...changed]
    const isKept = name =>
        name === LEFT_OUT || (mayDiffer.includes(name) ? name in files : files[name] === project[name])
    assert.deepEqual(
        Object.keys(project).filter(name => !isKept(name)),
        []
    )
    const listed = source => configOf(source).files.filter(name => name !== LEFT_OUT)
    assert.deepEqual(listed(files), listed(project))
    for (const key of ["testFiles", "testDependencies", "pocketPacHost"])
        assert.deepEqual(configOf(files)[key], configOf(project)[key])
}

/** What `build` writes for a board, with the service that it got its base from. */
async function build(t, board, chip) {
    const service = await mockService(t, chip)
    const path = join(folder, `${board}.uf2`)
    const env = { POCKET_PAC_SERVICE: service.address }
    const { status, stderr } = await pacProcess(["build", "--board", board, "-o", path], { env })
    assert.equal(status, 0, stderr)
    assert.doesNotMatch(stderr, /source is left out/)
    return { path, service }
}

async function expectDownloadAs(editor, { path, service }) {
    const flashed = file => dataOf(Buffer.concat(blocksOf(file).filter(isForFlash)))
    const [downloaded, built] = [await editor.download(service), readFileSync(path)].map(flashed)
    assert.ok(
        built.length > 0 && downloaded.equals(built),
        `Download has ${downloaded.length} bytes, build ${built.length}`
    )
}

/** Unpacks a file, and gives the project, which must leave as much of a Meowbit's flash as the original does. */
async function unpackWithSameRoom(name) {
    assert.equal((await pac(["unpack", name, "-o", `${name}-files`], { cwd: folder })).status, 0)
    const unpacked = readProject(join(folder, `${name}-files`))
    const free = async source => (await flashUse(source, "stm32f401")).freeAsLinked
    assert.equal(await free(unpacked), await free(withPackages))
    return unpacked
}

async function expectCartridge(editor) {
    await editor.code.shows("pac.showTitle()")
    const { pixels } = await editor.game.sees("Survival")
    const darkBlue = parseInt(configOf(project).palette[15].slice(1), 16)
    assert.ok(pixels.includes(darkBlue), "the project's palette applies")
    assert.equal(await editor.page.evaluate(() => E.getEditor().state.sideDocsLoadUrl), "", "the README stays shut")
    assert.deepEqual(await editor.extensionFiles("boards"), ["larger.ts"])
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
        await editor.game.stop()
    }

    await writeProjectFiles(withPackages, folder)
    for (const name of ["pocket-pac.mkcd", "pocket-pac.png"]) {
        await t.test(name, async () => {
            await editor.importFile(join(folder, name))
            await expectNewCartridge()
            await editor.goHome()
        })
    }

    const forMeowbit = await build(t, "meowbit", "stm32f401")
    await t.test("a handheld's file", async () => {
        await unpackWithSameRoom("meowbit.uf2")
        await editor.importFile(forMeowbit.path)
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

    const id = "_mock00000000"
    let shared
    await t.test("Share then sends every file, though main.ts and boards.json are test files", async () => {
        await page.route("**/api/scripts", route => {
            shared = route.request().postDataJSON()
            return route.fulfill({ json: { id } })
        })
        await page.evaluate(() => E.getEditor().publishCurrentHeaderAsync(false))
        assertWhole(JSON.parse(shared.text))
    })

    await t.test("the shared project's Download for a Meowbit has the code that build writes", async () => {
        const { text, ...about } = shared
        await page.route(`**/api/${id}`, route => route.fulfill({ json: { ...about, id } }))
        await page.route(`**/api/${id}/text`, route => route.fulfill({ body: text }))
        await editor.goHome()
        await page.evaluate(id => (location.hash = `#pub:${id}`), id)
        await editor.code.shows("pac.showTitle()")
        await editor.chooseBoard("Meowbit")
        await expectDownloadAs(editor, forMeowbit)
        assert.equal(await editor.flashAllowed(), 512)
    })

    await t.test("saved for a Meowbit and opened again, its Download for a PyGamer has build's code too", async t => {
        const path = join(folder, "for-meowbit.png")
        const [forPyGamer] = await Promise.all([build(t, "pygamer", "samd51"), editor.save(path)])
        await editor.goHome()
        await editor.importFile(path)
        await editor.code.shows("pac.showTitle()")
        await editor.chooseBoard("Adafruit PyGamer")
        assertWhole(await editor.filesToSave())
        await expectDownloadAs(editor, forPyGamer)
    })

    await t.test("a new name and another extension lose nothing", async () => {
        await page.getByPlaceholder("Pick a name").locator("visible=true").first().fill("Ours")
        await page.keyboard.press("Tab")
        await editor.stored("pxt.json", text => JSON.parse(text).name === "Ours")
        await editor.addExtension("corgio")
        const files = await editor.filesToSave()
        assert.equal(configOf(files).dependencies.corgio, "*")
        assertWhole(files)
        assert.deepEqual(await editor.extensionFiles("boards"), ["larger.ts"])
    })

    await t.test("a Remix link opens it with no sign-in", async () => {
        await editor.goHome()
        await page.evaluate(hash => (location.hash = hash), new URL(remixAddress("example/pocket-pac")).hash)
        await page.waitForFunction(() => E.getEditor().state.header?.githubId?.includes("example/pocket-pac"))
        await editor.code.shows("pac.showTitle()")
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
        await editor.code.shows("pac.showTitle()")
        await editor.stored("pxt.json", Boolean)
        await visitAfterChange("// First change\n")
        assert.match(await editor.file("sounds.ts"), /First change/)
    })

    await t.test("opens the project, which runs", () => expectCartridge(editor))

    await t.test("Versus makes it a multiplayer game, which only the online editor offers to host", async () => {
        assert.equal(await editor.isMultiplayer(), true)
        assert.equal(await page.getByRole("button", { name: "Host multiplayer game" }).count(), 0)
        await editor.photograph("project", "Survival")
        await editor.game.stop()
    })

    await t.test("the art opens in the picture editor", async () => {
        await editor.code.openFile("sprites.ts")
        await editor.picture.openAfter("function smallActors")
        const rows = /function smallActors[^`]*`([^`]*)`/.exec(project["sprites.ts"])[1].trim().split("\n")
        assert.equal(await editor.picture.canvas.evaluate(canvas => canvas.height), rows.length)
        await editor.picture.close()
    })

    await t.test("a mistake painted into a maze is shown with its row and column", async () => {
        await editor.code.openFile("levels.ts")
        await editor.picture.openAfter("function garden")
        await editor.picture.paint(6, [2, 4])
        await editor.picture.close()
        await editor.stored("levels.ts", text => text !== project["levels.ts"])
        await editor.game.stop()
        await editor.game.sees("Survival")
        await editor.game.press("Space")
        await editor.game.sees("How to play")
        await editor.game.press("Space")
        await editor.game.sees("Row 2, column 4")
        await editor.game.stop()
    })

    await t.test("Download says what it needs", async () => {
        await page.locator(".download-button").locator("visible=true").first().click()
        await page.getByText("Download needs the online editor").waitFor()
        await page.getByText("node pac unpack").waitFor()
        await page.keyboard.press("Escape")
    })

    await t.test("Save and unpack get the change back out, and a PyGamer's project still fits a Meowbit", async () => {
        await editor.chooseBoard("Adafruit PyGamer")
        await editor.save(join(folder, "saved.png"))
        const saved = await unpackWithSameRoom("saved.png")
        assert.match(saved["levels.ts"], /function garden[^`]*`\s+8+\s+8116/)
        // The picture editor writes a picture anew, even one that was only looked at.
        assertWhole(saved, ["levels.ts", "sounds.ts", "sprites.ts"])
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
        await editor.code.openFile("main.ts")
        await editor.code.paste("pac.addClassic()\npac.showTitle()\n")
        await editor.game.stop()
        await editor.game.plays("the shorter menu", frame => findText(frame, "Classic") && !findText(frame, "Survival"))
        assert.equal(await editor.isMultiplayer(), false)
    })

    await t.test("nothing was asked of another host", () => assert.deepEqual(editor.triedElsewhere(), []))
})
