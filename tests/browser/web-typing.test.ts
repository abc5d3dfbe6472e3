// Letters on a real keyboard, which are the game's buttons too, in Chromium.
import assert from "node:assert/strict"
import { test } from "node:test"
import { needsChromium } from "../support/browser.ts"
import { choose, click, openSite, press, reachInitials, reachResults, sees, shows } from "../support/web-player.ts"

async function openTitle(t) {
    const page = await openSite(t)
    await sees(page, "Options")
    return page
}

test("typing types, in the sign-in and in initials, and the buttons still work", needsChromium, async t => {
    const page = await openTitle(t)
    const type = async (...texts) => {
        await page.locator("#typing").waitFor()
        for (const text of texts) await page.keyboard.type(text)
    }
    await choose(page, "Survival", "User")
    await type("wasdzqxe")
    await sees(page, "WASDZQXE")
    for (let i = 0; i < 8; i++) await page.keyboard.press("Backspace")
    await type("Pac\n")
    await sees(page, "Launch")
    await choose(page, "Password")
    await type("man\n")
    await sees(page, "Launch")
    await choose(page, "Launch")
    await sees(page, "Unlocked!")

    await press(page, "Escape")
    await reachInitials(page)
    await press(page, "ArrowRight", "Space")
    await type("mx")
    await sees(page, "BMX")
    await press(page, "Space")
    await sees(page, "1 BMX")
})

test("typing replaces the last initials, a wrong user and a maze's name", needsChromium, async t => {
    const page = await openTitle(t)
    const type = async text => {
        await page.locator("#typing").waitFor()
        await page.keyboard.type(text)
        await page.locator("#typing").waitFor({ state: "hidden" })
    }
    await reachInitials(page)
    await type("ij\n")
    for (const [typed, saved] of [
        ["tom\n", "TOM"],
        ["bob\n", "BOB"]
    ]) {
        await press(page, "Escape", "Escape", "Escape")
        await reachInitials(page)
        await type(typed)
        await sees(page, saved)
    }

    await click(page, "Restart")
    await sees(page, "Options")
    await choose(page, "Survival")
    for (const user of ["BOB", "PAC"]) {
        await choose(page, "User")
        await type(`${user}\n`)
        await sees(page, `User      ${user}`)
    }
})

test("a name typed on the results presses nothing, and one right after A is whole", needsChromium, async t => {
    const page = await openTitle(t)
    await choose(page, "Classic")
    await reachResults(page)
    // The player reads them.
    await page.waitForTimeout(600)
    for (const name of ["max\n", "zoe\n", "eq"]) {
        await page.keyboard.type(name)
        assert.ok(await shows(page, "Game over"), name)
    }
    await page.keyboard.type(" mez\n")
    await sees(page, "1 MEZ")
})

test("on the results, a letter that did nothing is its button when it is pressed again", needsChromium, async t => {
    const page = await openTitle(t)
    await choose(page, "Classic")
    await reachResults(page)
    await press(page, "z", "z")
    await sees(page, "Your initials")
})

test("typing at a menu's field opens it and types, however fast", needsChromium, async t => {
    const page = await openTitle(t)
    await choose(page, "Survival")
    await page.keyboard.type("Pac\nMan\n")
    await sees(page, "***")
    await choose(page, "Launch")
    await sees(page, "Unlocked!")

    await press(page, "Escape")
    await choose(page, "Rush")
    await press(page, "ArrowDown", "ArrowDown", "ArrowDown")
    await page.keyboard.type("42\n")
    await sees(page, "Course 0042")
})

test("Dial course takes digits from the top row and the number pad, however it is opened", needsChromium, async t => {
    const page = await openTitle(t)
    await choose(page, "Rush", "Dial course")
    await sees(page, "Course number")
    await page.keyboard.type("90678")
    await sees(page, "9067")
    await press(page, "Backspace", "1", "Enter")
    await sees(page, "Course 9061")

    // Playwright's own keyboard has Num Lock off.
    const devtools = await page.context().newCDPSession(page)
    await choose(page, "Dial course")
    for (const key of ["4", "8", "2", "6", "Enter"]) {
        for (const type of ["keyDown", "keyUp"]) {
            await devtools.send("Input.dispatchKeyEvent", { type, key, code: `Numpad${key}`, isKeypad: true })
        }
    }
    await sees(page, "Course 4826")
})

test("a player who works the menus with S, Z and X passes the fields and the results", needsChromium, async t => {
    const page = await openTitle(t)
    await press(page, "s", "w", "z", "x")
    await choose(page, "Survival")
    await press(page, "s", "s", "s", "z")
    await sees(page, "The user is Pac")
    await press(page, "x", "w", "w", "w", "x")
    await choose(page, "Classic")
    await reachResults(page)
    await press(page, "z")
    await sees(page, "Your initials")
})
