// The installed site with no network, a new release of it, and backups, in Chromium.
import assert from "node:assert/strict"
import { readFileSync } from "node:fs"
import { test } from "node:test"
import { readProject } from "../../tools/makecode/project.ts"
import { packageDir } from "../../tools/paths.ts"
import { refuse, send, serveLoopback } from "../../tools/web/loopback.ts"
import { compileGame, siteFiles } from "../../tools/web/site.ts"
import { needsChromium } from "../support/browser.ts"
import { fixturePath } from "../support/fixtures.ts"
import { choose, click, openPlayer, openSite, sees, siteOf } from "../support/web-player.ts"

test("the site plays with no network, and a new release keeps the saves", needsChromium, async t => {
    await siteOf()
    const game = await compileGame(readProject(packageDir))
    let files = await siteFiles(game)
    let isOnline = true
    const server = await serveLoopback(0, (path, _, response) => {
        const name = path.replace("/game/", "") || "index.html"
        if (!isOnline) response.destroy()
        else if (name in files) send(response, name, files[name])
        else refuse(response, 404, "No such file.")
    })
    t.after(server.close)
    const page = await openPlayer(t, `${server.address}game/`, { serviceWorkers: "allow" })
    await page.locator("#offline:not([hidden])").waitFor({ state: "attached" })

    isOnline = false
    await page.reload()
    await sees(page, "Options")
    await choose(page, "Options", "Speed")
    await sees(page, "<Slow>")
    await page.keyboard.press("Escape")
    await choose(page, "Classic", "Play")
    await sees(page, "LIVES")

    files = await siteFiles({ ...game, code: game.code.replaceAll('"Options"', '"Choices"') })
    isOnline = true
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")))
    await Promise.all([page.waitForEvent("load"), click(page, "Update")])
    await sees(page, "Choices")
    await choose(page, "Choices")
    await sees(page, "<Slow>")
    assert.equal((await page.evaluate(() => caches.keys())).length, 1)

    // The play command takes over the address, and the old site must not go on hiding its game.
    files = await siteFiles()
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")))
    await page.getByText("The play command has stopped").waitFor()
    assert.deepEqual(await page.evaluate(() => caches.keys()), [])
})

test("a backup is restored, a wrong file is explained, and Save everything holds it all", needsChromium, async t => {
    const page = await openSite(t)
    await sees(page, "Options")
    await click(page, "More")
    await page.setInputFiles("#backup-chooser", fixturePath("links-1.json"))
    await page.getByText("This file is not a backup").waitFor()
    await page.setInputFiles("#backup-chooser", fixturePath("backup-1.json"))
    await page.getByText("The backup is restored").waitFor()
    await page.locator("#status").waitFor({ state: "hidden" })
    await choose(page, "Classic", "Scores")
    await sees(page, "1 ADA")

    await click(page, "More")
    const [file] = await Promise.all([page.waitForEvent("download"), click(page, "Save everything")])
    const { saves, extras } = JSON.parse(readFileSync(await file.path(), "utf8"))
    assert.deepEqual([atob(saves["X/unknown"]), extras], ["kept", { "course 7": "900" }])
})
