// A tournament of projects that the real editor saved, and its report in a browser.
import assert from "node:assert/strict"
import { renameSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { pathToFileURL } from "node:url"
import { readListedFiles } from "../../tools/makecode/config.ts"
import { packageDir } from "../../tools/paths.ts"
import { expectAccessible } from "../support/accessibility.ts"
import { needsChromium } from "../support/browser.ts"
import { folderWith, pac } from "../support/cli.ts"
import { Editor } from "../support/editor.ts"
import { mockGitHub } from "../support/mock-github.ts"
import { CHEAT, ENDLESS_LOOP, RING, ROBOT } from "../support/robots.ts"
import { click, openPlayer, sees } from "../support/web-player.ts"

const REPOSITORY = "example/our-fork"
/** It would be markup, if it were not kept as text. Windows allows no angle bracket in a file's name. */
const ODD_NAME = process.platform === "win32" ? "Zoë &amp; Co" : `Zoë &amp; <img src=x> "Co"`

test("an honest robot, a cheat and an endless loop, from Save to watching the best game", needsChromium, async t => {
    const cwd = folderWith({ "ring.lay": RING })
    const prepare = page => mockGitHub(page, REPOSITORY, readListedFiles(packageDir))
    const editor = await Editor.home(t, { bypassCSP: true, prepare })
    await editor.newProject("Robot")
    await editor.addExtension(`https://github.com/${REPOSITORY}`, "our-fork")
    await editor.game.workUnasked(false)
    await editor.blocks.dragToStart("pac_start_game")
    await editor.code.toJavaScript()
    for (const [name, code] of Object.entries({ honest: ROBOT, cheat: ROBOT + CHEAT, loop: ENDLESS_LOOP })) {
        await editor.code.paste(code)
        await editor.save(join(cwd, `arcade-${name}.png`))
    }
    await editor.page.close()
    renameSync(join(cwd, "arcade-honest.png"), join(cwd, `${ODD_NAME}.png`))

    const { stdout, stderr } = await pac(["tournament", ".", "--mazes", "ring.lay", "--seeds", "2"], { cwd })
    assert.match(stdout, /arcade-loop\.png \(failed\) +0\.0 +0 +0\n.*own bot.*\n\nWrote tournament\.html\n$/, stderr)

    const page = await openPlayer(t, pathToFileURL(join(cwd, "tournament.html")).href)
    const cellsOf = name => page.getByRole("row", { name }).getByRole("cell").allTextContents()
    const [honest, cheat] = [await cellsOf(ODD_NAME), await cellsOf("cheat")]
    assert.deepEqual([honest[0], honest[2], cheat], ["1", "2 of 2", honest])
    await page.getByText("Tried, with no effect: changeScoreBy, freeze, moveTo").waitFor()
    await page.getByText("Failed: ring.lay, seed 1: it loops for ever").waitFor()
    assert.equal(await page.locator("img").count(), 0)
    assert.equal(await page.locator("h1").evaluate(heading => getComputedStyle(heading).color), "rgb(255, 246, 9)")
    await expectAccessible(page)

    const best = Math.max(
        ...(await page.getByRole("row", { name: ODD_NAME }).locator("td small").textContent()).split(", ")
    )
    for (const name of ["Pocket Pac's own bot", ODD_NAME]) {
        await page.keyboard.press("Escape")
        await click(page, `Watch ${name}`)
        await sees(page, "REPLAY")
    }
    await page.getByRole("heading", { name: `${ODD_NAME}: ${best} points on ring.lay` }).waitFor()
    await click(page, "Pause")
    await sees(page, "PAUSED")
    await expectAccessible(page)
})
