// The Pac blocks in the real MakeCode editor: the starter, the toolbox, the examples and the library.
import assert from "node:assert/strict"
import { writeFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { findHost } from "../../tools/host/project.ts"
import { configOf, readProject } from "../../tools/makecode/project.ts"
import { packageDir } from "../../tools/paths.ts"
import { packOnce } from "../../tools/project-files/archive.ts"
import { libraryOf } from "../../tools/project-files/library.ts"
import { starterOf } from "../../tools/project-files/starter.ts"
import { unpackInto } from "../../tools/project-files/unpack.ts"
import { needsChromium } from "../support/browser.ts"
import { countPixels, findText } from "../support/cartridge.ts"
import { scratch } from "../support/cli.ts"
import { Editor } from "../support/editor.ts"
import { fixture } from "../support/fixtures.ts"
import { tilemapOf } from "../support/painted.ts"
import { example } from "../support/remixes.ts"

const project = readProject(packageDir)
const folder = scratch()

async function fileOf(source) {
    const path = join(scratch(), "file.mkcd")
    writeFileSync(path, await packOnce(source))
    return path
}

/** Pac, and Arcade's own. */
const CATEGORIES = [
    ..."Pac Sprites Controller Game Music Scene Info Loops Logic Variables Math Animation Extensions".split(" "),
    ..."Advanced Images Functions Arrays Text Console".split(" ")
]

const PICTURE_GAME = `pac.addPictureMaze(img\`
    8 8 8 8 8 8 8 8 8 8 8 8 8
    8 7 1 9 1 1 2 1 1 4 1 7 8
    8 1 8 8 1 8 8 8 1 8 8 1 8
    8 1 1 1 1 1 1 1 1 1 1 1 8
    8 8 1 8 1 1 3 1 1 8 1 8 8
    . . 1 8 1 8 8 8 1 8 1 . .
    8 8 1 8 1 1 1 1 1 8 1 8 8
    8 1 1 1 1 8 8 8 1 1 1 1 8
    8 1 8 8 1 1 1 1 1 8 8 1 8
    8 1 8 8 1 8 1 8 1 8 8 1 8
    8 7 1 1 1 1 5 1 1 1 1 7 8
    8 8 8 8 8 8 8 8 8 8 8 8 8
    \`)
pac.startGame(pac.Rules.Arcade)
`

const BLUE = 0x2f55ff
const GREEN = 0x78dc52

/** How many pixels of a colour the maze has, left of the panel. */
const count = (frame, colour) => countPixels(frame, colour, [0, 0, 112, 120])
const playing = frame => findText(frame, "LIVES")
const grey = types => types.filter(type => type.startsWith("typescript_"))
const squeezed = code => code.replace(/\s+/g, "")

const chosenRules = ({ page }) =>
    page.evaluate(() =>
        E.getEditor()
            .blocksEditor.editor.getBlocksByType("pac_start_game")
            .map(block => block.getFieldValue("rules"))
    )

// A stopped game stays stopped until `plays`, which spares the compile that each change would start.
test("the Blocks starter", needsChromium, async t => {
    const editor = await Editor.home(t)
    await editor.importFile(await fileOf(starterOf(project)))

    await t.test("opens in Blocks with no problems, and plays", async () => {
        await editor.blocks.first("pac_start_game").waitFor()
        await editor.game.sees("Find the keys")
        await editor.photograph("starter", "Find the keys")
        await editor.expectNoProblems()
        assert.equal(await editor.isMultiplayer(), false)
    })

    await t.test('has its note above "on start", and nothing under that for it to grow into', async () => {
        const [start, note, ...handlers] = await editor.page.evaluate(() => {
            const workspace = E.getEditor().blocksEditor.editor
            const [start] = workspace.getBlocksByType("pxt-on-start")
            const handlers = workspace.getTopBlocks().filter(block => block !== start)
            return [start, ...workspace.getTopComments(), ...handlers].map(part => ({ ...part.getBoundingRectangle() }))
        })
        assert.ok(note.bottom <= start.top)
        assert.ok(handlers.every(handler => handler.left > start.right))
    })

    await t.test("offers the four rule sets in order", async () => {
        await editor.blocks.first("pac_start_game").locator(".blocklyDropdownText").click({ force: true })
        const choices = editor.page.locator(".blocklyDropDownDiv .blocklyMenuItem")
        await choices.first().waitFor()
        assert.deepEqual(await choices.allTextContents(), [
            "Classic",
            "Arcade",
            "Survival",
            "Rush",
            "Classic, with only my mazes"
        ])
        await editor.page.keyboard.press("Escape")
    })

    await t.test("goes to JavaScript and back with no grey blocks", async () => {
        await editor.game.stop()
        await editor.code.toJavaScript()
        const code = await editor.file("main.ts")
        // The editor puts the handlers in an order of its own.
        const linesOf = text => text.trim().split("\n").map(squeezed).filter(Boolean).sort()
        assert.deepEqual(linesOf(code), linesOf(starterOf(project)["main.ts"]))
        // Without a change, the editor would bring back the old blocks and not read the JavaScript at all.
        await editor.code.paste(code.replace("shield(6)", "shield(4)"))
        const types = await editor.blocks.show()
        assert.deepEqual(grey(types), [])
        for (const type of ["pac_add_painted_maze", "pac_on_event", "pac_on_tile_entered"])
            assert.ok(types.includes(type), type)
        assert.match(await editor.blocks.first("pac_shield").textContent(), /4/)
        await editor.blocks.tidy()
    })

    await t.test("keeps its rules, its mazes and its hint through an edit in Python", async () => {
        await editor.code.toPython()
        const python = await editor.stored("main.py", Boolean)
        assert.match(python, /pac\.start_game\(pac\.Rules\.classic\)/)
        await editor.code.paste(python.replace("shield(4)", "shield(3)"), "main.py")
        assert.deepEqual(grey(await editor.blocks.show()), [])
        assert.match(await editor.blocks.first("pac_shield").textContent(), /3/)
        assert.deepEqual(await chosenRules(editor), ["pac.Rules.Classic"])
        assert.match(
            await editor.stored("main.blocks", xml => xml.includes(">3<")),
            /<comment[^>]*>\s*Click a map to paint it/
        )
        await editor.blocks.tidy()
        await editor.game.sees("Find the keys")
    })

    await t.test("shows a wall that is painted in a picture maze", async () => {
        await editor.game.stop()
        await editor.code.toJavaScript()
        await editor.code.paste(PICTURE_GAME)
        await editor.blocks.show()
        await editor.blocks.tidy()
        const ready = frame => findText(frame, "READY")
        const before = count(await editor.game.plays("the maze", ready), BLUE)
        await editor.blocks.first("screen_image_picker").click()
        await editor.picture.paint(8, [4, 3], [4, 4], [4, 10], [4, 11], [9, 7])
        await editor.photograph("paint")
        await editor.picture.close()
        await editor.game.plays("more wall", frame => ready(frame) && count(frame, BLUE) > before + 40)
    })

    await t.test("shows a painted mistake with its row and column", async () => {
        await editor.blocks.first("screen_image_picker").click()
        await editor.picture.paint(5, [11, 9])
        await editor.picture.close()
        await editor.game.sees("Row 11, column 9")
        await editor.photograph("mistake", "Maze mistake")
    })

    // Each looks unlike the one before it: green walls, then a green ghost among blue walls, then green walls.
    const greenWalls = frame => count(frame, GREEN) > count(frame, BLUE)
    // Nothing else in that maze is green, and a ghost has about 27 such pixels.
    const greenGhost = frame => count(frame, GREEN) > 20 && !greenWalls(frame)
    for (const [name, type, looksRight] of [
        ["own-maze", "pac_set_wall_colors", greenWalls],
        ["fifth-ghost", "pac_set_target", greenGhost],
        ["changed-rule", "pac_set_power_time", greenWalls]
    ]) {
        await t.test(`turns the example ${name} into blocks, which play`, async () => {
            await editor.game.stop()
            await editor.code.toJavaScript()
            // The comments are left out, as they would cover the blocks in the pictures.
            await editor.code.paste(example(name).replace(/^\/\/.*\n/gm, ""))
            const types = await editor.blocks.show()
            assert.deepEqual(grey(types), [])
            assert.ok(types.includes(type))
            await editor.blocks.tidy()
            await editor.game.plays(name, frame => playing(frame) && looksRight(frame))
            await editor.photograph(name, "LIVES")
            await editor.expectNoProblems()
        })
    }

    await t.test("turns the cartridge's main.ts into blocks, and back into the same calls", async () => {
        await editor.code.toJavaScript()
        await editor.code.paste(project["main.ts"])
        assert.deepEqual(grey(await editor.blocks.show()), [])
        // Until the blocks change, the editor keeps the JavaScript that they came from.
        await editor.page.evaluate(() => E.getEditor().saveTypeScriptAsync())
        const inFull = project["main.ts"].replace(/\(\) => (.*)\)$/m, "function () { $1 })")
        assert.equal(squeezed(await editor.file("main.ts")), squeezed(inFull))
    })

    for (const release of ["release-1", "release-2"]) {
        await t.test(`opens the blocks of ${release}, with their rules and their calls`, async () => {
            const xml = fixture(`${release}/blocks/main.blocks`)
            await editor.blocks.load(xml)
            assert.deepEqual(await chosenRules(editor), xml.match(/pac\.Rules\.\w+/g))
            await editor.page.evaluate(() => E.getEditor().saveTypeScriptAsync())
            // The editor puts the handlers in an order of its own.
            const names = code => code.match(/pac\.[\w.]+/g).sort()
            assert.deepEqual(names(await editor.file("main.ts")), names(fixture(`${release}/blocks/main.ts`)))
        })
    }

    // Each board has a file of its own for this block.
    for (const [board, ...names] of [
        ["Meowbit", "all-flash.ts", "stm32.ts"],
        ["Adafruit PyGamer", "larger.ts"]
    ]) {
        await t.test(`has "only where there is room" under Pac for the ${board}, and saves its package`, async () => {
            await editor.chooseBoard(board)
            await editor.blocks.types()
            assert.deepEqual(await editor.extensionFiles("boards"), names)
            assert.deepEqual(await editor.blocks.categories(), CATEGORIES)
            await editor.blocks.openCategory("Pac")
            await editor.blocks.openCategory("Cartridge")
            await editor.page.locator(".blocklyFlyout .boards_where_there_is_room").waitFor()
            const files = await editor.filesToSave()
            assert.equal(files["boards.json"], project["boards.json"])
            assert.deepEqual(configOf(files).testDependencies, configOf(project).testDependencies)
        })
    }
})

test("the library", needsChromium, async t => {
    // Tall enough to show every maze block in the toolbox.
    const editor = await Editor.home(t, { viewport: { width: 1280, height: 1100 } })
    const { page } = editor
    await editor.newProject("Mine")
    const stock = await editor.blocks.categories()
    await editor.blocks.openCategory("Extensions")
    await page.getByText("Import File").click()
    await editor.chooseFile(await fileOf(libraryOf(project)))

    await t.test("adds one category to a new project, and no internals", async () => {
        await page.getByRole("treeitem", { name: "Pac" }).first().waitFor()
        assert.deepEqual(
            (await editor.blocks.categories()).filter(name => !stock.includes(name)),
            ["Pac"]
        )
    })

    await t.test("starts a game from one block", async () => {
        await editor.blocks.dragToStart("pac_start_game")
        await editor.stored("main.ts", code => code.includes("pac.startGame(pac.Rules.Classic)"))
        await editor.game.plays("a game", playing)
        await editor.expectNoProblems()
        await editor.blocks.findInToolbox("pac_start_game")
        await editor.photograph("toolbox", "LIVES")
    })

    // Each goes on top, and so becomes level 1. Their walls differ from each other's, and from the garden's green.
    let walls = 0
    for (const [kind, subcategory] of [["Picture"], ["Tilemap", "Mazes"], ["Text", "Mazes"]]) {
        await t.test(`the ${kind.toLowerCase()} block comes with a maze that plays`, async () => {
            await editor.game.stop()
            await editor.blocks.dragToStart(`pac_add_${kind.toLowerCase()}_maze`, subcategory)
            await editor.stored("main.ts", code => code.startsWith(`pac.add${kind}Maze(`))
            const isNew = frame => ![0, walls].includes(count(frame, BLUE))
            walls = count(
                await editor.game.plays("a new maze", frame => findText(frame, "READY") && isNew(frame)),
                BLUE
            )
        })
    }

    await t.test("is in the picture that Save makes, where the commands find it", async () => {
        await editor.game.stop()
        await editor.save(join(folder, "mine.png"))
        unpackInto(join(folder, "mine.png"), join(folder, "mine"))
        const saved = readProject(join(folder, "mine"))
        assert.equal(saved["main.ts"], await editor.file("main.ts"))
        assert.equal(findHost(saved)["engine.ts"], project["engine.ts"])
        assert.equal(configOf(saved).binaryonly, true, "or Download would overwrite a PyGamer's firmware")
    })

    await t.test("every function is a block with help, and goes to JavaScript and back", async () => {
        const api = await page.evaluate(async () => {
            const FUNCTION = 3
            const { byQName } = (await E.compiler.getBlocksAsync()).apis
            return Object.values(byQName)
                .filter(({ namespace, kind }) => namespace === "pac" && kind === FUNCTION)
                .map(({ name, attributes: { blockId, jsDoc } }) => ({ name, blockId, jsDoc }))
        })
        assert.ok(api.length > 20)
        for (const { name, blockId, jsDoc } of api) assert.ok(blockId && jsDoc, `${name} has a block and help`)
        await editor.code.toJavaScript()
        await editor.code.paste(`${await editor.file("main.ts")}${THE_OTHER_BLOCKS}`)
        const types = await editor.blocks.show()
        assert.deepEqual(grey(types), [])
        assert.deepEqual(
            // JavaScript has no trace of "my tile", so it comes back as another picker.
            api.filter(({ blockId }) => blockId !== "pac_my_tile" && !types.includes(blockId)),
            []
        )
    })
})

const THE_OTHER_BLOCKS = `
pac.addClassic()
pac.addArcade()
pac.addRush()
pac.addExtras()
pac.showTargets(true)
pac.hold(false)
pac.addRandomMaze(7)
pac.addSurvival()
pac.addPacLife()
pac.addMazeEditor()
pac.addDemo()
pac.showTitle()
pac.setLives(pac.lives())
pac.setSpeed(pac.Actor.PinkGhost, 50)
pac.setPowerTime(pac.level())
pac.setPoints(pac.Prize.Ghost, pac.score())
pac.setColor(pac.Actor.Pac, 7)
pac.setWallColors(2, 12)
pac.setPicture(pac.Actor.Pac, sprites.duck.duck3)
pac.addGhost(10, pac.Personality.Shy)
pac.addGhostWithTarget(7, function () {
    pac.setTarget(pac.column(pac.Actor.Pac), pac.row(pac.Actor.RedGhost))
})
pac.onEvent(pac.Event.LevelCleared, function () {
    pac.changeScoreBy(10)
    pac.changeLivesBy(1)
})
pac.setTitle("Mine")
pac.addSecondPac()
pac.addItem("key", sprites.food.smallApple, pac.mazeColumns(), pac.mazeRows())
pac.setSound(pac.Sound.Dot, music.melodyPlayable(music.baDing))
pac.silence(pac.Sound.Siren)
pac.setAnimation(pac.Actor.Pac, [img\`1\`, img\`2\`], 150)
pac.setSize(pac.Actor.RedGhost, 200)
pac.startTimer(60)
pac.onItemEaten("key", function () {
    pac.removeItems("key")
    pac.shield(pac.timeLeft())
    pac.stopTimer()
    pac.freeze(pac.Actor.AllGhosts, 2)
    pac.frightenGhosts(pac.dotsLeft())
    pac.after(1.5, function () {
        pac.endGame(true)
    })
})
pac.every(5, function () {
    if (pac.isPlaying() && pac.tileAt(2, 2) == pac.Tile.Dot) {
        pac.setTile(2, 2, pac.Tile.Wall)
    }
    if (pac.canMove(pac.Actor.Pac, pac.Direction.Up) && pac.stepsTo(pac.Prize.Ghost, pac.Direction.Up) > 3) {
        pac.steer(pac.direction(pac.Actor.SecondPac))
    }
})
pac.addPaintedMaze(tiles._tilemapEditor(${tilemapOf("#####/#P E#/#####")}))
pac.setTileMeaning(pacTiles.coin, pac.Meaning.Dot)
pac.onTileEntered(pacTiles.button, function () {
    pac.forEachTile(pacTiles.lava, function (column, row) {
        if (pac.tileIs(column, row, pacTiles.lava)) {
            pac.paintTile(column, row, pacTiles.ice)
        }
    })
    pac.replaceTiles(pacTiles.ice, pacTiles.mud)
    pac.paintRandomTile(pacTiles.mud, pacTiles.key)
    pac.showCounter("doors", pac.countTiles(pacTiles.door) - pac.keys())
})
pac.onPacSeen(function () {
    pac.spawnGhost(7, pac.Personality.Chaser, 2, 2)
    pac.forEachGhost(function () {
        pac.setBehavior(pac.Actor.ThisGhost, pac.Behavior.Wander)
    })
    pac.removeGhost(pac.Actor.RedGhost)
    pac.steerActor(pac.Actor.PinkGhost, pac.Direction.Up)
    pac.remember("ghosts", pac.ghostCount())
    pac.goToLevel(pac.recall("ghosts"))
    pac.say("Stop!")
    pac.loseLife()
    pac.clearLevel()
})
pac.setController(pac.Actor.PinkGhost, pac.Controller.Blocks)
pac.moveOnlyWhileHeld(true)
pac.waitForFirstPress(true)
pac.setSeed(1)
pac.keepHighScores(false)
pac.setTrail(pacTiles.snake, 3)
pac.onTileBought(pacTiles.heart, 10, "coins", function () {
    pac.addBomb(2, 2, 2, 2)
})
pac.setWords("READY!", "GO!")
pac.setTorch(3)
pac.letItemWander("key", 3)
let ball = sprites.create(sprites.food.smallApple, SpriteKind.Player)
pac.onButton(pac.Button.B, function () {
    pac.placeSprite(ball, 2, 2)
    pac.fitSprite(ball, 1)
    pac.launchSprite(ball, pac.Direction.Left, 15)
    pac.moveTo(pac.Actor.Pac, pac.spriteColumn(ball), pac.spriteRow(ball))
    if (pac.spriteTouches(ball, pac.Actor.AllGhosts)) {
        pac.sendHome(pac.Actor.ThisGhost)
        pac.removeAddedGhosts()
    }
})
`
