// Two releases of a clone with a made-up remote, as a teacher and one pupil's browser see them. A release takes seconds,
// so the tests share them.
import assert from "node:assert/strict"
import { existsSync, readFileSync, rmSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { readListedFiles } from "../../tools/makecode/config.ts"
import { configOf } from "../../tools/makecode/project.ts"
import { STARTER_FILE } from "../../tools/project-files/starter.ts"
import { unpack } from "../../tools/project-files/unpack.ts"
import { expectAccessible } from "../support/accessibility.ts"
import { needsChromium, PHONE, openPage } from "../support/browser.ts"
import { pac, scratch } from "../support/cli.ts"
import { TestClone } from "../support/clone.ts"
import { Editor, editorAddress } from "../support/editor.ts"
import { mockReleases } from "../support/mock-github.ts"
import { serveSite } from "../support/web-player.ts"

const REPOSITORY = "Example/our-pac"
const SITE = "https://example.github.io/our-pac/"
const LESSON = "docs/lessons/0-test.md"
const TITLE = "Fish & <i>chips</i>"
const SKILLMAP = "# Map\n\n## path\n\n### first\n\n* url: github:OWNER/NAME/docs/lessons/0-test\n"

const lessonWith = (code: string): string =>
    `# ${TITLE}\n\n## One\n\nType <b>"this"</b>.\n\n## Two\n\nPlay.\n\n\`\`\`template\n${code}\n\`\`\`\n`

const clone = new TestClone(`git@github.com:${REPOSITORY}.git`, {
    [LESSON]: lessonWith("pac.startGame(pac.Rules.Classic)"),
    "docs/skillmap.md": SKILLMAP
})
const releases = new Map()

/** Makes a release, and checks that its tag holds all that is on disk and names itself everywhere. */
async function expectRelease(repository: string, version: string, wanted?: string): Promise<void> {
    const tag = `v${version}`
    assert.ok((await clone.release(wanted)).includes(`\n    git push --atomic origin main ${tag}\n`))
    assert.deepEqual([clone.git("status", "--porcelain"), clone.git("describe")], ["", tag])
    const files = readListedFiles(clone.dir)
    const lock = JSON.parse(clone.read("package-lock.json"))
    for (const holder of [configOf(files), JSON.parse(clone.read("package.json")), lock, lock.packages[""]]) {
        assert.equal(holder.version, version)
    }
    for (const [name, text] of Object.entries(files).filter(([name]) => /^docs\/(lessons|help)\//.test(name))) {
        assert.deepEqual(text.match(/=github:.*/g), [`=github:${repository}#${tag}`], name)
    }
    assert.equal(files["docs/skillmap.md"], SKILLMAP.replace("OWNER/NAME", repository))
    const { dependencies } = configOf(unpack(join(clone.dir, STARTER_FILE)))
    assert.equal(dependencies["Pocket Pac"], `github:${repository}#${tag}`)
    releases.set(tag, files)
}

async function expectRefusal(cause: RegExp, version?: string): Promise<void> {
    const state = () => ["status --porcelain", "rev-parse HEAD", "tag"].map(call => clone.git(...call.split(" ")))
    const before = state()
    await assert.rejects(clone.release(version), cause)
    assert.deepEqual(state(), before)
}

test("a first release ties everything to its tag, and running it again changes nothing", async () => {
    await expectRelease(REPOSITORY, "1.0.1")
    assert.ok(clone.read("README.md").split("\n")[0].includes(`](${SITE})`))
    assert.ok("engine.ts" in unpack(join(clone.dir, "starter/my-pac-game-offline.mkcd")))
    for (const version of [undefined, "1.0.1"]) {
        assert.match(await clone.release(version), /Nothing has changed[^]*origin main v1\.0\.1/)
    }
    assert.deepEqual([clone.git("status", "--porcelain"), clone.git("describe")], ["", "v1.0.1"])
})

test("a release is refused where its tag would not be right, and leaves the clone as it was", async () => {
    await expectRefusal(/1\.0\.0 is not above 1\.0\.1/, "1.0.0")
    for (const name of ["levels.ts", "docs/lessons/draft.md"]) {
        clone.write({ [name]: "changed" })
        await expectRefusal(new RegExp(`commit or undo the changes to ${name} first`))
        clone.git("stash", "--include-untracked")
    }
    clone.git("switch", "--detach")
    await expectRefusal(/no branch is checked out/)
    clone.commit()
    clone.git("update-ref", "refs/remotes/origin/main", "HEAD")
    clone.git("switch", "main")
    await expectRefusal(/git pull/)
    clone.git("update-ref", "-d", "refs/remotes/origin/main")

    clone.git("remote", "set-url", "origin", "https://github.com/example/game")
    await expectRefusal(/Arcade has a package named "game"/)
    clone.git("remote", "set-url", "origin", "https://example.invalid/our-pac")
    await expectRefusal(/a version needs an address/, "2.0.0")
    clone.git("remote", "set-url", "origin", `https://github.com/${REPOSITORY}`)

    // This one fails after the version is written.
    clone.commit({ "_locales/de/strings.json": "{}" })
    await expectRefusal(/a translation has the name of its original/)
    clone.git("reset", "--hard", "v1.0.1")
})

test("the teachers' page has the release's links and files", needsChromium, async t => {
    const site = scratch()
    assert.equal((await pac(["build", "--web", "-o", site], { cwd: clone.dir })).status, 0)
    const player = await openPage(t, await serveSite(t, site), PHONE)
    const [page] = await Promise.all([
        player.page.waitForEvent("popup"),
        player.page.getByRole("link", { name: "Teachers" }).click()
    ])
    await player.page.close()
    await page.waitForLoadState()
    const target = (name: string) => page.getByRole("link", { name }).getAttribute("href")
    const editor = "https://arcade.makecode.com/"
    assert.equal(await target(`1. ${TITLE}`), `${editor}#tutorial:github:${REPOSITORY}/docs/lessons/0-test`)
    await page.getByText('Type <b>"this"</b>.').waitFor()
    assert.equal(await target("skillmap"), `${editor}--skillmap#github:${REPOSITORY}/docs/skillmap`)
    for (const path of await page.$$eval("[href], [src]", all => all.map(one => one.href ?? one.src))) {
        assert.ok(path.startsWith("https:") || existsSync(join(site, path.split("/").at(-1))), path)
    }
    assert.deepEqual(readFileSync(join(site, "my-pac-game.mkcd")), readFileSync(join(clone.dir, STARTER_FILE)))
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth))
    await expectAccessible(page)
    assert.deepEqual(player.blocked, [])
})

test("one browser, before and after a second release", needsChromium, async t => {
    // The online editor may reach MakeCode's service, which ours may not. Here mocks answer, and all else is still blocked.
    const editor = await Editor.home(t, { bypassCSP: true, prepare: page => mockReleases(page, REPOSITORY, releases) })
    const { page } = editor
    const expectBlocks = async (name: string, tag: string, isNew: boolean) => {
        const { dependencies } = JSON.parse(await editor.file("pxt.json"))
        assert.deepEqual(dependencies, { device: "*", [name]: `github:${REPOSITORY}#${tag}` })
        const source = await page.evaluate(name => E.pkg.mainPkg.resolveDep(name).readFile("api/game.ts"), name)
        assert.equal(source.includes("brandNew"), isNew)
    }
    const openLesson = async (block: string) => {
        await page.evaluate(hash => (location.hash = hash), `#tutorial:github:${REPOSITORY}/docs/lessons/0-test`)
        await editor.blocks.first(block).waitFor()
        await page.getByText("starting tutorial").waitFor({ state: "hidden" })
    }
    const openStarter = async () => {
        await editor.goHome()
        await editor.importFile(join(clone.dir, STARTER_FILE))
        await editor.blocks.first("pac_add_painted_maze").waitFor()
    }

    await t.test("the lesson and the small starter get the first release's blocks", async () => {
        await page.locator(".newprojectcard").waitFor()
        await openLesson("pac_start_game")
        await expectBlocks("our-pac", "v1.0.1", false)
        await openStarter()
        await expectBlocks("Pocket Pac", "v1.0.1", false)
        await editor.game.sees("Find the keys")
        await editor.expectNoProblems()
    })

    await t.test("the small starter's Share is small", async t => {
        let bytes
        await page.route("**/api/scripts", route => {
            bytes = route.request().postDataBuffer().length
            return route.fulfill({ json: { id: "_mock00000000" } })
        })
        await page.evaluate(() => E.getEditor().publishCurrentHeaderAsync(false))
        t.diagnostic(`Share sends ${bytes} bytes`)
        assert.ok(bytes < 50_000)
    })

    await t.test("a day after the second, both have its new block", async () => {
        await editor.goHome()
        const block = 'namespace pac {\n//% blockId=pac_new block="new"\nexport function brandNew(): void {}\n}\n'
        clone.commit({
            "api/game.ts": clone.read("api/game.ts") + block,
            [LESSON]: clone.read(LESSON).replace("pac.startGame", "pac.brandNew()\n$&")
        })
        await expectRelease(REPOSITORY, "1.0.2")
        await page.addInitScript(() => {
            const { now } = Date
            Date.now = () => now() + 86_400_000
        })
        await page.goto("about:blank")
        // With no # in its address, our editor would open the whole project beside the lesson.
        await page.goto(`${await editorAddress()}#`)
        await page.locator(".newprojectcard").waitFor()
        await openLesson("pac_new")
        await expectBlocks("our-pac", "v1.0.2", true)
        await openStarter()
        await expectBlocks("Pocket Pac", "v1.0.2", true)
    })

    assert.deepEqual(editor.triedElsewhere(), [], "GitHub itself is never asked")
})

test("a fork's release has none of the old address", async () => {
    clone.git("remote", "set-url", "origin", "https://github.com/fork/theirs.git")
    await expectRelease("fork/theirs", "2.0.0", "2.0.0")
    assert.throws(() => clone.git("grep", "--ignore-case", "our-pac"), { status: 1 })
})

test("with no address, a release renews the starter that holds the source, and makes no version", async () => {
    clone.git("remote", "remove", "origin")
    rmSync(join(clone.dir, "starter/my-pac-game-offline.mkcd"))
    assert.match(await clone.release(), /^Wrote starter.my-pac-game-offline.mkcd\n.*No version was made/)
    assert.deepEqual([clone.git("status", "--porcelain"), clone.git("describe")], ["", "v2.0.0"])
})
