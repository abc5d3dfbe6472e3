// The static site, and maze files in and out of its page, in Chromium.
import assert from "node:assert/strict"
import { execFileSync } from "node:child_process"
import { readdirSync, readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { pathToFileURL } from "node:url"
import { unpack } from "../../tools/project-files/unpack.ts"
import { needsChromium } from "../support/browser.ts"
import { copyOfProject, pac, scratch } from "../support/cli.ts"
import {
    click,
    CORRIDOR,
    drop,
    eatCorridor,
    openPlayer,
    openSite,
    PROBE,
    readScore,
    sees,
    serveSite,
    siteOf,
    started
} from "../support/web-player.ts"

const PACPAC = ["1111111", "1755551", "1111151", "1801111", "1111111"].map(row => [...row].join(" ")).join("\n")

const folder = scratch()

function fileOf(name, content) {
    writeFileSync(join(folder, name), content)
    return join(folder, name)
}

test("build --web writes a site that plays from a sub-path, and asks nobody else", needsChromium, async t => {
    const out = join(folder, "my site")
    await siteOf()
    const { status, stdout } = await pac(["build", "--web", "-o", out])
    assert.equal(status, 0)
    assert.ok(stdout.includes(out))
    assert.match(readFileSync(join(out, "licences.txt"), "utf8"), /pxt-core[^]*Microsoft[^]*pxt-arcade[^]*Microsoft/)

    const address = await serveSite(t, out)
    const requests = []
    const complaints = []
    const prepare = page => {
        page.on("request", request => requests.push(request.url()))
        page.on("console", message => message.type() === "error" && complaints.push(message.text()))
    }
    const page = await openPlayer(t, address, { prepare })
    await sees(page, "Options")
    await drop(page, fileOf("utf-16.txt", Buffer.from("\uFEFF" + CORRIDOR.replaceAll("\n", "\r\n"), "utf16le")))
    await page.getByRole("heading", { name: "utf-16.txt" }).waitFor()
    await eatCorridor(page)
    assert.deepEqual(complaints, [])
    const own = ["", ...readdirSync(out)].map(name => address + name)
    assert.deepEqual(
        requests.filter(url => !own.includes(url) && !url.startsWith("blob:")),
        []
    )
})

test("Remix offers the project's file, and beside it the site's repository", needsChromium, async t => {
    const cwd = copyOfProject({ "main.ts": PROBE })
    const openBuilt = async () => {
        await siteOf(PROBE)
        const out = scratch()
        assert.equal((await pac(["build", "--web", "-o", out], { cwd })).status, 0)
        const page = await openPlayer(t, await serveSite(t, out))
        return { page, link: page.getByRole("link", { name: "Remix" }) }
    }
    const { page, link } = await openBuilt()
    await link.click()
    const [file] = await Promise.all([
        page.waitForEvent("download"),
        page.getByRole("link", { name: "Download" }).click()
    ])
    await file.saveAs(join(folder, file.suggestedFilename()))
    assert.equal(unpack(join(folder, "project.mkcd"))["main.ts"], PROBE)
    await page.close()

    execFileSync("git", ["init", "-q"], { cwd })
    execFileSync("git", ["remote", "add", "origin", "https://github.com/example/my-game"], { cwd })
    const published = await openBuilt()
    await published.link.click()
    assert.equal(await published.page.getByRole("link", { name: "Download" }).getAttribute("href"), "project.mkcd")
    const address = await published.page.getByRole("link", { name: "open it from GitHub" }).getAttribute("href")
    assert.equal(address, "https://arcade.makecode.com/#pub:github:example/my-game")
})

test("build --web refuses a second target, and a path that is a file", async () => {
    assert.equal((await pac(["build", "--web", "--board", "meowbit"])).status, 2)
    const file = fileOf("taken", "mine")
    const { status, stderr } = await pac(["build", "--web", "-o", file])
    assert.deepEqual([status, stderr], [1, `pocket-pac: ${file} is a file, and a site needs a folder\n`])
    assert.equal(readFileSync(file, "utf8"), "mine")
})

test("a chosen UTF-16 file's format picks its rules, and the page offers the other", needsChromium, async t => {
    const page = await openSite(t)
    await sees(page, "Options")
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), click(page, "Open file")])
    await chooser.setFiles(fileOf("small.txt", Buffer.from(`# Café\n${PACPAC}`, "utf16le")))
    await page.getByRole("button", { name: "Arcade", pressed: true }).waitFor()
    await started(page)
    await page.keyboard.press("Enter")
    await sees(page, "Arcade, score")
    await page.getByRole("button", { name: "Classic" }).click()
    await page.getByRole("button", { name: "Classic", pressed: true }).waitFor()
    await readScore(page, "Classic")
})

test("a faulty file is explained as text, and the running game goes on", needsChromium, async t => {
    const page = await openSite(t, { main: PROBE })
    await sees(page, "Start 1.")
    const notice = page.locator("#fault-notice")
    const buffer = Buffer.from(CORRIDOR.replace("G   ", "G"))
    await page.setInputFiles("#chooser", { name: "<img src=x>.lay", mimeType: "text/plain", buffer })
    assert.equal(await notice.locator("h2").innerText(), "<img src=x>.lay cannot be opened")
    const faults = await notice.locator("li").allInnerTexts()
    assert.deepEqual(faults, ["Line 4, column 8: This row is too short: its width is 7, not 10"])
    for (const [files, words] of [
        [[fileOf("empty.dat", "")], "The file is empty"],
        [[fileOf("huge.dat", "1 ".repeat(40000))], "larger than 64 KB"],
        [[fileOf("photo.dat", Buffer.from("\x89PNG\r\n", "latin1"))], "The PNG file is damaged"],
        [[folder], "That is a folder"],
        [[fileOf("a.lay", CORRIDOR), fileOf("b.lay", CORRIDOR)], "one file at a time"]
    ]) {
        await drop(page, ...files)
        await notice.getByText(words).waitFor()
    }
    await sees(page, "Start 1.")
})

test("a site keeps its saves, explains a game that fails, and restarts it", needsChromium, async t => {
    const page = await openSite(t, { main: PROBE })
    await sees(page, "Start 1.")
    await page.reload()
    await sees(page, "Start 2.")
    await page.keyboard.down("i")
    await page.keyboard.press("l")
    await page.getByRole("heading", { name: "The game stopped" }).waitFor()
    await page.keyboard.up("i")
    await page.locator("#restart").click()
    await sees(page, "Start 3.")
    assert.ok(await page.locator("#problems").isHidden())
})

test("a site plays from a folder with no server, and where nothing may be stored", needsChromium, async t => {
    const address = pathToFileURL(join(await siteOf(PROBE), "index.html")).href
    const noStorage = 'Object.defineProperty(window, "localStorage", { get() { throw new Error("denied") } })'
    const page = await openPlayer(t, address, { prepare: page => page.addInitScript(noStorage) })
    await sees(page, "Start 1.")
    await page.getByText("Saves end with this page").waitFor()
    await page.locator("#restart").click()
    await sees(page, "Start 2.")
})
