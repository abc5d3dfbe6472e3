// The lessons and the help in the real editor. Each compile in it takes seconds, so they share one page, and
// tests/remix/lesson-games.test.ts plays the code of every step.
import assert from "node:assert/strict"
import { test } from "node:test"
import { placeholderBase } from "../../tools/makecode/chips.ts"
import { compile, compileOptions } from "../../tools/makecode/compile.ts"
import { withExtensions } from "../../tools/makecode/extensions.ts"
import { readProject } from "../../tools/makecode/project.ts"
import { packageDir } from "../../tools/paths.ts"
import { blocksOf } from "../../tools/project-files/uf2.ts"
import { SKILLMAP } from "../../tools/teaching/package.ts"
import { needsChromium, until } from "../support/browser.ts"
import { findText } from "../support/cartridge.ts"
import { Editor, editorAddress } from "../support/editor.ts"
import { lessons, tilesIn } from "../support/lessons.ts"
import { mockLessonService, mockSkillmap } from "../support/skillmap.ts"

const SLUG = "example/pac-game"
const RED = 0xff2121
/** A release ties each lesson to the real address, which the mock does not have. */
const project = Object.fromEntries(
    Object.entries(readProject(packageDir)).map(([name, text]) => [name, text.replace(/^```package\n[^]*?^```\n/m, "")])
)

/** The words on each block of the toolbox, by category. A subcategory of Pac is "pac/Looks". */
async function readToolbox({ page, blocks }) {
    const labels = page.locator(".blocklyTreeLabel").locator("visible=true")
    const readFlyout = () =>
        page.evaluate(() => {
            const items = E.getEditor().blocksEditor.editor.getFlyout().getContents()
            return items.filter(item => item.getType() === "block").map(item => item.getElement().toString())
        })
    const categories = (await labels.allTextContents()).filter(name => name !== "Advanced")
    const toolbox = {}
    for (const name of categories) {
        await blocks.openCategory(name)
        toolbox[name.toLowerCase()] = await readFlyout()
        const inside = (await labels.allTextContents()).filter(label => ![...categories, "Advanced"].includes(label))
        for (const label of inside) {
            await blocks.openCategory(label)
            toolbox[`pac/${label}`] = await readFlyout()
        }
    }
    await page.keyboard.press("Escape")
    return toolbox
}

/** Whether a block has these words, in this order. A lesson leaves out its pictures and colours. */
const hasWords = (block, words) => new RegExp(words.replaceAll(" ", ".* .*")).test(block)

/** Each block that a step names is where the step says, or else on a page that the lesson has shown. */
function expectNamedBlocks(step, toolbox, onWorkspace, met) {
    const text = step.headerContentMd
    const subcategory = /(?:\(under|, then) \*\*(\w+)\*\*/g
    const pages = [...text.matchAll(subcategory)].map(([, name]) => `pac/${name}`)
    for (const page of pages) assert.ok(toolbox[page], `"${step.title}": there is no ${page}`)
    for (const [, category, words, under] of text.matchAll(/\|\|(\w+):(.*?)\|\|``(?: \(under \*\*(\w+))?/g)) {
        assert.ok(toolbox[category], `"${step.title}": there is no ${category}`)
        // A variable's blocks come when the pupil makes it.
        if (category === "variables" || words.toLowerCase() === category) continue
        const places = under
            ? toolbox[`pac/${under}`]
            : [...[category, ...pages].flatMap(page => toolbox[page]), ...onWorkspace, ...met]
        const block = places.find(block => hasWords(block, words))
        assert.ok(block, `"${step.title}": no block says "${words}", of: ${places.join("; ")}`)
        met.push(block)
    }
}

/** Goes from the welcome to the last step. `doStep(title)` is the pupil's work at each. */
async function stepThrough(editor, { steps, templateCode, jres }, doStep) {
    const { page } = editor
    const controls = page.locator(".tutorial-controls")
    await page.locator(".hintdialog").getByRole("button", { name: "Ok" }).click()
    await page.getByText("starting tutorial").waitFor({ state: "hidden" })
    await editor.blocks.first("pac_start_game").waitFor()
    const offered = await page.evaluate(() => Object.keys(E.getEditor().state.editorState.filters.blocks))
    assert.ok(offered.includes("pac_start_game") && offered.length <= 20, `the toolbox holds ${offered}`)
    if (jres) assert.deepEqual(tilesIn(await editor.file("tilemap.g.jres")), tilesIn(jres))
    const toolbox = await readToolbox(editor)
    const onWorkspace = await page.evaluate(() => E.getEditor().blocksEditor.editor.getAllBlocks().map(String))
    const met = []

    for (const step of steps.slice(1)) {
        await page.locator(".tutorial-title").getByText(step.title, { exact: true }).waitFor()
        assert.doesNotMatch(await page.locator(".tutorial-step-content").innerText(), /```|~~~|\|\||\*\*/)
        expectNamedBlocks(step, toolbox, onWorkspace, met)
        await doStep?.(step.title)
        if (step !== steps.at(-1)) await controls.getByText("Next").click()
    }
    await controls.getByText("Done").waitFor()
    assert.equal((await editor.file("main.ts")).replace(/\s/g, ""), templateCode.replace(/\s/g, ""))
}

/** Lesson 1 as far as a game of one's own, with the mouse and the keys. */
async function paintAndWin(editor, title) {
    if (title === "Play it first") {
        await editor.game.sees("PRESS AN ARROW")
        await editor.game.stop()
    } else if (title === "Build walls") {
        await editor.tilemap.open()
        assert.equal((await editor.tilemap.tilesOnView())[0], "dungeonWall")
        for (const column of [8, 9, 10]) await editor.tilemap.paint("dungeonWall", column, 3)
        await editor.tilemap.paint("dungeonWall", 8, 2)
        await editor.tilemap.close()
    } else if (title === "Dots and a ghost") {
        // The editor has kept our tiles on view.
        await editor.blocks.first("tiles_tilemap_editor").locator("image").click()
        await editor.tilemap.paint("dot", 9, 6)
        await editor.tilemap.paint("ghostStart", 10, 2)
        await editor.tilemap.close()
        await editor.game.plays("the ghost", frame => frame.pixels.includes(RED) && findText(frame, "PRESS AN ARROW"))
        // The editor may start the game once more.
        await until("a win", async () => {
            await editor.game.press("ArrowRight")
            return findText(await editor.game.plays("the game", Boolean), "You win!")
        })
        await until("another game", async () => {
            await editor.game.press("Space")
            return findText(await editor.game.plays("the game", Boolean), "READY")
        })
        await editor.game.stop()
    }
}

async function expectHint({ page }) {
    await page.locator(".tutorial-callout-button").click()
    await page.locator(".hint-content .pac_start_game").waitFor()
    assert.equal(await page.locator(".hint-content [class*=typescript_]").count(), 0, "the hint has no grey block")
    await page.locator(".tutorial-callout-close").click()
}

test("lessons and help", needsChromium, async t => {
    const [first, ...others] = lessons
    const address = `${await editorAddress()}#tutorial:github:${SLUG}/${first.file.replace(/\.md$/, "")}`
    const editor = await Editor.open(t, address, { prepare: page => mockLessonService(page, SLUG, project) })
    const { page } = editor
    const dependencies = async () => JSON.parse(await editor.file("pxt.json")).dependencies

    await t.test("lesson 1 opens by the repository's address, with the blocks, and a painted game is won", async () => {
        await stepThrough(editor, first, title => paintAndWin(editor, title))
        assert.match((await dependencies())["pac-game"], /^github:example\/pac-game/)
    })

    // The game is stopped, so the other games are not compiled here.
    for (const lesson of others) {
        await t.test(`lesson ${lesson.number} opens from the home screen`, async () => {
            await page.getByRole("menuitem", { name: "Home screen" }).locator("visible=true").first().click()
            await page.getByText(`${lesson.number}. ${lesson.title}`).click()
            await page.getByText("Start Tutorial").click()
            await stepThrough(editor, lesson, title => title === "A magic lock" && expectHint(editor))
            assert.equal((await dependencies())["pocket-pac"], "pkg:pocket-pac.json")
        })
    }

    await t.test("offline, Done brings Save and no dialog, and Share says what to do instead", async () => {
        await editor.reloadedBy(() => page.locator(".tutorial-controls").getByText("Done").click())
        await page.locator(".save-editortools-btn").locator("visible=true").first().waitFor()
        await page.locator(".shareproject").locator("visible=true").first().click()
        await page.getByText("Share needs the online editor").waitFor()
        assert.equal(await page.getByText("Share Project").count(), 0)
        await page.keyboard.press("Escape")
    })

    await t.test("an offline lesson's project, once saved, downloads with a PyGamer's firmware whole", async () => {
        const saved = withExtensions(await editor.filesToSave(), packageDir)
        const { outfiles } = compile(await compileOptions(saved, "samd51", placeholderBase("samd51")))
        const [first] = blocksOf(Buffer.from(outfiles["binary.uf2"], "base64"))
        // The placeholder base starts with zeros.
        assert.ok(first.subarray(32, 64).every(byte => byte === 0))
    })

    await t.test("a help page opens from its block, with its example in blocks, and Run plays it", async () => {
        await editor.blocks.first("pac_start_game").click({ button: "right", position: { x: 30, y: 20 } })
        await page.locator(".blocklyMenu").getByText("Help").click()
        const help = page.frameLocator("#sidedocsframe")
        await help.getByRole("heading", { name: "Start Pac game" }).waitFor()
        await help.locator("svg .pac_set_lives").waitFor()
        await help.locator(".item:has(.play.icon)").click()
        const simulator = await until("the example's simulator", () =>
            page.frames().find(frame => frame.parentFrame()?.url().includes("/run.html"))
        )
        await simulator.waitForFunction(() => window.pxsim?.runtime && pxsim.board().screenState.lastImage, 0, {
            polling: 100
        })
    })

    await t.test("New Project has the Pac blocks", async () => {
        await editor.goHome()
        await page.locator(".newprojectcard").click()
        await page.locator("#projectNameInput").fill("Mine")
        await page.getByRole("button", { name: "Create" }).click()
        await editor.blocks.findInToolbox("pac_start_game")
        assert.equal(JSON.parse(await editor.file("pxt.json")).name, "Mine")
    })

    assert.deepEqual(editor.triedElsewhere(), [])
})

test(
    "MakeCode's skillmap has the lessons in order, opens the first, and remembers that it is done",
    needsChromium,
    async t => {
        // A release writes the repository's address into the skillmap, and may have done so here.
        const skillmap = project[SKILLMAP].replace(/github:[^/]+\/[^/]+/g, `github:${SLUG}`)
        const files = [...skillmap.matchAll(/url: github:.*\/(docs\/lessons\/[\w-]+)/g)].map(([, path]) => `${path}.md`)
        assert.deepEqual(
            files,
            lessons.map(lesson => lesson.file)
        )
        const address = `${await editorAddress()}--skillmap#github:${SLUG}/docs/skillmap`
        const prepare = page => mockSkillmap(page, SLUG, { ...project, [SKILLMAP]: skillmap })
        const { page, triedElsewhere } = await Editor.open(t, address, { prepare })
        const nodes = page.locator(".graph-activity")
        const panel = page.locator(".info-panel")
        for (const [index, { title }] of lessons.entries()) {
            await nodes.nth(index).click()
            await panel.getByText(title, { exact: true }).waitFor()
            assert.equal(await panel.getByRole("button", { name: "Start" }).count(), index === 0 ? 1 : 0)
        }

        await nodes.first().click()
        await panel.getByRole("button", { name: "Start" }).click()
        const frame = page.frameLocator(".makecode-frame")
        await frame.locator(".hintdialog").getByRole("button", { name: "Ok" }).click()
        await frame.locator(".blocklySvg .pac_add_painted_maze").first().waitFor()
        const controls = frame.locator(".tutorial-controls")
        for (let step = 2; step < lessons[0].steps.length; step++) await controls.getByText("Next").click()
        await controls.getByText("Done").click()
        await panel.getByRole("button", { name: "Save to My Projects" }).waitFor()
        await page.reload()
        await panel.getByText(`1/${lessons.length} Complete`).waitFor()
        assert.deepEqual(triedElsewhere(), [])
    }
)
