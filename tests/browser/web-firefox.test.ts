// The static site in Firefox.
import assert from "node:assert/strict"
import { test } from "node:test"
import { needsFirefox, openInFirefox } from "../support/firefox.ts"
import { fixture } from "../support/fixtures.ts"
import { choose, press, sees, serveSite, siteOf } from "../support/web-player.ts"

test("a link's game is played to its end, and what was saved outlasts a reload", needsFirefox, async t => {
    const { fragment } = JSON.parse(fixture("links-1.json")).find(({ link }) => link.maze?.name === "Trap")
    const page = await openInFirefox(t, (await serveSite(t, await siteOf())) + fragment)
    await page.evaluate(() => {
        window.errors = []
        addEventListener("error", ({ message }) => window.errors.push(message))
        addEventListener("unhandledrejection", ({ reason }) => window.errors.push(String(reason)))
    })
    await sees(page, "LIVES")
    await press(page, "Escape")
    await choose(page, "View", "Resume")
    await page.keyboard.down("ArrowRight")
    await sees(page, "Game over")
    await page.keyboard.up("ArrowRight")
    await sees(page, "20")
    assert.deepEqual(await page.evaluate(() => window.errors), [])

    await page.reload()
    await sees(page, "LIVES")
    await press(page, "p")
    await sees(page, "<Close>")
})
