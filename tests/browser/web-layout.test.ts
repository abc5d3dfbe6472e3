// Where the page puts things, in Chromium.
import assert from "node:assert/strict"
import { test } from "node:test"
import { needsChromium, PHONE } from "../support/browser.ts"
import { CORRIDOR, openFile, openSite, sees } from "../support/web-player.ts"

const PARTS = ["canvas", "nav", "aside", "#directions", "#actions"]

async function checkLayout(page, width, height) {
    await page.setViewportSize({ width, height })
    await page.evaluate(() => new Promise(resolve => requestAnimationFrame(() => requestAnimationFrame(resolve))))
    const boxes = []
    for (const part of PARTS) {
        const box = await page.locator(part).boundingBox()
        if (box) boxes.push({ part, left: box.x, top: box.y, right: box.x + box.width, bottom: box.y + box.height })
    }
    const size = `at ${width} x ${height}`
    for (const [i, a] of boxes.entries()) {
        assert.ok(a.left >= 0 && a.top >= 0 && a.right <= width && a.bottom <= height, `${a.part} is in view ${size}`)
        for (const b of boxes.slice(i + 1)) {
            const apart = a.right <= b.left || b.right <= a.left || a.bottom <= b.top || b.bottom <= a.top
            assert.ok(apart, `${b.part} is clear of ${a.part} ${size}`)
        }
    }
    const takesItsTaps = await page.locator("aside").evaluate(side => {
        const { left, width, bottom } = side.getBoundingClientRect()
        return [1, 2, 3, 4, 5].every(i => side.contains(document.elementFromPoint(left + (i * width) / 6, bottom - 2)))
    })
    assert.ok(takesItsTaps, `a tap on a message is no press of the pad ${size}`)
    assert.ok(boxes[0].right - boxes[0].left >= 0.6 * Math.min(width, height), `the game is large ${size}`)
    const small = await page
        .locator("button:visible, input:visible, .action:visible, .touch a:visible")
        .evaluateAll(all =>
            all.filter(one => Math.min(one.offsetWidth, one.offsetHeight) < 44).map(one => one.outerHTML)
        )
    assert.deepEqual(small, [], size)
}

/** A maze's card, a link, a long list of faults and a question, all at once. */
async function showMessages(page) {
    await openFile(page, "a maze with a rather long name.lay", CORRIDOR)
    await sees(page, "LIVES")
    await page.getByRole("button", { name: "Share" }).click()
    await openFile(page, "faulty.lay", CORRIDOR.replaceAll("%\n%", "\n%%%"))
    await page.locator("#fault-notice").waitFor()
    await page.locator("#restart").click()
    await page.getByRole("alertdialog").waitFor()
}

async function checkSizes(page, sizes) {
    for (const size of sizes) await checkLayout(page, ...size)
    await showMessages(page)
    for (const size of sizes) await checkLayout(page, ...size)
}

test("on a phone no message covers the game or the pad, and every target is 44 pixels", needsChromium, async t => {
    const page = await openSite(t, PHONE)
    await sees(page, "Options")
    const pad = await page.locator("#directions").boundingBox()
    const game = await page.locator("canvas").boundingBox()
    await checkSizes(page, [
        [320, 540],
        [340, 600],
        [820, 1100],
        [800, 350],
        [568, 320],
        [390, 750]
    ])
    assert.deepEqual(await page.locator("#directions").boundingBox(), pad, "messages never move the pad")
    assert.deepEqual(await page.locator("canvas").boundingBox(), game, "messages never shrink the game")
})

test("a window of 700 x 500 shows the whole player, and others keep messages off the game", needsChromium, async t => {
    const page = await openSite(t, { viewport: { width: 700, height: 500 } })
    await sees(page, "Options")
    assert.equal((await page.locator("canvas").boundingBox()).width, 480)
    const outOfView = side => [side.scrollWidth - side.clientWidth, side.scrollHeight - side.clientHeight]
    assert.deepEqual(await page.locator("aside").evaluate(outOfView), [0, 0])
    await checkSizes(page, [
        [700, 500],
        [1280, 720],
        [920, 620],
        [500, 700],
        [800, 360]
    ])
})
