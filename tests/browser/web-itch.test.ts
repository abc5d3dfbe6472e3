// The site on a mock of itch.io, in Chromium. There a game is in a frame, whose path changes with each upload.
import assert from "node:assert/strict"
import { basename, join } from "node:path"
import { test } from "node:test"
import { needsChromium } from "../support/browser.ts"
import { fixture } from "../support/fixtures.ts"
import { choose, CORRIDOR, openFile, openPlayer, PROBE, sees, share, siteOf } from "../support/web-player.ts"

const UPLOADS = "https://html-classic.itch.zone/html/"

/** The browser asks no host: the test answers every request. */
async function openItch(t, site) {
    const page = await openPlayer(t, "about:blank")
    let framed
    await page.route(`${UPLOADS}**`, route =>
        route.fulfill({ path: join(site, basename(new URL(route.request().url()).pathname)) })
    )
    await page.route("https://*.itch.io/**", route =>
        route.fulfill({ contentType: "text/html", body: `<iframe src="${framed}" width=660 height=460></iframe>` })
    )
    const visit = async (author, upload) => {
        framed = `${UPLOADS}${upload}/index.html?v=1782203181`
        await page.goto(`https://${author}.itch.io/my-game`)
        return page.frames()[1]
    }
    return { page, visit }
}

test("saves outlast each new upload, apart from those of another author's game", needsChromium, async t => {
    const { visit } = await openItch(t, await siteOf(PROBE))
    await sees(await visit("ada", "100"), "Start 1.")
    await sees(await visit("ada", "250"), "Start 2.")
    await sees(await visit("ben", "300"), "Start 1.")
    await sees(await visit("ada", "250-7001/web"), "Start 3.")
})

test("saves and drawings that are stored under an upload's path open in a later one", needsChromium, async t => {
    const { visit } = await openItch(t, await siteOf())
    const maze = { name: "OLD", width: 2, height: 1, level: 1, fourGhosts: false, tiles: "0101" }
    const stored = {
        "pocket-pac /html/99/ Pocket Pac": "{}",
        "pocket-pac /html/100/ Pocket Pac": fixture("release-1/saves.json"),
        "pocket-pac /html/100/ Pocket Pac\ndrawing 1": JSON.stringify({ version: 1, maze, slot: 0 }),
        "pocket-pac /html/101/ Not Pocket Pac": "{}"
    }
    const earlier = await visit("ada", "100")
    await sees(earlier, "Options")
    await earlier.goto(`${UPLOADS}100/licences.txt`)
    await earlier.evaluate(stored => (localStorage.clear(), Object.assign(localStorage, stored)), stored)
    const game = await visit("ada", "250")
    await sees(game, "Options")
    await game.getByRole("button", { name: "My mazes" }).click()
    await game.getByRole("button", { name: "OLD 2 x 1" }).waitFor()
    await game.getByRole("button", { name: "Close" }).click()
    // On the logo, where a click gives the frame the keyboard and chooses nothing.
    await game.locator("#screen").click({ position: { x: 20, y: 20 } })
    await choose(Object.assign(game, { keyboard: game.page().keyboard }), "Classic", "Scores")
    await sees(game, "ADA")
})

test("Share copies from the frame, and its link opens alone or pasted into a later upload", needsChromium, async t => {
    const { page, visit } = await openItch(t, await siteOf())
    const first = await visit("ada", "100")
    await sees(first, "Options")
    await openFile(first, "corridor.lay", CORRIDOR)
    const link = await share(first)
    await first.getByRole("button", { name: "Copied" }).waitFor()
    assert.ok(link.startsWith(`${UPLOADS}100/index.html#maze=`), link)

    const later = await visit("ada", "250")
    await sees(later, "Options")
    await later.locator("#screen").click()
    await page.keyboard.press("ControlOrMeta+v")
    await later.getByRole("heading", { name: "corridor" }).waitFor()
    await page.goto(link)
    await page.getByRole("heading", { name: "corridor" }).waitFor()
})
