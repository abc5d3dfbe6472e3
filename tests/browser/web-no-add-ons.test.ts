// The page of a project that has no pocket.host of today's number, in Chromium.
import assert from "node:assert/strict"
import { join } from "node:path"
import { test } from "node:test"
import { unpack, unpackInto } from "../../tools/project-files/unpack.ts"
import { needsChromium, until } from "../support/browser.ts"
import { scratch } from "../support/cli.ts"
import { fixture, fixturePath } from "../support/fixtures.ts"
import {
    buildSite,
    choose,
    click,
    CORRIDOR,
    frameOf,
    openFile,
    openPlayer,
    sees,
    serveSite,
    started,
    startPlay
} from "../support/web-player.ts"

const [SAMPLE] = JSON.parse(fixture("links-1.json"))

test("play runs a project with no Pac blocks, and offers only what works", needsChromium, async t => {
    const cwd = join(scratch(), "duck")
    unpackInto(fixturePath("no-pac-blocks.mkcd"), cwd)
    const page = await openPlayer(t, (await startPlay(t, [], { cwd })).address, {
        viewport: { width: 1100, height: 650 }
    })
    await started(page)
    const duck = async () => (await frameOf(page)).pixels.findIndex(colour => colour !== 0)
    const before = await until("the duck", async () => Math.max(0, await duck()))
    await page.keyboard.down("ArrowDown")
    await until("the duck to walk", async () => (await duck()) > before)
    await page.keyboard.up("ArrowDown")

    assert.deepEqual(await page.locator("button:visible").allInnerTexts(), ["Handheld", "Sound", "Restart", "More"])
    assert.doesNotMatch(await page.locator("#keys").innerText(), /Pause|maze|Versus/)
    await openFile(page, "corridor.lay", CORRIDOR)
    await page.getByText("opens no maze files or links").waitFor()
    await click(page, "Restart")
    await click(page, "End it")
    await until("the duck to be back", async () => (await duck()) === before)
})

test("a release's project says that it opens no link, and plays its own games", needsChromium, async t => {
    const site = await buildSite(unpack(fixturePath("release-2/pocket-pac.mkcd")))
    const page = await openPlayer(t, (await serveSite(t, site)) + SAMPLE.fragment)
    await page.getByText("opens no maze files or links").waitFor()
    await sees(page, "Options")
    await choose(page, "Classic", "Play")
    await sees(page, "LIVES")
})
