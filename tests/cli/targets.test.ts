// The project, as the editor compiles it for each kind of board.
import assert from "node:assert/strict"
import { test } from "node:test"
import { CHIP_NAMES, placeholderBase } from "../../tools/makecode/chips.ts"
import { compile, compileOptions } from "../../tools/makecode/compile.ts"
import { readProject, type Project } from "../../tools/makecode/project.ts"
import { packageDir } from "../../tools/paths.ts"
import { starterOf } from "../../tools/project-files/starter.ts"
import { libraryOf } from "../../tools/project-files/write.ts"

const project = readProject(packageDir)

test("the project compiles for the Raspberry Pi", async () => {
    // Its real base is an ELF file from MakeCode's cloud, so the code is linked to another chip's placeholder.
    const options = await compileOptions(project, "rpi", placeholderBase("rp2040"))
    Object.assign(options.target, { useELF: false })
    assert.ok(options.sourceFiles.some(name => name.includes("core---linux")))
    assert.match(compile(options).outfiles["binary.asm"], /^; Function engine\.ts/m)
})

async function extrasOf(source: Project, chip?: (typeof CHIP_NAMES)[number]): Promise<string[]> {
    const { sourceFiles } = await compileOptions(source, chip, chip && placeholderBase(chip))
    return sourceFiles.filter(name => name.startsWith("api/extras"))
}

test("the STM32 boards get the small extras, and the simulator and every other chip the full ones", async () => {
    assert.deepEqual(await extrasOf(project), ["api/extras.ts"])
    for (const chip of CHIP_NAMES) {
        assert.deepEqual(await extrasOf(project, chip), [
            chip === "stm32f401" ? "api/extras-small.ts" : "api/extras.ts"
        ])
    }
})

test("the starter and the library choose between the extras as the project does", async () => {
    for (const source of [starterOf(project), libraryOf(project)]) {
        assert.ok("api/extras.ts" in source && "api/extras-small.ts" in source)
        assert.deepEqual(await extrasOf(source), ["api/extras.ts"])
        assert.deepEqual(await extrasOf(source, "stm32f401"), ["api/extras-small.ts"])
    }
})
