// The game by mouse alone, by touch alone and by keyboard alone, in Chromium.
import assert from "node:assert/strict"
import { test } from "node:test"
import type { Page } from "playwright-core"
import { expectAccessible } from "../support/accessibility.ts"
import { needsChromium } from "../support/browser.ts"
import { openFile, openSite, pausedScore, press, sees, shows } from "../support/web-player.ts"

const TABLET = { viewport: { width: 820, height: 1100 }, isMobile: true, hasTouch: true }
/** Longer than a double click. */
const BETWEEN_CLICKS_MS = 360

/** Clicks or taps the first letter of each of these words in turn, once it is on the screen. */
async function pointAt(page: Page, isTouch: boolean, ...texts: string[]): Promise<void> {
    for (const words of texts) {
        const { x, y } = await sees(page, words)
        const box = await page.locator("#screen").boundingBox()
        const [left, top] = [box.x + ((x + 3) * box.width) / 160, box.y + ((y + 3) * box.height) / 120]
        await (isTouch ? page.touchscreen.tap(left, top) : page.mouse.click(left, top))
        await page.waitForTimeout(BETWEEN_CLICKS_MS)
    }
}

async function swipeRight(page: Page, isTouch: boolean): Promise<void> {
    const [x, y] = [200, 300]
    if (isTouch) {
        const devtools = await page.context().newCDPSession(page)
        await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] })
        await devtools.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x: x + 80, y }] })
        await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] })
        return
    }
    await page.mouse.move(x, y)
    await page.mouse.down()
    await page.mouse.move(x + 80, y)
    await page.mouse.up()
}

for (const isTouch of [false, true]) {
    test(`by ${isTouch ? "touch" : "mouse"} alone, from the title to a game and back`, needsChromium, async t => {
        const page = await openSite(t, isTouch ? TABLET : {})
        const point = (...texts: string[]): Promise<void> => pointAt(page, isTouch, ...texts)
        const back = isTouch ? "B:BACK" : "ESC:BACK"
        await point("Classic", ">")
        await sees(page, "Level <2>")
        await point("<", "How to play", back)
        await sees(page, "Level <1>")
        await point("Play")
        await sees(page, "LIVES")
        await swipeRight(page, isTouch)
        await page.waitForTimeout(4000)
        await point(":PAUSE")
        assert.ok((await pausedScore(page, "Classic")) > 0)
        await point("Quit", "Game over", "Q", "W", "OK")
        await point("1 QW", back)
        await sees(page, "Options")
        await expectAccessible(page)
    })
}

test("by keyboard alone, Enter confirms, Esc goes back, and a dialog keeps its keys", needsChromium, async t => {
    const page = await openSite(t)
    await sees(page, "ENTER:OK")
    await press(page, "Enter", "Enter")
    await sees(page, "P:PAUSE")
    await press(page, "Enter")
    await sees(page, "Resume")
    await press(page, "ArrowUp", "Enter")
    await sees(page, "Game over")
    await press(page, "Escape", "Escape")
    await sees(page, "Options")

    const isOnMore = (): Promise<boolean> => page.evaluate(() => document.activeElement.id === "more-button")
    for (let tabs = 0; tabs < 12 && !(await isOnMore()); tabs++) await page.keyboard.press("Tab")
    await press(page, "Enter", "Tab", "ArrowLeft")
    assert.equal(await page.getByRole("slider", { name: "Volume" }).inputValue(), "90")
    await expectAccessible(page)
    await press(page, "Escape", "Enter")
    await sees(page, "How to play")
})

test("the stock menu can be clicked, and its console shows nothing of the page's", needsChromium, async t => {
    const page = await openSite(t)
    await sees(page, "Options")
    await press(page, "m")
    await sees(page, "VOLUME DOWN")
    await page.locator("#screen").click({ position: { x: 3 * 130, y: 3 * 35 } })
    await sees(page, "HIDE CONSOLE")
    await press(page, "Escape", "Enter", "Enter")
    await sees(page, "console")
    assert.equal(await shows(page, "web-player"), false)
})

test("a mouse signs in to Survival, scrolls PacLife's settings, and pauses its world", needsChromium, async t => {
    const page = await openSite(t)
    const point = (...texts: string[]): Promise<void> => pointAt(page, false, ...texts)
    await point("Survival", "User", "Q", "ENTER:DONE")
    await sees(page, "User      Q")
    await point("ESC:BACK", "PacLife", "Settings", "Whirls")
    await page.mouse.wheel(0, 400)
    await sees(page, "Wrap Edges")
    await point("ESC:BACK", "Watch", "P:PAUSE", "Quit")
    await sees(page, "How to play")
})

test("a card that needs no answer goes away when the player starts a game", needsChromium, async t => {
    const page = await openSite(t)
    await sees(page, "Options")
    await openFile(page, "empty.txt", "")
    await page.locator("#fault-notice").waitFor()
    await pointAt(page, false, "Classic", "Play")
    await page.locator("#fault-notice").waitFor({ state: "detached" })
})
