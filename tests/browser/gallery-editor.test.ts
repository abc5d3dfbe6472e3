// The gallery's tiles and the toolbox in the real MakeCode editor.
import assert from "node:assert/strict"
import { writeFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { readTiles } from "../../tools/gallery/art.ts"
import { ownFiles } from "../../tools/makecode/extensions.ts"
import { readProject } from "../../tools/makecode/project.ts"
import { packageDir } from "../../tools/paths.ts"
import { packOnce } from "../../tools/project-files/archive.ts"
import { starterOf } from "../../tools/project-files/starter.ts"
import { needsChromium, until } from "../support/browser.ts"
import { findText } from "../support/cartridge.ts"
import { scratch } from "../support/cli.ts"
import { Editor } from "../support/editor.ts"
import { mockGitHub } from "../support/mock-github.ts"
import { tilemapOf } from "../support/painted.ts"

const project = readProject(packageDir)
const names = readTiles(packageDir).map(tile => tile.name)

/** The editor makes a grey block of a createTilemap that is not inside _tilemapEditor. No tilemap has the bomb. */
const PROGRAM = `pac.onTileEntered(pacTiles.bomb, function () {
    pac.replaceTiles(pacTiles.ice, pacTiles.lava)
})
pac.addPaintedMaze(tiles._tilemapEditor(${tilemapOf("######/#P  E#/######")}))
pac.setTileMeaning(assets.tile\`transparency16\`, pac.Meaning.Dot)
pac.setLives(5)
pac.startGame(pac.Rules.Classic)
`

const menu = ({ page }) => page.locator(".blocklyDropDownDiv").locator("visible=true")

/** The name of each tile in a row of the project's first painted level, from 1. */
async function rowOf(editor, row) {
    const [, name] = /tilemap`(\w+)`/.exec(await editor.file("main.ts"))
    const assets = Object.values(JSON.parse(await editor.file("tilemap.g.jres")))
    const level = assets.find(({ id, displayName }) => (displayName ?? id) === name)
    const bytes = Buffer.from(atob(level.data), "hex")
    const tiles = bytes.subarray(5 + (row - 1) * bytes[1], 5 + row * bytes[1])
    return [...tiles].map(tile => level.tileset[tile].replace("pacTiles.", "")).join(" ")
}

async function paintGemFromGallery(editor) {
    const seen = []
    await editor.tilemap.open()
    while (seen.length < names.length) {
        if (seen.length > 0) await editor.tilemap.nextPage()
        const page = await editor.tilemap.tilesOnView()
        if (page.includes("gem")) await editor.tilemap.paint("gem", 3, 2)
        seen.push(...page)
    }
    await editor.tilemap.close()
    assert.deepEqual(seen, names)
}

async function saveAndOpen(editor) {
    await editor.game.sees("READY")
    await editor.stored("tilemap.g.jres", text => text.includes("pacTiles.gem"))
    await editor.game.stop()
    const path = join(scratch(), "saved.png")
    await editor.save(path)
    await editor.goHome()
    await editor.importFile(path)
    await editor.game.sees("READY")
    await editor.game.stop()
}

async function expectNoCopies(editor) {
    const files = await editor.filesToSave()
    assert.deepEqual(files["tilemap.g.ts"].match(/(?<=export const )\w+/g), ["transparency16"], "no tile is copied")
    assert.doesNotMatch(files["images.g.ts"] ?? "", /case "/, "nor is it made a picture")
    for (const name of Object.keys(files).filter(name => name.startsWith("gallery/")))
        assert.equal(files[name], project[name], name)
    await editor.expectNoProblems()
}

async function throughJavaScript(editor, change) {
    await editor.game.stop()
    await editor.code.toJavaScript()
    await editor.code.paste(change(await editor.file("main.ts")))
    assert.doesNotMatch((await editor.blocks.show()).join(), /typescript_/)
    await editor.page.evaluate(() => E.getEditor().saveTypeScriptAsync())
    await editor.blocks.tidy()
}

async function expectTilesToLastInBlocks(editor) {
    await throughJavaScript(editor, () => PROGRAM)
    await paintGemFromGallery(editor)
    await saveAndOpen(editor)
    await throughJavaScript(editor, code => code.replace("setLives(5)", "setLives(4)"))
    assert.match(await editor.file("main.ts"), /pacTiles\.bomb[^]*pacTiles\.ice, pacTiles\.lava[^]*\(tilemap`/)
    assert.equal(await rowOf(editor, 2), "dungeonWall pacStart gem dungeonFloor exit dungeonWall")
    await expectNoCopies(editor)
}

async function expectTilesInPickers(editor) {
    await editor.blocks.first("tileset_tile_picker").click()
    await menu(editor).getByTitle("pacTiles.gem").waitFor()
    await editor.page.keyboard.press("Escape")
    await editor.blocks.first("pac_gallery_tile").click()
    await menu(editor).locator("img").first().waitFor()
    assert.equal(await menu(editor).locator("img[src^='data:image']").count(), names.length)
    await editor.page.keyboard.press("Escape")
}

test("Pocket Pac as an extension", needsChromium, async t => {
    const editor = await Editor.home(t, {
        bypassCSP: true,
        prepare: page => mockGitHub(page, "example/pocket-pac", ownFiles(project))
    })
    const { page } = editor

    await t.test("with the mouse alone, a key, a door and an exit make a game that is won", async () => {
        await editor.newProject("Mine")
        await editor.addExtension("https://github.com/example/pocket-pac", "pocket-pac")
        await editor.blocks.dragToStart("pac_start_game")
        await editor.blocks.dragToStart("pac_add_painted_maze")
        await editor.game.sees("READY")
        await editor.tilemap.open()
        await editor.tilemap.paint("key", 3, 6)
        await editor.tilemap.paint("door", 4, 6)
        await editor.tilemap.paint("exit", 5, 6)
        await editor.photograph("tilemap")
        await editor.game.stop()
        await editor.tilemap.close()
        await editor.game.sees("READY")
        assert.match(await rowOf(editor, 6), /pacStart key door exit/)
        const simulator = page.locator("#simulators iframe").locator("visible=true").first().contentFrame()
        // The editor may start the game once more, which forgets a button that is held.
        await until("a win", async () => {
            await simulator.locator(".dpad-right").click({ force: true, delay: 400, position: { x: 38, y: 15 } })
            return findText(await editor.game.plays("the game", Boolean), "You win!")
        })
        await editor.expectNoProblems()
    })

    await t.test("search finds a pickup, an enemy and a level", async () => {
        const search = page.getByPlaceholder("Search...").locator("visible=true")
        for (const [word, type] of [
            ["pickup", "pac_add_item"],
            ["enemy", "pac_add_ghost"],
            ["level", "pac_go_to_level"]
        ]) {
            const block = page.locator(`.blocklyFlyout .${type}`).locator("visible=true")
            assert.equal(await block.count(), 0)
            await search.fill(word)
            await search.press("Enter")
            await block.waitFor()
        }
        await search.fill("")
        await page.mouse.click(1200, 600)
    })

    await t.test("an item's name is picked from those in the program", async () => {
        await throughJavaScript(editor, () => 'pac.removeItems("key")\npac.addItem("taco", pacTiles.apple, 3, 2)\n')
        await editor.blocks.first("pac_item_name").click()
        await menu(editor).getByText("taco").click()
        await editor.stored("main.ts", code => code.includes('pac.removeItems("taco")'))
    })

    await t.test("the tiles last through painting, Save and JavaScript", () => expectTilesToLastInBlocks(editor))
    await t.test("they are in the blocks' pickers", () => expectTilesInPickers(editor))

    await t.test("a tile of one's own is not swapped for one of ours on the way from JavaScript", async () => {
        const code = "pac.paintTile(2, 2, assets.tile`transparency16`)\n"
        await editor.code.toJavaScript()
        await editor.code.paste(code)
        await editor.blocks.show()
        await page.evaluate(() => E.getEditor().saveTypeScriptAsync())
        assert.equal(await editor.file("main.ts"), code)
    })
})

async function editorWith(t, source) {
    const path = join(scratch(), "file.mkcd")
    writeFileSync(path, await packOnce(source))
    const editor = await Editor.home(t)
    await editor.importFile(path)
    await editor.game.plays("a game", Boolean)
    await editor.game.stop()
    return editor
}

test("the starter holds the gallery's source, and its tiles last and are not copied", needsChromium, async t => {
    const editor = await editorWith(t, starterOf(project))
    await expectTilesToLastInBlocks(editor)
    await expectTilesInPickers(editor)
})

test("so it is in the whole project, which has no Blocks", needsChromium, async t => {
    const editor = await editorWith(t, project)
    await editor.code.paste("pac.addPaintedMaze(tilemap`level1`)\npac.startGame(pac.Rules.Classic)\n")
    await editor.tilemap.open()
    await editor.tilemap.paint("pacStart", 1, 2)
    await editor.tilemap.paint("exit", 2, 2)
    await editor.tilemap.nextPage()
    await editor.tilemap.paint("gem", 3, 2)
    await editor.tilemap.close()
    await saveAndOpen(editor)
    assert.match(await rowOf(editor, 2), /^pacStart exit gem /)
    await expectNoCopies(editor)
})
