// The package as others get it: a fresh clone, npm pack's file and a git URL, each made of the working tree.
import assert from "node:assert/strict"
import { exec, spawn } from "node:child_process"
import { hash } from "node:crypto"
import { once } from "node:events"
import { cpSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { pathToFileURL } from "node:url"
import { promisify } from "node:util"
import { packageDir } from "../../tools/paths.ts"
import { scratch, V8_FLAGS } from "../support/cli.ts"
import { mockService } from "../support/mock-service.ts"
import { findProgram, needs } from "../support/needs.ts"
import { startPlay } from "../support/web-player.ts"

const shell = async (command, cwd, env = {}) =>
    (await promisify(exec)(command, { cwd, env: { ...process.env, ...env } })).stdout

/** A new folder that has the package among its node_modules. */
async function install(source) {
    const folder = scratch()
    writeFileSync(join(folder, "package.json"), '{ "private": true }')
    await shell(`npm install --prefer-offline --no-audit "${source}"`, folder)
    return folder
}

let packedInstall

function installPacked() {
    const folder = scratch()
    return (packedInstall ??= shell(`npm pack --pack-destination "${folder}"`, packageDir).then(() =>
        install(join(folder, readdirSync(folder)[0]))
    ))
}

/** The checksum of each of the installed package's files. */
function filesIn(folder) {
    const installed = join(folder, "node_modules/pocket-pac")
    const names = readdirSync(installed, { recursive: true }).filter(name => statSync(join(installed, name)).isFile())
    return Object.fromEntries(names.map(name => [name, hash("sha1", readFileSync(join(installed, name)))]))
}

/**
 * With this cache, which starts empty, the installed compiler has to work. Both installs hold the same files, so the
 * second may use what the first has compiled. The builds use the same compiler, and share the other tests' cache.
 */
const OWN_CACHE = { POCKET_PAC_CACHE: scratch() }

async function use(t, folder) {
    const installed = join(folder, "node_modules/pocket-pac")
    for (const name of ["tests", "vendor/pxt-core/webapp"]) assert.ok(!existsSync(join(installed, name)), name)

    const service = await mockService(t, "stm32f401")
    const binary = join(installed, "bin/pocket-pac.js")
    const pac = (args, env) => shell(`"${process.execPath}" ${V8_FLAGS.join(" ")} "${binary}" ${args}`, folder, env)
    assert.match(await shell("npx --no-install pocket-pac maze --help", folder), /maze check/)
    writeFileSync(join(folder, "mine.lay"), "%%%%%%\n%..P %\n%%%%%%\n%G%%%%\n%%%%%%\n")
    assert.equal(JSON.parse(await pac("maze check mine.lay --json", OWN_CACHE))[0].dots, 2)
    assert.equal(JSON.parse(await pac("run mine.lay --bot --json", OWN_CACHE)).outcome, "won")
    for (const what of ["--board meowbit", "--web", "--project"]) {
        await pac(`build ${what}`, { POCKET_PAC_SERVICE: service.address })
    }
    const built = readdirSync(join(folder, "built"), { recursive: true })
    for (const ending of [".uf2", "index.html", ".mkcd"])
        assert.ok(
            built.some(name => name.endsWith(ending)),
            ending
        )

    const { address } = await startPlay(t, ["mine.lay"], { cwd: folder, binary })
    assert.match(await (await fetch(address)).text(), /Pocket Pac/)
}

const GIT = needs("git, in a clone", findProgram("git") && existsSync(join(packageDir, ".git")))

/** A new repository whose one commit is the working tree, with whatever is not committed yet. */
async function repository(): Promise<string> {
    const folder = scratch()
    const names = (await shell("git ls-files -z --cached --others --exclude-standard", packageDir)).split("\0")
    for (const name of names.filter(name => name && existsSync(join(packageDir, name)))) {
        cpSync(join(packageDir, name), join(folder, name))
    }
    const author = "-c user.name=Test -c user.email=test@example.invalid -c commit.gpgsign=false"
    await shell(`git init -q && git add -A && git ${author} commit -q --no-verify -m Test`, folder)
    return folder
}

test("a fresh clone installs what it needs, plays, and serves the editor", GIT, async t => {
    const cwd = scratch()
    await shell(`git clone -q "${await repository()}" .`, cwd)
    const result = await shell("npm run -s pac -- run --bot --seconds 2 --json", cwd)
    assert.ok(JSON.parse(result).score > 0)
    assert.equal(await shell("git status --porcelain", cwd), "")

    const editor = spawn(process.execPath, ["bin/pocket-pac.js", "editor", "--port", "0", "--no-open"], { cwd })
    t.after(() => editor.kill())
    const [line] = await Promise.race([once(editor.stdout, "data"), once(editor.stderr, "data")])
    const address = /http:\S+/.exec(String(line))?.[0] ?? assert.fail(String(line))
    for (const path of ["index.html", "blb/main.js", "blb/target.js"]) {
        const response = await fetch(new URL(path, address))
        assert.ok(response.ok && (await response.text()).length > 1000, path)
    }
})

test("installed from the packed file, play, run, maze and build work", async t => {
    await use(t, await installPacked())
})

test("installed from a git URL, play, run, maze and build work", GIT, async t => {
    const folder = await install(`git+${pathToFileURL(await repository()).href}`)
    assert.deepEqual(filesIn(folder), filesIn(await installPacked()))
    await use(t, folder)
})
