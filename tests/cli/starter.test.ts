// The Blocks starter: the file that the last release made, and the one that the next will make.
import assert from "node:assert/strict"
import { readFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { readProject, withFiles } from "../../tools/makecode/project.ts"
import { packageDir } from "../../tools/paths.ts"
import { packStarterGame, STARTER_GAME } from "../../tools/project-files/starter-game.ts"
import { STARTER_FILE, starterOf } from "../../tools/project-files/starter.ts"
import { unpack } from "../../tools/project-files/unpack.ts"
import { Cartridge, remix } from "../support/cartridge.ts"
import { folderWith } from "../support/cli.ts"
import { picturesOf, reachLevel, readCards } from "../support/painted-play.ts"
import { example } from "../support/remixes.ts"

const starter = starterOf(readProject(packageDir))

// Its source may be older than today's, so only the screen is read.
test("the file in the repository opens with its blocks, and Pac scores in it", async () => {
    const project = readProject(folderWith(unpack(join(packageDir, STARTER_FILE))))
    assert.match(project["main.blocks"], /<block type="pac_start_game">/)
    const cartridge = await Cartridge.start(project)
    await cartridge.wait(0.5)
    await readCards(cartridge)
    await cartridge.waitFor("READY!", 5)
    await cartridge.sim.press("right", 6000)
    await cartridge.press("B")
    cartridge.expect(", score ")
    assert.ok(!cartridge.shows(", score 0"))
})

test("today's starter is made from today's dungeon, and has no grey block", async () => {
    const kept = readFileSync(join(packageDir, STARTER_GAME), "utf8")
    assert.equal(kept, await packStarterGame(packageDir), 'run "npm run generate"')
    assert.equal(starter["main.blocks"].match(/<block type="pac_add_painted_maze">/g).length, 3)
    assert.doesNotMatch(starter["main.blocks"], /typescript_/)
})

test("the starter's tilemaps give each level as the example paints it", async () => {
    const levelsOf = async project => {
        const main = `pac.onButton(pac.Button.A, () => pac.clearLevel())\n${project["main.ts"]}`
        const cartridge = await Cartridge.start(withFiles(project, { "main.ts": main }))
        const levels = []
        for (const level of [1, 2, 3]) {
            await reachLevel(cartridge, level)
            await cartridge.playing()
            levels.push([picturesOf(cartridge.game), cartridge.game.maze.tiles.join()])
            await cartridge.press("A")
        }
        return levels
    }
    assert.deepEqual(await levelsOf(readProject(folderWith(starter))), await levelsOf(remix(example("dungeon"))))
})

test("today's starter has no event that the guide adds, which the editor would grey out", () => {
    const events = code => code.match(/pac\.Event\.\w+/g) ?? []
    const added = ["fifth-ghost", "changed-rule"].flatMap(name => events(example(name)))
    assert.ok(added.length > 0)
    for (const event of events(starter["main.ts"])) assert.ok(!added.includes(event), event)
})
