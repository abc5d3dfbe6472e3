// The Blocks starter: the file that the last release made, and the one that the next will make.
import assert from "node:assert/strict"
import { join } from "node:path"
import { test } from "node:test"
import { readProject } from "../../tools/makecode/project.ts"
import { packageDir } from "../../tools/paths.ts"
import { STARTER_FILE, starterOf } from "../../tools/project-files/starter.ts"
import { unpack } from "../../tools/project-files/unpack.ts"
import { Cartridge } from "../support/cartridge.ts"
import { folderWith } from "../support/cli.ts"
import { example } from "../support/remixes.ts"

const starter = starterOf(readProject(packageDir))

// Its source may be older than today's, so only the screen is read.
test("the file in the repository opens with its blocks, and Pac scores in it", async () => {
    const project = readProject(folderWith(unpack(join(packageDir, STARTER_FILE))))
    assert.match(project["main.blocks"], /<block type="pac_start_game">/)
    const cartridge = await Cartridge.start(project)
    await cartridge.waitFor("READY!", 5)
    await cartridge.wait(6)
    await cartridge.press("B")
    cartridge.expect("Arcade, score ")
    assert.ok(!cartridge.shows("Arcade, score 0"))
})

test("today's starter has four ghosts, so that the guide's is the fifth", () => {
    const [, maze] = /img`([^`]*)`/.exec(starter["main.ts"])
    assert.deepEqual(maze.match(/[2349]/g).sort(), ["2", "3", "4", "9"])
})

test("today's starter has no event that the guide adds, which the editor would grey out", () => {
    const events = code => code.match(/pac\.Event\.\w+/g) ?? []
    const added = ["key-and-door", "fifth-ghost", "changed-rule"].flatMap(name => events(example(name)))
    assert.ok(added.length > 0)
    for (const event of events(starter["main.ts"])) assert.ok(!added.includes(event), event)
})
