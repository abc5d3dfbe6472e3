// The maze studio, by mouse, by touch and by keyboard.
import assert from "node:assert/strict"
import { test } from "node:test"
import type { Page } from "playwright-core"
import { expectAccessible } from "../support/accessibility.ts"
import { needsChromium } from "../support/browser.ts"
import { drag, enterSize, follow, LAPTOP, openNewMaze, pick, pointsOf, problemLine } from "../support/studio.ts"
import { swipe, TABLET, touch, WHOLE_MAZE } from "../support/studio.ts"
import { openSite, sees, started } from "../support/web-player.ts"

async function openStudio(t, options): Promise<Page> {
    const page = await openSite(t, options)
    await started(page)
    await openNewMaze(page)
    return page
}

function hasFocus(page: Page, selector: string): Promise<boolean> {
    return page.locator(selector).evaluate(element => element === document.activeElement)
}

for (const [how, device] of Object.entries({ "by mouse": LAPTOP, "by touch on a tablet": TABLET })) {
    test(`a 28 x 31 maze is drawn ${how} in under 60 strokes, tried, kept and shared`, needsChromium, async t => {
        const page = await openStudio(t, device)
        const byTouch = device === TABLET
        const steps = ["Blank", ...WHOLE_MAZE]
        assert.ok(steps.length < 60, "strokes and presses of buttons together")
        await follow(page, steps, byTouch)
        assert.equal(await problemLine(page), "Ready to play: 290 dots, 5 ghosts.")
        assert.equal(await page.locator("#studio .kept").innerText(), "Kept in My mazes")
        await follow(page, ["Try Arcade"], byTouch)
        await sees(page, "READY!")
        assert.ok(await hasFocus(page, "#screen"))
        assert.equal(await page.locator("#pad").isVisible(), byTouch)
        await follow(page, ["Back to drawing", "Share"], byTouch)
        await page.locator("#share-notice").waitFor()
        await expectAccessible(page)
    })
}

test("a maze is drawn, mended, undone and tried by keyboard alone", needsChromium, async t => {
    const page = await openStudio(t, LAPTOP)
    const keys = async (names: string): Promise<void> => {
        for (const name of names.split(" ")) await page.keyboard.press(name)
    }
    await expectAccessible(page)
    // Past Narrower to the width, and past Wider and Shorter to the height.
    await keys("Tab Tab 9 Tab Tab Tab 7 Enter")
    assert.equal(await problemLine(page), "There are no dots. Paint some dots for Pac to eat.")
    // The tile before the wall is the teleporter, and with one end the maze cannot be tried.
    await keys("d , Space t")
    assert.equal(await problemLine(page), "Teleporter has no partner. Paint its other end, with the same letter.")
    assert.ok(await hasFocus(page, "#studio .board"))
    await keys("Control+z")
    assert.equal(await problemLine(page), "Ready to play: 33 dots, 1 ghost.")

    // A line of wall shuts off the last column.
    await keys(". l End PageUp ArrowLeft ArrowLeft Space PageDown Space")
    assert.equal(await problemLine(page), "Pac cannot reach this. Paint floor to open a way to it.")
    await keys("ArrowUp")
    assert.equal(await page.locator("#studio .unseen").textContent(), "Row 6, column 7: Wall")
    await keys("Delete")
    assert.equal(await problemLine(page), "Ready to play: 28 dots, 1 ghost.")
    await keys("Control+z Control+z")
    assert.equal(await problemLine(page), "Ready to play: 33 dots, 1 ghost.")
    await keys("Control+y Control+Shift+Z")
    assert.equal(await problemLine(page), "Ready to play: 28 dots, 1 ghost.")

    await keys("t")
    await sees(page, "READY!")
    assert.ok(await hasFocus(page, "#screen"))
    await keys("Tab")
    assert.ok(await hasFocus(page, "#studio .board"))
})

test("a new start, a new size and a new name can each be undone", needsChromium, async t => {
    const page = await openStudio(t, LAPTOP)
    await pick(page, "Garden")
    const garden = await problemLine(page)
    assert.match(garden, /^Ready to play/)
    const name = page.locator("#studio").getByRole("textbox", { name: "Name" })
    const firstName = await name.inputValue()
    await name.fill("")
    await name.pressSequentially("<b>Tom's den")
    await pick(page, "Size")
    await enterSize(page, 65, 64)
    await pick(page, "Resize")
    await expectAccessible(page)
    await enterSize(page, 64, 64)
    await pick(page, "Resize", "Power")
    await drag(page, [62, 62])
    await pick(page, "Start over", "Random")
    assert.equal(await name.inputValue(), "<b>Tom's den")
    await pick(page, "Undo", "Undo", "Undo")
    assert.deepEqual([await problemLine(page), await name.inputValue()], [garden, "<b>Tom's den"])
    await pick(page, "Undo")
    assert.equal(await name.inputValue(), firstName)
})

test(
    "on a phone of 340 pixels, two fingers zoom and paint nothing, and the pad is there to try",
    needsChromium,
    async t => {
        const page = await openStudio(t, { ...TABLET, viewport: { width: 340, height: 640 } })
        await enterSize(page, 64, 64)
        await follow(page, ["Blank", "Add dots"], true)
        assert.equal(await problemLine(page), "Ready to play: 3839 dots, 4 ghosts.")
        const [{ x, y }, next] = await pointsOf(page, [[32, 32], [33, 32]]) // prettier-ignore
        const fingers = (apart: number): { x: number; y: number }[] => [-apart, apart].map(by => ({ x: x + by, y }))
        await touch(page, fingers(20), fingers(60), fingers(120))
        const [one, other] = await pointsOf(page, [[32, 32], [33, 32]]) // prettier-ignore
        assert.ok(other.x - one.x > 4 * (next.x - x))
        await swipe(page, [31, 32], [33, 32])
        assert.equal(await problemLine(page), "Ready to play: 3836 dots, 4 ghosts.")
        const { x: left, width } = await page.locator("#studio .try").boundingBox()
        assert.ok(left >= 0 && left + width <= 340)
        await expectAccessible(page)

        await follow(page, ["Try Classic"], true)
        await sees(page, "READY!")
        assert.ok(await page.locator("#pad").isVisible())
        await expectAccessible(page)
        await follow(page, ["Back to drawing", "Undo"], true)
        assert.equal(await problemLine(page), "Ready to play: 3839 dots, 4 ghosts.")
    }
)
