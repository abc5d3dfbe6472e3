// build --project, unpack and the editor's server, as far as they can be tested without a browser.
import assert from "node:assert/strict"
import { execFile } from "node:child_process"
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs"
import { dirname, join } from "node:path"
import { test } from "node:test"
import { promisify } from "node:util"
import { serveEditor } from "../../tools/editor/server.ts"
import { ownFiles } from "../../tools/makecode/extensions.ts"
import { configOf, readProject } from "../../tools/makecode/project.ts"
import { packageDir } from "../../tools/paths.ts"
import { pack, packOnce } from "../../tools/project-files/archive.ts"
import { unpack } from "../../tools/project-files/unpack.ts"
import { findInCartridge, hideInCartridge } from "../../tools/project-files/cartridge-png.ts"
import { toPng } from "../../tools/screenshot.ts"
import { Cartridge } from "../support/cartridge.ts"
import { assertRefused, copyOfProject, folderWith, pac, scratch } from "../support/cli.ts"
import { reachLevel, walkToPicture } from "../support/painted-play.ts"

const project = readProject(packageDir)
const BLANK = { pixels: new Uint8Array(160 * 120), palette: new Uint8Array(48) }

test("build --project", async t => {
    const folder = join(scratch(), "new folder")
    const { status, stdout } = await pac(["build", "--project", "-o", folder])
    assert.equal(status, 0)
    assert.equal(readdirSync(folder).length, 4)
    for (const name of readdirSync(folder)) assert.ok(stdout.includes(join(folder, name)))

    await t.test("packs every file, and keeps the README from opening over the code", () => {
        for (const name of ["pocket-pac.mkcd", "pocket-pac.png"]) {
            const files = unpack(join(folder, name))
            assert.ok(files["README.md"].startsWith(project["README.md"]))
            assert.match(files["README.md"], /### @autoOpen false/)
            assert.deepEqual({ ...files, "README.md": "" }, { ...ownFiles(project), "README.md": "" })
        }
    })

    await t.test("writes a library that runs nothing by itself", () => {
        const library = unpack(join(folder, "pocket-pac-library.mkcd"))
        assert.deepEqual(Object.keys(library), ["pxt.json", ...configOf(library).files])
        assert.deepEqual(
            Object.keys(ownFiles(project)).filter(
                name => !(name in library) && !/^docs\/(lessons\/|skillmap)/.test(name)
            ),
            ["boards.json", "gallery/package-of-tiles.json", "gallery/not-my-tiles.jres", "test.ts", "main.ts"]
        )
        assert.equal(configOf(library).testDependencies, undefined)
    })

    await t.test("writes a starter that scores, under a name that leaves the cartridge's saves alone", async () => {
        const starter = readProject(folderWith(unpack(join(folder, "pocket-pac-blocks.mkcd"))))
        assert.notEqual(configOf(starter).name, configOf(project).name)
        const cartridge = await Cartridge.start(starter)
        await reachLevel(cartridge, 1)
        await walkToPicture(cartridge, "coin")
        assert.ok(cartridge.game.score > 0)
    })
})

test("build --project refuses a wrong call, and a project that would open with problems", async () => {
    assertRefused(await pac(["build", "--project", "--web"]), /one thing at a time/, 2)
    assertRefused(await pac(["build", "--project", "-o", "pxt.json"]), /pxt\.json is a file/)
    const cwd = copyOfProject({ "main.ts": "pac.noSuchThing()\n" })
    assertRefused(await pac(["build", "--project"], { cwd }), /main\.ts:1:5/)
    assert.ok(!existsSync(join(cwd, "built")))
})

test("a cartridge holds bytes at each depth, and refuses too many", () => {
    for (const length of [1, 200_000, 400_000, 700_000]) {
        const bytes = Buffer.from(Uint8Array.from({ length }, (_, i) => (i * i + (i >> 8)) % 251))
        assert.ok(findInCartridge(hideInCartridge(bytes, BLANK)).equals(bytes), `${length} bytes`)
    }
    assert.throws(() => hideInCartridge(new Uint8Array(800_000), BLANK), /too many for a cartridge/)
})

test("unpack keeps any text, and writes over nothing", async () => {
    const cwd = scratch()
    const files = { "pxt.json": '{"name": "Mine", "files": ["a/b.ts"]}', "a/b.ts": "// é 迷路 👻\r\n" }
    writeFileSync(join(cwd, "mine.mkcd"), pack(files))
    assert.equal((await pac(["unpack", "mine.mkcd"], { cwd })).status, 0)
    assert.deepEqual(readProject(join(cwd, "mine")), files)
    writeFileSync(join(cwd, "mine/a/b.ts"), "changed")
    assertRefused(await pac(["unpack", "mine.mkcd"], { cwd }), /mine is in use/)
    assert.equal(readFileSync(join(cwd, "mine/a/b.ts"), "utf8"), "changed")
})

test("unpack explains a file that holds no project, and writes nothing", async () => {
    const cwd = scratch()
    const whole = await packOnce(project)
    const files = {
        "plain.png": toPng(BLANK),
        "empty.mkcd": "",
        "cut.mkcd": whole.subarray(0, 2000),
        "stray.mkcd": pack({ "pxt.json": '{"files": []}', "../stray.ts": "" })
    }
    for (const [name, data] of Object.entries(files)) {
        writeFileSync(join(cwd, name), data)
        assertRefused(
            await pac(["unpack", name], { cwd }),
            /: no MakeCode project is in it|not a name within a project/
        )
    }
    assertRefused(await pac(["unpack", "absent.png"], { cwd }), /absent\.png: no such file/)
    assertRefused(await pac(["unpack"], { cwd }), /name the file/, 2)
    assert.deepEqual(readdirSync(cwd).sort(), Object.keys(files).sort())
})

test("the editor's server confines its pages to itself, and offers the files as they are now", async t => {
    let current = project
    const server = await serveEditor(0, () => current)
    t.after(server.close)
    for (const path of ["", "worker.js", "sim/simulator.html"]) {
        const { status, headers } = await fetch(server.address + path)
        assert.equal(status, 200)
        assert.match(headers.get("content-security-policy"), /^default-src 'self' data: blob: '/)
    }
    const offered = async () => (await fetch(`${server.address}project.json`)).json()
    const before = await offered()
    assert.equal((await offered()).fingerprint, before.fingerprint)
    current = { ...project, "main.ts": "pac.showTitle()" }
    assert.notEqual((await offered()).fingerprint, before.fingerprint)
    assert.equal(JSON.parse((await offered()).source)["main.ts"], "pac.showTitle()")
})

test("editor refuses a wrong port", async () => {
    assertRefused(await pac(["editor", "--port", "many"]), /--port takes a whole number/, 2)
})

test("editor says what to do in a package that lacks the editor's files", async () => {
    const copy = copyOfProject()
    for (const name of ["tools", "package.json"]) cpSync(join(packageDir, name), join(copy, name), { recursive: true })

    for (const name of Object.keys(JSON.parse(readFileSync(join(copy, "package.json"), "utf8")).dependencies)) {
        mkdirSync(dirname(join(copy, "node_modules", name)), { recursive: true })
        symlinkSync(join(packageDir, "node_modules", name), join(copy, "node_modules", name), "junction")
    }
    const script = 'import("./tools/cli.ts").then(cli => cli.main(["editor", "--port", "0", "--no-open"]))'
    const { stderr } = await promisify(execFile)(process.execPath, ["--import", "tsx", "-e", script], { cwd: copy })
    assert.match(stderr, /in a clone of Pocket Pac.*build --project/)
})
