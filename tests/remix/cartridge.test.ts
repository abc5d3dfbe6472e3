import assert from "node:assert/strict"
import { test } from "node:test"
import { flashUse } from "../../tools/makecode/flash-use.ts"
import { configOf, readProject } from "../../tools/makecode/project.ts"
import { packageDir } from "../../tools/paths.ts"
import { Cartridge, remix } from "../support/cartridge.ts"
import { pac } from "../support/cli.ts"

const project = readProject(packageDir)

/** Each line of main.ts: its menu item, how to see it run, its files, and the least flash that it gives back. */
const LINES = {
    addClassic: { item: "Classic", presses: ["A"], shows: "READY!", files: /classic/, bytes: 5000 },
    addArcade: { item: "Arcade", presses: ["A"], shows: "READY!", files: /arcade|ghost-house|versus/, bytes: 10000 },
    addSurvival: { item: "Survival", presses: [], shows: "Sign in", files: /survival|sign-in/, bytes: 7000 },
    addPacLife: { item: "PacLife", presses: [], shows: "B:BACK", files: /paclife/, bytes: 10000 },
    addMazeEditor: { item: "Maze editor", presses: ["A", "A"], shows: "A:PAINT", files: /editor/, bytes: 10000 },
    addDemo: { files: /bot|attract/, bytes: 2500 }
}

for (const [call, { item, files, bytes }] of Object.entries(LINES)) {
    test(`without ${call} in main.ts the rest still runs, and its flash comes back`, async t => {
        const without = remix(project["main.ts"].replace(`pac.${call}()\n`, ""))
        const { free, functions } = await flashUse(without, "stm32f401")
        const gained = free - (await flashUse(project, "stm32f401")).free
        t.diagnostic(`${gained} bytes`)
        assert.ok(gained >= bytes, `${gained} bytes`)
        assert.deepEqual(
            functions.filter(({ file }) => files.test(file)),
            []
        )
        for (const other of Object.values(LINES).filter(line => line.item && line.item !== item)) {
            const cartridge = await Cartridge.start(without)
            assert.ok(!item || !cartridge.shows(item))
            await cartridge.choose(other.item)
            await cartridge.press(...other.presses)
            cartridge.expect(other.shows)
        }
        await (await Cartridge.start(without)).wait(45)
    })
}

test("the cartridge leaves a Meowbit its reserve", async () => {
    const { status, stderr } = await pac(["size", "--chip", "stm32f401"])
    assert.equal(status, 0, stderr)
})

test("the project keeps its name, its one dependency, and files that the editor accepts", () => {
    const { name, dependencies, binaryonly } = configOf(project)
    assert.deepEqual([name, dependencies, binaryonly], ["Pocket Pac", { device: "*" }, true])
    for (const [file, text] of Object.entries(project)) assert.ok(Buffer.byteLength(text) < 64 * 1024, file)
})
