// `build --web --handhelds`, and the files that it makes. tests/browser/web-handheld.test.ts boots one.
import assert from "node:assert/strict"
import { execFileSync } from "node:child_process"
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { writeWhole } from "../../tools/files.ts"
import { spaceWith, usualMazesIn } from "../../tools/handhelds/maze-space.ts"
import { withMazes } from "../../tools/handhelds/patch.ts"
import { buildReadyFile, whyNoMazes } from "../../tools/handhelds/ready-file.ts"
import { CHIPS, placeholderBase } from "../../tools/makecode/chips.ts"
import { readProject } from "../../tools/makecode/project.ts"
import { packageDir } from "../../tools/paths.ts"
import { dataOf } from "../../tools/web/protocol.ts"
import { needsBoard } from "../support/board.ts"
import { assertRefused, pac, scratch } from "../support/cli.ts"
import { mockService, tinyProject } from "../support/mock-service.ts"
import { sampleMaze } from "../support/ready-files.ts"

const cartridge = readProject(packageDir)
const BUILD = ["build", "--web", "--handhelds", "-o", "site"]

/** Runs the workflow's step that follows the build, on its output. Gives what it prints, and the run's summary. */
function workflowShows(output: string): string[] {
    const [, script] = /warnings\n *run: \|\n([^]*?done)/.exec(
        readFileSync(join(packageDir, ".github/workflows/pages.yml"), "utf8")
    )
    const folder = scratch()
    writeFileSync(join(folder, "build.log"), output)
    const env = { ...process.env, RUNNER_TEMP: folder, GITHUB_STEP_SUMMARY: join(folder, "summary") }
    return [
        execFileSync("sh", ["-ec", script], { env, encoding: "utf8" }),
        readFileSync(env.GITHUB_STEP_SUMMARY, "utf8")
    ]
}

test("the site has the files that can be had, and none of an earlier build", async t => {
    const [service, { cwd, run }] = [await mockService(t, "rp2040"), tinyProject()]
    const files = (): string[] => readdirSync(join(cwd, "site/handhelds"))
    writeWhole(join(cwd, "site/handhelds/pocket-pac-n3.hex"), "old")
    const some = await run(service, ...BUILD)
    assert.equal(some.status, 0, some.stderr)
    assert.deepEqual(files(), ["pocket-pac-rp2040.uf2"])
    assert.match(some.stdout, /rp2040.uf2. This game takes no mazes from the page, because it has no Pac blocks/)
    assert.match(some.stderr, /^warning: the site has no file for stm32f401, samd51, n3, n4: .*another chip/m)

    const closed = await mockService(t, "rp2040")
    await closed.close()
    const none = await run(closed, ...BUILD)
    assert.equal(none.status, 0, none.stderr)
    assert.ok(!existsSync(join(cwd, "site/handhelds")))
    assert.match(readFileSync(join(cwd, "site/game.js"), "utf8"), /builtInHandhelds = \[\]/)
    const [log, summary] = workflowShows(none.stderr + none.stdout)
    assert.match(log, /^::warning [^\n]*no file for any handheld.*cannot reach[^\n]*\n$/)
    assert.match(summary, /no file for any handheld/)
})

test("--handhelds needs --web", async () => {
    assertRefused(await pac(["build", "--handhelds"]), /needs --web/, 2)
})

test("a file gets a space only if its game can play the mazes", () => {
    const why = (main: string): string | undefined => whyNoMazes({ ...cartridge, "main.ts": main })
    assert.equal(why(cartridge["main.ts"]), undefined)
    assert.match(why("pac.startGame(pac.Rules.Classic)\n// pac.showTitle()"), /no title menu/)
    assert.match(why("pac.addRush()\npac.addSurvival()\npac.showTitle()"), /nothing on its title menu/)
})

test("the cartridge's ready files", async t => {
    // pxt keeps to one service for the life of a process, so this one sends whichever base is wanted next.
    let next: string[]
    const service = await mockService(t, "n3", "prebuilt", () => next.join("\r\n"))
    process.env.POCKET_PAC_SERVICE = service.address
    const build = async chip => {
        next = await placeholderBase(chip)({ functions: Array(2000) })
        return buildReadyFile(cartridge, chip, () => undefined)
    }

    await t.test("a Meowbit's has room for four mazes of 28 x 31, even on a base that is 3 KB larger", async t => {
        Object.assign(CHIPS.stm32f401, { bytes: CHIPS.stm32f401.bytes + 3072 })
        const { room, data } = await build("stm32f401")
        t.diagnostic(`${room} bytes`)
        assert.ok(usualMazesIn(room) >= 4)
        assert.equal(data.readUInt32LE(data.length - 512 + 12) + 256, 0x8080000, "it ends where flash does")
    })

    await t.test(
        "GNU objcopy accepts a micro:bit's patched .hex, in which only the space differs",
        needsBoard,
        async () => {
            const { room, data } = await build("n3")
            const mazes = Array.from({ length: usualMazesIn(room) }, (_, i) => dataOf(sampleMaze(`${i}`, 28, 31, 26)))
            assert.ok(mazes.length >= 20)
            const flashOf = (hex: Uint8Array): Buffer => {
                const [from, to] = ["game.hex", "game.bin"].map(name => join(scratch(), name))
                writeFileSync(from, hex)
                execFileSync("arm-none-eabi-objcopy", ["-I", "ihex", "-O", "binary", from, to], { stdio: "pipe" })
                return readFileSync(to)
            }
            const expected = flashOf(data)
            expected.set(spaceWith(room, mazes), expected.indexOf(spaceWith(room, [])))
            const patched = Buffer.from(withMazes(data, mazes))
            assert.ok(flashOf(patched).equals(expected))
            assert.throws(
                () => flashOf(Buffer.from(patched.toString().replace(":1000000000", ":1000000001"))),
                /checksum/
            )
        }
    )
})
