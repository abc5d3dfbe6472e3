// The lessons and the help in the real editor. Each compile in it takes seconds, so they share one page, and
// tests/remix/teaching.test.ts plays the code of every step and example.
import assert from "node:assert/strict"
import { test } from "node:test"
import { placeholderBase } from "../../tools/makecode/chips.ts"
import { compile, compileOptions } from "../../tools/makecode/compile.ts"
import { withExtensions } from "../../tools/makecode/extensions.ts"
import { readProject } from "../../tools/makecode/project.ts"
import { packageDir } from "../../tools/paths.ts"
import { blocksOf } from "../../tools/project-files/uf2.ts"
import { needsChromium } from "../support/browser.ts"
import { Editor, editorAddress } from "../support/editor.ts"
import { lessons } from "../support/lessons.ts"

const SLUG = "example/pac-game"

/** MakeCode's service sends the whole repository with a lesson. Its answer is pxt's GHTutorialResponse. */
function mockLessonService(page) {
    const repo = { repo: SLUG, files: readProject(packageDir), sha: "c".repeat(40), version: "v1.0.0" }
    const start = `/ghtutorial/${SLUG}/`
    return page.route(
        url => url.pathname.startsWith(start),
        route => {
            const filename = `${new URL(route.request().url()).pathname.slice(start.length)}.md`
            const markdown = { filename, repo: { ...repo, latestVersion: repo.version } }
            return route.fulfill({ json: { markdown, dependencies: [] } })
        }
    )
}

async function stepThrough(editor, { steps, templateCode }) {
    const { page } = editor
    const controls = page.locator(".tutorial-controls")
    await page.locator(".hintdialog").getByRole("button", { name: "Ok" }).click()
    await page.getByText("starting tutorial").waitFor({ state: "hidden" })
    await editor.blocks.first("pac_start_game").waitFor()
    const toolbox = await page.evaluate(() => Object.keys(E.getEditor().state.editorState.filters.blocks))
    assert.ok(toolbox.includes("pac_start_game") && toolbox.length <= 20, `the toolbox holds ${toolbox}`)

    for (const step of steps.slice(1)) {
        await page.locator(".tutorial-title").getByText(step.title, { exact: true }).waitFor()
        assert.doesNotMatch(await page.locator(".tutorial-step-content").innerText(), /```|~~~|\|\||\*\*/)
        if (step !== steps.at(-1)) await controls.getByText("Next").click()
    }
    await controls.getByText("Done").waitFor()
    assert.equal((await editor.file("main.ts")).replace(/\s/g, ""), templateCode.replace(/\s/g, ""))
}

async function expectHintAndGame(editor) {
    const { page } = editor
    await page.locator(".tutorial-callout-button").click()
    await page.locator(".hint-content .pac_start_game").waitFor()
    assert.equal(await page.locator(".hint-content [class*=typescript_]").count(), 0, "the hint has no grey block")
    await page.locator(".tutorial-callout-close").click()
    await editor.game.plays("the template's blue walls", ({ pixels }) => pixels.includes(0x2f55ff))
    await editor.game.stop()
}

test("lessons and help", needsChromium, async t => {
    const [first, ...others] = lessons
    const address = `${await editorAddress()}#tutorial:github:${SLUG}/${first.file.replace(/\.md$/, "")}`
    const editor = await Editor.open(t, address, { prepare: mockLessonService })
    const { page } = editor
    const dependencies = async () => JSON.parse(await editor.file("pxt.json")).dependencies

    await t.test("lesson 1 opens by the repository's address, and brings the blocks with it", async () => {
        await stepThrough(editor, first)
        await expectHintAndGame(editor)
        assert.match((await dependencies())["pac-game"], /^github:example\/pac-game/)
    })

    // The game is stopped, so the other games are not compiled here.
    for (const lesson of others) {
        await t.test(`lesson ${lesson.number} opens from the home screen`, async () => {
            await page.getByRole("menuitem", { name: "Home screen" }).locator("visible=true").first().click()
            await page.getByText(`${lesson.number}. ${lesson.title}`).click()
            await page.getByText("Start Tutorial").click()
            await stepThrough(editor, lesson)
            assert.equal((await dependencies())["pocket-pac"], "pkg:pocket-pac.json")
        })
    }

    await t.test("an offline lesson's project, once saved, downloads with a PyGamer's firmware whole", async () => {
        const saved = withExtensions(await editor.filesToSave(), packageDir)
        const { outfiles } = compile(await compileOptions(saved, "samd51", placeholderBase("samd51")))
        const [first] = blocksOf(Buffer.from(outfiles["binary.uf2"], "base64"))
        // The placeholder base starts with zeros.
        assert.ok(first.subarray(32, 64).every(byte => byte === 0))
    })

    await t.test("a help page opens from its block, with its example in blocks", async () => {
        await editor.blocks.first("pac_start_game").click({ button: "right", position: { x: 30, y: 20 } })
        await page.locator(".blocklyMenu").getByText("Help").click()
        const help = page.frameLocator("#sidedocsframe")
        await help.getByRole("heading", { name: "Start Pac game" }).waitFor()
        await help.locator("svg .pac_set_lives").waitFor()
    })

    assert.deepEqual(editor.triedElsewhere(), [])
})
