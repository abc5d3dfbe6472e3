// Every command acts on the MakeCode project that it is run in, however that got the Pac blocks.
// The real editor saved fixtures/pupil/: New Project, the extension by address, a tilemap maze and "start Pac game".
import assert from "node:assert/strict"
import { execFileSync } from "node:child_process"
import { existsSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { writeWhole } from "../../tools/files.ts"
import { findHost } from "../../tools/host/project.ts"
import { NO_TESTS, readListedFiles } from "../../tools/makecode/config.ts"
import { extensionsOf, ownFiles, withExtensionsAsFiles } from "../../tools/makecode/extensions.ts"
import { configOf, readProject, withConfig, withFiles } from "../../tools/makecode/project.ts"
import { commandIn, packageDir, projectDir } from "../../tools/paths.ts"
import { archiveOf } from "../../tools/project-files/archive.ts"
import { libraryOf } from "../../tools/project-files/library.ts"
import { repositoryOf } from "../../tools/project-files/repository.ts"
import { starterOf } from "../../tools/project-files/starter.ts"
import { unpack } from "../../tools/project-files/unpack.ts"
import { savesOf } from "../../tools/simulator/saves.ts"
import { Simulator } from "../../tools/simulator/simulator.ts"
import { launchSettings, parseAnswer } from "../../tools/web/protocol.ts"
import { compileGame } from "../../tools/web/site.ts"
import { assertRefused, folderWith, pac, scratch } from "../support/cli.ts"
import { fixturePath } from "../support/fixtures.ts"

const ours = readProject(packageDir)
const byAddress = readListedFiles(fixturePath("pupil"))
const needing = dependencies => withConfig(byAddress, { dependencies: { device: "*", ...dependencies } })

/** As Extensions, then Import File, leaves it. */
function withFile(text) {
    return withFiles(needing({ "pocket-pac": "pkg:pocket-pac.json" }), { "pocket-pac.json": text })
}

/** The library file of an earlier release, which stated no number. */
function libraryOfRelease(release) {
    const whole = unpack(fixturePath(`${release}/pocket-pac.mkcd`))
    const files = configOf(whole).files.filter(name => name !== "main.ts")
    return withConfig(whole, { name: "pocket-pac", files, ...NO_TESTS })
}

const ROUTES = {
    "this release's file": () => withFile(JSON.stringify(libraryOf(ours))),
    "release 1's file": () => withFile(JSON.stringify(libraryOfRelease("release-1"))),
    "release 2's file": () => withFile(JSON.stringify(libraryOfRelease("release-2"))),
    "a renamed copy with another number": () => {
        const library = withConfig({ ...libraryOf(ours), "api/host/run.ts": "" }, { name: "maze", pocketPacHost: 999 })
        return withFiles(needing({ maze: "pkg:maze.json" }), { "maze.json": JSON.stringify(library) })
    }
}

for (const [route, project] of Object.entries(ROUTES)) {
    test(`run plays the pupil's maze, with the blocks from ${route}`, async () => {
        const { status, stdout, stderr } = await pac(["run", "--seconds", "1", "--json"], {
            cwd: folderWith(project())
        })
        assert.equal(status, 0, stderr)
        const { dotsLeft, score } = JSON.parse(stdout)
        assert.equal(dotsLeft + score, 9, "the tilemap has nine dots")
        if (route === "this release's file") assert.equal(stderr, "")
        else assert.match(stderr, /^Using the Pac blocks in .* is of another version[^\n]*\n$/)
    })
}

test("the page has an earlier library as it is, and today's in its place once it is given something to start", async t => {
    const told = t.mock.method(console, "error", () => undefined)
    const project = readProject(folderWith(ROUTES["release 2's file"]()))
    assert.equal((await compileGame(project)).hasAddOns, false)
    const { code, launch } = await compileGame(project, { mode: "Classic" })
    assert.match(told.mock.calls.at(-1).arguments[0], /^Using the Pac blocks in/)
    const { log } = await Simulator.start(code, { saves: savesOf(launchSettings(launch), "Mine") })
    assert.deepEqual(log.map(parseAnswer), [{ started: "Classic" }])
})

test("run plays and records a pupil's Survival game, replays it, and refuses a game on Survival's own arena", async () => {
    const cwd = folderWith({ ...byAddress, "main.ts": byAddress["main.ts"].replace("Rules.Classic", "Rules.Survival") })
    for (const mode of [[], ["--mode", "survival"]]) {
        const { stdout, stderr } = await pac(["run", ...mode, "--seconds", "2", "--record", "game.json"], { cwd })
        assert.match(stdout, /^playing after 2 s: .* stage 1$/m, stderr)
        const { mode: played, rules } = JSON.parse(readFileSync(join(cwd, "game.json"), "utf8"))
        assert.deepEqual([played, rules], ["survival", 2])
    }
    const replay = recording => pac(["run", "--replay", recording, "--seconds", "1"], { cwd })
    assert.match((await replay("game.json")).stdout, /^playing after 1 s: .* stage 1$/m)
    const other = await replay(fixturePath("release-1/recordings/survival.json"))
    assert.match(other.stderr, /it was played in a remix, or with other mazes or rules/)
})

test("build --web makes a site of the pupil's game, from a folder within the project too", async () => {
    const folder = folderWith({ ...ROUTES["this release's file"](), "notes/ideas.txt": "" })
    const { status, stderr } = await pac(["build", "--web", "-o", "site"], { cwd: join(folder, "notes") })
    assert.equal(status, 0, stderr)
    const game = readFileSync(join(folder, "notes/site/game.js"), "utf8")
    assert.ok(game.includes('"name":"Mine"') && game.includes("addTilemapMaze"))
})

test("size counts the blocks from the address, and says whose copy it took", async () => {
    const { stdout, stderr } = await pac(["size", "--chip", "stm32f401", "--json"], { cwd: fixturePath("pupil") })
    assert.match(stderr, /^Using the Pac blocks in .*"Pocket Pac" \(github:/)
    const { parts } = JSON.parse(stdout)
    assert.ok(parts["engine.ts"] > 1000 && parts["games/classic"] > 500 && parts["tilemap.g.ts"] > 0, stdout + stderr)
})

test("a copy of an extension in pxt_modules, or in a folder that pxt.json names, is the one that is used", () => {
    const changed = { ...ours, "sounds.ts": "// Changed" }
    const within = folder =>
        Object.fromEntries(Object.entries(changed).map(([name, text]) => [`${folder}/${name}`, text]))
    for (const files of [
        { ...byAddress, ...within("pxt_modules/Pocket Pac") },
        { ...needing({ pac: "file:lib" }), ...within("lib") }
    ]) {
        const library = findHost(readProject(folderWith(files)))
        assert.deepEqual([library["sounds.ts"], library["main.ts"]], ["// Changed", undefined])
    }
})

test("an extension that an editor could not fetch goes to it as a file", t => {
    t.mock.method(console, "error", () => undefined)
    const project = readProject(fixturePath("pupil"))
    const online = JSON.parse(archiveOf(project).source)
    assert.deepEqual(Object.keys(online), Object.keys(byAddress))
    assert.equal(online["pxt.json"], byAddress["pxt.json"])
    const offline = ownFiles(withExtensionsAsFiles(project, false))
    assert.equal(configOf(offline).dependencies["Pocket Pac"], "pkg:Pocket Pac.json")
    assert.deepEqual(findHost(readProject(folderWith(offline))), findHost(project))
})

test("a folder that testDependencies names goes to the editor as a file too", () => {
    const folder = Object.entries(extensionsOf(ours).get("boards")).map(([name, text]) => [`boards/${name}`, text])
    const files = withConfig(
        { ...ours, ...Object.fromEntries(folder) },
        { testDependencies: { ...configOf(ours).testDependencies, boards: "file:boards" } }
    )
    const sent = JSON.parse(archiveOf(readProject(folderWith(files))).source)
    assert.deepEqual(configOf(sent), configOf(ours))
})

test("the boards folder by address is ours, if the Pac blocks come from the same repository", t => {
    const told = t.mock.method(console, "error", () => undefined)
    const from = repository =>
        folderWith(needing({ "Pocket Pac": "github:example/fork#v1", boards: `github:${repository}/boards#v1` }))
    assert.deepEqual(extensionsOf(readProject(from("example/Fork"))).get("boards"), extensionsOf(ours).get("boards"))
    assert.match(told.mock.calls.at(-1).arguments[0], /^Using the package in .*boards for the extension "boards"/)
    assert.throws(() => readProject(from("example/chess")), /"boards" .* is not fetched/)
})

test("the starter and the library that a pupil's project gives hold none of the pupil's files", () => {
    for (const files of [ROUTES["this release's file"](), needing({})]) {
        const project = readProject(folderWith(files))
        for (const make of [starterOf, libraryOf]) {
            const made = make(project)
            assert.deepEqual([made["engine.ts"], made["tilemap.g.ts"]], [ours["engine.ts"], make(ours)["tilemap.g.ts"]])
        }
    }
})

test("a pupil's project that is packed with the library in it keeps its source out of Download", () => {
    const packed = files => configOf(JSON.parse(archiveOf(readProject(folderWith(files))).source))
    for (const project of Object.values(ROUTES)) assert.equal(packed(project()).binaryonly, true)
    assert.equal(packed(needing({})).binaryonly, undefined, "a small project's Download can still be imported")
})

test("a project that cannot be played says why, and no other game stands in for it", async () => {
    for (const [files, cause] of [
        [needing({ bars: "github:example/bars#v1.0.0" }), /"bars" \(github:example\/bars#v1.0.0\) .*pxt_modules.bars/],
        [withFile('{"pxt.json": "{'), /pocket-pac\.json holds no whole extension/],
        [{ "main.blocks": "", "main.ts": "" }, /has a main\.blocks but no pxt\.json/]
    ]) {
        const cwd = folderWith(files)
        assertRefused(await pac(["build", "--web"], { cwd }), cause)
        assert.ok(!existsSync(join(cwd, "built")))
    }
    for (const [dependencies, cause] of [
        [{ "../pac": "*" }, /is no extension's name/],
        [{ pac: 1 }, /"dependencies" must give each extension's version/],
        [{ pac: "pkg:absent.json" }, /absent\.json is not among its "files"/],
        [{ pac: "file:absent" }, /absent.pxt\.json: no such file/]
    ]) {
        assert.throws(() => readProject(folderWith(needing(dependencies))), cause)
    }
    assert.equal(projectDir(scratch()), packageDir)
})

test("advice names a command that works where it is typed", () => {
    const clone = folderWith({ "package.json": "{}", "mine/pxt.json": "{}" })
    assert.equal(commandIn(clone, clone), "node pac")
    assert.equal(commandIn(join(clone, "mine"), clone), `node "${join(clone, "bin", "pocket-pac.js")}"`)
    assert.equal(commandIn(clone, join(clone, "node_modules", "pocket-pac")), "pocket-pac")
})

test("the repository's address is its remote on GitHub, or none", () => {
    const clone = scratch()
    const git = (...args) => execFileSync("git", args, { cwd: clone, stdio: "ignore" })
    git("init")
    assert.equal(repositoryOf(clone), undefined)
    for (const [remote, repository] of [
        ["https://github.com/example/pocket-pac", "example/pocket-pac"],
        ["git@github.com:example/my.pac.git", "example/my.pac"],
        ["https://example.org/github.com/example/pac", undefined],
        ["ssh://git@github.com/example/pac.git/", "example/pac"]
    ]) {
        git("config", "remote.origin.url", remote)
        assert.equal(repositoryOf(clone), repository)
    }
    writeWhole(join(clone, "mine/pxt.json"), "{}")
    assert.equal(repositoryOf(join(clone, "mine")), undefined)
})
