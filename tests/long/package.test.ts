// The package as others get it: installed outside the checkout, from npm pack's file and from a git URL.
import assert from "node:assert/strict"
import { exec } from "node:child_process"
import { existsSync, readdirSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { pathToFileURL } from "node:url"
import { promisify } from "node:util"
import { packageDir } from "../../tools/paths.ts"
import { scratch } from "../support/cli.ts"
import { mockService } from "../support/mock-service.ts"
import { findProgram, needs } from "../support/needs.ts"
import { startPlay } from "../support/web-player.ts"

const shell = async (command, cwd, env = {}) =>
    (await promisify(exec)(command, { cwd, env: { ...process.env, ...env } })).stdout

async function installAndUse(t, source) {
    const folder = scratch()
    writeFileSync(join(folder, "package.json"), '{ "private": true }')
    await shell(`npm install --prefer-offline --no-audit "${source}"`, folder)
    const installed = join(folder, "node_modules/pocket-pac")
    assert.ok(!existsSync(join(folder, "node_modules/pxt-arcade")) && !existsSync(join(installed, "tests")))

    const service = await mockService(t, "stm32f401")
    const env = { POCKET_PAC_CACHE: scratch(), POCKET_PAC_SERVICE: service.address }
    const pac = args => shell(`npx --no-install pocket-pac ${args}`, folder, env)
    writeFileSync(join(folder, "mine.lay"), "%%%%%%\n%..P %\n%%%%%%\n%G%%%%\n%%%%%%\n")
    assert.equal(JSON.parse(await pac("maze check mine.lay --json"))[0].dots, 2)
    assert.equal(JSON.parse(await pac("run mine.lay --bot --json")).outcome, "won")
    for (const what of ["--board meowbit", "--web", "--project"]) await pac(`build ${what}`)
    const built = readdirSync(join(folder, "built"), { recursive: true })
    for (const ending of [".uf2", "index.html", ".mkcd"])
        assert.ok(
            built.some(name => name.endsWith(ending)),
            ending
        )

    const { address } = await startPlay(t, ["mine.lay"], { cwd: folder, binary: join(installed, "bin/pocket-pac.js") })
    assert.match(await (await fetch(address)).text(), /Pocket Pac/)
}

test("installed from the packed file, play, run, maze and build work", async t => {
    const folder = scratch()
    await shell(`npm pack --pack-destination "${folder}"`, packageDir)
    await installAndUse(t, join(folder, readdirSync(folder)[0]))
})

const GIT = needs("git, in a clone", findProgram("git") && existsSync(join(packageDir, ".git")))

test("installed from a git URL, play, run, maze and build work", GIT, async t => {
    const commit = (await shell("git rev-parse HEAD", packageDir)).trim()
    await installAndUse(t, `git+${pathToFileURL(packageDir).href.replace(/\/$/, "")}#${commit}`)
})
