// A pupil's own project, from New Project and one pasted address to a game that the command line plays.
import assert from "node:assert/strict"
import { readFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { readListedFiles } from "../../tools/makecode/config.ts"
import { packageDir } from "../../tools/paths.ts"
import { needsChromium, openPage, until } from "../support/browser.ts"
import { countPixels, findText } from "../support/cartridge.ts"
import { pac, scratch } from "../support/cli.ts"
import { Editor } from "../support/editor.ts"
import { mockGitHub } from "../support/mock-github.ts"
import { mockService } from "../support/mock-service.ts"
import { frameOf, started, startPlay } from "../support/web-player.ts"

const REPOSITORY = "example/our-fork"
const boards = readListedFiles(join(packageDir, "boards"))
const BLUE = 0x2f55ff
/** How many pixels of wall there are, left of the panel. The cartridge's first maze is green. */
const walls = frame => countPixels(frame, BLUE, [0, 0, 112, 120])

test("a pupil's own project", needsChromium, async t => {
    // The online editor may reach GitHub, which ours may not. Here the mock answers, and all else is still blocked.
    const editor = await Editor.home(t, {
        viewport: { width: 1280, height: 1100 },
        bypassCSP: true,
        prepare: page => mockGitHub(page, REPOSITORY, readListedFiles(packageDir), { boards })
    })
    const { page } = editor
    const folder = scratch()
    let painted

    await t.test("gets the Pac blocks by address, and not our cartridge", async () => {
        await editor.newProject("Mine")
        await editor.addExtension(`https://github.com/${REPOSITORY}`, "our-fork")
        await page.getByRole("treeitem", { name: "Pac" }).first().waitFor()
        const added = await editor.extensionFiles("Pocket Pac")
        assert.ok(added.includes("engine.ts") && !added.includes("main.ts"))
        assert.equal(await editor.extensionFiles("boards"), undefined)
    })

    await t.test("is a game for one after two blocks", async () => {
        await editor.blocks.dragToStart("pac_start_game")
        await editor.blocks.dragToStart("pac_add_tilemap_maze", "Mazes")
        await editor.stored("main.ts", code => code.startsWith("pac.addTilemapMaze("))
        painted = walls(await editor.game.plays("the tilemap", frame => findText(frame, "READY") && walls(frame) > 0))
        await editor.expectNoProblems()
        assert.equal(await editor.isMultiplayer(), false)
    })

    await t.test("has all of a Meowbit's flash with the boards folder as a second extension", async t => {
        await editor.addExtension(`${REPOSITORY}/boards`, "boards")
        await editor.chooseBoard("Meowbit")
        await editor.download(await mockService(t, "stm32f401"))
        assert.equal(await editor.flashAllowed(), 512)
    })

    await t.test("is the game that play plays, after Save and unpack", async t => {
        await editor.stored("main.ts", code => code.includes("pac.startGame("))
        await editor.save(join(folder, "mine.png"))
        await page.close()
        assert.equal((await pac(["unpack", "mine.png"], { cwd: folder })).status, 0)
        const cwd = join(folder, "mine")
        assert.match(readFileSync(join(cwd, "main.ts"), "utf8"), /addTilemapMaze[^]*startGame/)
        const { address, output } = await startPlay(t, [], { cwd })
        assert.match(output(), /Using the Pac blocks in .* for the extension "Pocket Pac" \(github:example\/our-fork#/)
        const player = await openPage(t, address)
        const ready = async () => {
            await started(player.page)
            const frame = await frameOf(player.page)
            if (findText(frame, "READY")) return frame
            // A busy machine can miss the two seconds of READY.
            await player.page.reload()
        }
        assert.equal(walls(await until("the pupil's maze", ready)), painted)
    })
})
