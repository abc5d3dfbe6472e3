// The examples, through the decompiler that the editor's Blocks and Python buttons run. tests/browser has the editor itself.
import assert from "node:assert/strict"
import { test } from "node:test"
import { runInThisContext } from "node:vm"
import { compileOptions } from "../../tools/makecode/compile.ts"
import { readProject } from "../../tools/makecode/project.ts"
import { makecode, readMakecodeFile } from "../../tools/makecode/pxt.ts"
import { packageDir } from "../../tools/paths.ts"
import { example, EXAMPLES } from "../support/remixes.ts"

const options = await compileOptions(readProject(packageDir))
const { pxt, pxtc } = makecode()
let program

function programWith(main) {
    options.fileSystem["main.ts"] = main
    return (program = pxtc.getTSProgram(options, program))
}

function greyBlocksOf(main) {
    const { success, outfiles } = pxtc.decompile(programWith(main), options, "main.ts", true)
    assert.ok(success)
    assert.match(outfiles["main.blocks"], /<block type="pac_/)
    // The editor would leave the tile's slot empty.
    assert.doesNotMatch(outfiles["main.blocks"], /<field name="(?!tile")\w+">pacTiles/, "a tile has no block")
    return outfiles["main.blocks"].match(/<block type="typescript_\w+">\s*<[^>]*>/g) ?? []
}

test("code that has no block is found", () => {
    assert.equal(greyBlocksOf("pac.setLives(3 << 1)\nclass Mine {}").length, 2)
})

for (const name of EXAMPLES) {
    test(`${name} turns into Blocks with no grey block`, () => assert.deepEqual(greyBlocksOf(example(name)), []))
}

test("the dungeon reads well in Python", () => {
    runInThisContext(readMakecodeFile("pxt-core/built/pxtpy.js"))
    const python = pxt.py.decompileToPython(programWith(example("dungeon")), "main.ts").outfiles["main.py"]
    assert.match(python, /pac\.set_tile_meaning\(pacTiles\.coin, pac\.Meaning\.DOT\)/)
    assert.match(python, /pac\.on_tile_entered\(pacTiles\.boots, on_tile_entered\)/)
})
