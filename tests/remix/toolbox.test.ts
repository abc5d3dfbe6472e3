// Where the blocks are in the toolbox, and what they hold as they come out of it.
import assert from "node:assert/strict"
import { test } from "node:test"
import { readTiles } from "../../tools/gallery/art.ts"
import { readProject } from "../../tools/makecode/project.ts"
import { packageDir } from "../../tools/paths.ts"
import { pacApi } from "../../tools/teaching/blocks.ts"
import { scenario } from "../support/scenarios.ts"
import { calm, cellOf, walk } from "../support/walk.ts"

const project = readProject(packageDir)
const api = await pacApi(project)
const blocks = Object.values(api).filter(({ attributes }) => attributes.blockId && !attributes.blockHidden)
const blocksUnder = subcategory => blocks.filter(({ attributes }) => attributes.subcategory === subcategory)

/** The source of a block's input, as the toolbox fills it. */
function defaultOf(name, input) {
    const text = api[`pac.${name}`].attributes.paramDefl[input]
    // The editor makes the empty tile when the block is dropped.
    return text.replace(/^"|"$/g, "").replaceAll("\\n", "\n").replace("myTiles.transparency16", "image.create(16, 16)")
}

const painted = scenario(`
    pac.addPaintedMaze(${defaultOf("addPaintedMaze", "tilemap")})
    pac.onTileEntered(${defaultOf("onTileEntered", "picture")}, function () {
        pac.replaceTiles(${defaultOf("replaceTiles", "from")}, ${defaultOf("replaceTiles", "to")})
        console.log("lava: " + pac.countTiles(pacTiles.lava))
    })
    pac.startGame(pac.Rules.Classic)`)

test("the first page has at most 15 blocks, with those of a painted game", () => {
    const first = blocksUnder(undefined).map(({ name }) => name)
    assert.ok(first.length <= 15, `it has ${first}`)
    for (const name of ["startGame", "addPaintedMaze", "setTileMeaning", "onTileEntered"])
        assert.ok(first.includes(name), name)
})

test("every other block is in a listed subcategory, which has a colour of its own", () => {
    const { subcategories, groups, color } = api.pac.attributes
    const colours = subcategories.flatMap(name => [...new Set(blocksUnder(name).map(block => block.attributes.color))])
    assert.equal(colours.length, subcategories.length)
    assert.equal(new Set([undefined, color, ...colours]).size, subcategories.length + 2)
    for (const { name, attributes } of blocks) {
        assert.ok([undefined, ...subcategories].includes(attributes.subcategory), name)
        assert.ok([undefined, ...groups].includes(attributes.group), name)
    }
})

test("add item comes with the gallery's key", () => {
    const { rows } = readTiles(packageDir).find(({ name }) => name === "key")
    assert.equal(defaultOf("addItem", "picture"), `img\`\n${rows.join("\n")}\n\``)
})

test("in the maze that its block comes with, the button takes the lava away, and the key leads out", async () => {
    const cartridge = await painted.start()
    await calm(cartridge)
    const { game } = cartridge
    game.safe = 1e6
    await walk(cartridge, cellOf(game, 6, 6))
    await walk(cartridge, cellOf(game, 9, 2))
    assert.deepEqual([...new Set(cartridge.sim.log)], ["lava: 0"])
    await cartridge.sim.press("down", 2000)
    await cartridge.waitFor("You win!", 5)
})
