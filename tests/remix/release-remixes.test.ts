// What people made with release 1 still compiles and plays. These tests use only `pac`, the console and the screen.
import assert from "node:assert/strict"
import { test } from "node:test"
import { compileOptions } from "../../tools/makecode/compile.ts"
import { readProject, withFiles } from "../../tools/makecode/project.ts"
import { makecode } from "../../tools/makecode/pxt.ts"
import { packageDir } from "../../tools/paths.ts"
import { Cartridge, countPixels, remix } from "../support/cartridge.ts"
import { fixture } from "../support/fixtures.ts"

const MAZE_AREA = [0, 0, 112, 120]

test("a program that calls every function of pac does what it did, with the same enum numbers", async () => {
    const cartridge = await Cartridge.start(remix(fixture("release-1/every-function.ts")))
    await cartridge.wait(1.5)
    for (const [what, colour] of Object.entries({ Pac: 7, walls: 6, "the added ghost": 10, "the picture": 14 })) {
        assert.ok(countPixels(cartridge.sim.frame(), colour, MAZE_AREA) > 30, what)
    }
    await cartridge.wait(30, () => cartridge.sim.log.at(-1).startsWith("caught"))
    assert.deepEqual(cartridge.sim.log, [
        ...["Rules 0,1,2", "Actor 0,1,2,3,4,5,6", "Event 1,2,4,32,64", "Prize 0,1,2", "Personality 0,1,2,3"],
        // The level, the score, the lives, and Pac's column and row.
        "pellet 1,40,7,8,2",
        // Three ghosts are eaten in one tick, and the handler runs for each.
        ...Array(3).fill("ghost 1,3540,7,3,2"),
        ...["dot 1,3543,7,2,2", "cleared 1,4543,9,2,2"],
        ...["dot 2,4546,9,7,2", "dot 2,4549,9,2,2", "cleared 2,5549,11,2,2"],
        ...["pellet 3,5589,11,7,2", "dot 3,5592,11,2,2", "cleared 3,6592,13,2,2"],
        ...["pellet 4,6632,13,8,2", "caught 4,6632,12,3,2"]
    ])
})

test("the mazes that `maze add` wrote are listed, and play at their level with their ghosts", async () => {
    const project = readProject(packageDir)
    const report = `game.onUpdateInterval(100, () => console.log([pac.level(), pac.column(pac.Actor.Pac),
        pac.row(pac.Actor.Pac), Math.sign(pac.row(pac.Actor.OrangeGhost))].join(" ")))`
    const files = { "my-mazes.ts": fixture("release-1/my-mazes.ts"), "main.ts": `${project["main.ts"]}\n${report}` }
    // The level, Pac's column and row, and 1 for a fourth ghost, which the last two owe to `fourGhosts`.
    for (const [name, start] of Object.entries({ shelves: "3 14 26 1", doors: "1 6 6 1", tunnels: "1 5 2 1" })) {
        const cartridge = await Cartridge.start(withFiles(project, files))
        await cartridge.choose("Classic", "My mazes", name)
        await cartridge.wait(0.3)
        cartridge.expect("READY!")
        assert.equal(cartridge.sim.log.at(-1), start, name)
    }
})

/** The blocks of a workspace, each with the text of its fields and the names of its other inputs. */
function blocksIn(xml) {
    const blocks = []
    const open = []
    for (const [, closes, tag, attributes, text] of xml.matchAll(/<(\/?)(\w+)([^>]*)>([^<]*)/g)) {
        if (attributes.endsWith("/")) continue
        const attribute = name => new RegExp(` ${name}="([^"]*)"`).exec(attributes)[1]
        if (tag === "block" || tag === "shadow") {
            if (closes) blocks.push(open.pop())
            else open.push({ type: attribute("type"), fields: {}, inputs: [] })
        } else if (closes) continue
        else if (tag === "field") open.at(-1).fields[attribute("name")] = text
        else if (tag === "value" || tag === "statement") open.at(-1).inputs.push(attribute("name"))
    }
    return blocks
}

const BLOCKS_PROGRAM = remix(fixture("release-1/blocks/main.ts"))

test("each block of a Blocks program still has its id, its inputs and its choices", async () => {
    const { pxt, pxtc } = makecode()
    const options = await compileOptions(BLOCKS_PROGRAM)
    const { blocksById, apis } = pxtc.getBlocksInfo(pxtc.getApiInfo(pxtc.getTSProgram(options), options.jres))
    const blocks = blocksIn(fixture("release-1/blocks/main.blocks")).filter(({ type }) => type.startsWith("pac_"))
    assert.equal(new Set(blocks.map(({ type }) => type)).size, 29)
    for (const { type, fields, inputs } of blocks) {
        const block = blocksById[type]
        assert.ok(block, `there is no block ${type}`)
        assert.ok(BLOCKS_PROGRAM["main.ts"].includes(`${block.qName}(`), `${type} now calls ${block.qName}`)
        const { parameters } = pxt.blocks.compileInfo(block)
        const names = parameters.map(({ definitionName }) => definitionName)
        if (block.parameters.at(-1)?.type.includes("=>")) names.push("HANDLER")
        const needed = names.filter((_, i) => !parameters[i]?.isOptional)
        assert.deepEqual([...Object.keys(fields), ...inputs].sort(), needed.sort(), type)
        for (const [name, member] of Object.entries(fields)) {
            assert.equal(apis.byQName[member]?.namespace, parameters[names.indexOf(name)].type, `${type}: ${member}`)
        }
    }
})

test("the JavaScript of that Blocks program plays to the same win", async () => {
    const cartridge = await Cartridge.start(BLOCKS_PROGRAM)
    await cartridge.waitFor("You win!", 20)
    assert.deepEqual(cartridge.sim.log, ["level: 1", "score: 324", "lives: 7", "level: 2", "score: 348", "lives: 7"])
})
