// The project, as the editor compiles it for each kind of board.
import assert from "node:assert/strict"
import { test } from "node:test"
import { placeholderBase } from "../../tools/makecode/chips.ts"
import { compile, compileOptions } from "../../tools/makecode/compile.ts"
import { readProject } from "../../tools/makecode/project.ts"
import { ownFiles } from "../../tools/makecode/extensions.ts"
import { flashUse } from "../../tools/makecode/flash-use.ts"
import { makecode } from "../../tools/makecode/pxt.ts"
import { packageDir } from "../../tools/paths.ts"
import { starterOf } from "../../tools/project-files/starter.ts"
import { libraryOf } from "../../tools/project-files/library.ts"
import { Simulator } from "../../tools/simulator/simulator.ts"
import { findText } from "../support/cartridge.ts"

const project = readProject(packageDir)

test("the project compiles for the Raspberry Pi", async () => {
    // Its real base is an ELF file from MakeCode's cloud, so the code is linked to another chip's placeholder.
    const options = await compileOptions(project, "rpi", placeholderBase("rp2040"))
    Object.assign(options.target, { useELF: false })
    assert.ok(options.sourceFiles.some(name => name.includes("core---linux")))
    assert.match(compile(options).outfiles["binary.asm"], /^; Function engine\.ts/m)
})

test("a handheld spends no flash on what only the simulator has", async () => {
    const { functions } = await flashUse(project, "stm32f401")
    const files = new Set(functions.map(({ file }) => file))
    assert.ok(files.has("games/arcade/rules.ts"))
    assert.deepEqual(
        [...files].filter(file => /versus|together|two-player|player-2|^api\/remix\//.test(file)),
        []
    )
})

test("a shared game runs main.ts, though it is a test file", async () => {
    // This is the compiler's entry for the page of a shared game.
    makecode().pxt.setHwVariant("")
    const { success, outfiles } = await makecode().pxt.simpleCompileAsync({ ...project }, { native: false })
    assert.ok(success)
    const simulator = await Simulator.start(outfiles["binary.js"])
    await simulator.advance(1000)
    assert.ok(findText(simulator.frame(), "Survival"))
})

test("whichever board is chosen, the editor's Save and Share hold every file but the one for an extension", async () => {
    for (const source of [project, starterOf(project), libraryOf(project)]) {
        for (const chip of ["", "stm32f401", "samd51"]) {
            const { pxt } = makecode()
            pxt.setHwVariant(chip)
            const saved = await new pxt.MainPackage(new pxt.SimpleHost({ ...source })).filesToBePublishedAsync(true)
            assert.deepEqual(
                Object.keys(ownFiles(source)).filter(name => !(name in saved) && name !== "boards/all-flash.ts"),
                [],
                chip
            )
        }
    }
})
