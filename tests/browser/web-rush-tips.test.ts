// Rush's tips in the web player, in Chromium.
import assert from "node:assert/strict"
import { test } from "node:test"
import { needsChromium, until } from "../support/browser.ts"
import { choose, openSite, sees, shows } from "../support/web-player.ts"

const TIP = "EAT THE TRAIL"

/** On this course a trail begins straight ahead of Pac, and turns up. */
async function playCourse(page) {
    await sees(page, "Options")
    await choose(page, "Rush", "Dial course")
    await sees(page, "Course number")
    await page.keyboard.type("48\n")
    await choose(page, "Play")
    await sees(page, "READY!")
}

function playBegins(page) {
    return until("play to begin", async () => !(await shows(page, "READY!")))
}

test("the first game of Rush teaches the trail, and after a reload the next does not", needsChromium, async t => {
    const page = await openSite(t)
    await playCourse(page)
    await sees(page, TIP)
    await playBegins(page)
    await until("the tip to be saved", async () => {
        for (const key of ["ArrowLeft", "ArrowUp"]) await page.keyboard.press(key, { delay: 1500 })
        return page.evaluate(() => Object.values(localStorage).some(value => /"S\/Rush tips":"AQ[E-H]/.test(value)))
    })
    await page.reload()
    await playCourse(page)
    await playBegins(page)
    assert.ok(!(await shows(page, TIP)))
})
