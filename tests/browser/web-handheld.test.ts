// "Put it on a handheld", on a site whose files come from the mock service, as far as the emulated Meowbit.
import assert from "node:assert/strict"
import { readFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { pathToFileURL } from "node:url"
import { gunzipSync } from "node:zlib"
import { buildReadyFile } from "../../tools/handhelds/ready-file.ts"
import { MARK, VERSION } from "../../tools/handhelds/maze-space.ts"
import { catalogueOf, writeReadyFiles } from "../../tools/handhelds/site-files.ts"
import { CHIPS } from "../../tools/makecode/chips.ts"
import { readProject } from "../../tools/makecode/project.ts"
import { packageDir } from "../../tools/paths.ts"
import { hexOf } from "../../tools/web/protocol.ts"
import { siteFiles } from "../../tools/web/site.ts"
import { expectAccessible } from "../support/accessibility.ts"
import { LEAST_FREE_BYTES, needsBoard } from "../support/board.ts"
import { needsChromium } from "../support/browser.ts"
import { folderWith } from "../support/cli.ts"
import { fixturePath } from "../support/fixtures.ts"
import { Handheld } from "../support/handheld.ts"
import { tilesOf, worstMaze } from "../support/large-mazes.ts"
import { mockService } from "../support/mock-service.ts"
import { openHandheld } from "../support/my-mazes.ts"
import { emulatedBase, flashed, sampleMaze } from "../support/ready-files.ts"
import { expectScores } from "../support/saved-screens.ts"
import { click, openPlayer, serveSite, siteOf } from "../support/web-player.ts"

const needsBoth = { ...needsChromium, ...needsBoard }
const MEOWBIT_FILE = "handhelds/pocket-pac-stm32f401.uf2"

/** The cartridge's site, with these files for handhelds. */
async function siteWith(files) {
    const { builtInGame, builtInRemix } = new Function(
        `${readFileSync(join(await siteOf(), "game.js"), "utf8")}; return { builtInGame, builtInRemix }`
    )()
    const folder = folderWith(await siteFiles(builtInGame, builtInRemix, files && catalogueOf(files)))
    writeReadyFiles(files ?? [], folder)
    return folder
}

/** Pac has six dots on his right and one round a corner, and the ghost is shut away: steering right scores just 6. */
const CORRIDOR = {
    ...sampleMaze("Zoë’s <b>hall</b>", 10, 5),
    tiles: hexOf(tilesOf("1111111111 1705555551 1111111151 1800000111 1111111111".replaceAll(" ", "")))
}
const HUGE = { ...sampleMaze("Huge", 64, 64), tiles: hexOf(tilesOf(worstMaze("gates", 1981))) }
const NO_PAC = { ...sampleMaze("Unfinished", 5, 5), tiles: "01".repeat(25) }

const tick = (page, name) => page.getByRole("checkbox", { name })
const says = (page, words) => page.getByRole("dialog").getByText(words).waitFor()

async function getFile(page, press = () => click(page, "Get the file")) {
    const [file] = await Promise.all([page.waitForEvent("download"), press()])
    return { name: file.suggestedFilename(), data: readFileSync(await file.path()) }
}

test("a site with a Meowbit's file", needsBoth, async t => {
    const base = await emulatedBase()
    const service = await mockService(t, "stm32f401", "prebuilt", () => base)
    process.env.POCKET_PAC_SERVICE = service.address
    // A download is refused unless it lies where the chip's firmware does.
    Object.assign(CHIPS.stm32f401, { address: 0 })
    const ready = await buildReadyFile(readProject(packageDir), "stm32f401", () => undefined)
    assert.ok(service.requests.includes("GET /cdn/compile/SHA.hex"))
    const site = await siteWith([ready])

    await t.test("the page's file boots, lists 50 mazes, plays them, and keeps the saves", async t => {
        const page = await openPlayer(t, await serveSite(t, site))
        const others = Array.from({ length: 49 }, (_, i) => sampleMaze(`Little maze ${i + 1}.`, 9, 9))
        await openHandheld(page, [CORRIDOR, NO_PAC, HUGE, ...others])
        await expectAccessible(page)
        await click(page, "Meowbit")
        await says(page, "Room for 32 more mazes of 28 x 31")
        assert.ok(await tick(page, "Cannot be played yet. Pac has no start.").isDisabled())
        await tick(page, "Zoë’s <b>hall</b>").check()
        await says(page, "The handheld calls it “Zoe's <b>hall</b”")
        await tick(page, "Huge").check()
        await expectAccessible(page)
        // Fifty real clicks would take seconds.
        await tick(page, "Little").evaluateAll(boxes => boxes.forEach(box => box.click()))
        await says(page, "a handheld lists 50 mazes at most")
        assert.ok(await tick(page, "Little maze 49. No room left").isDisabled())
        const { name, data } = await getFile(page)
        assert.equal(name, "pocket-pac-meowbit.uf2")
        await says(page, "usually called ARCADE-F4")
        await expectAccessible(page)
        await page.close()

        const saves = gunzipSync(readFileSync(fixturePath("release-2/meowbit-settings.bin.gz")))
        const project = await flashed(data)
        const handheld = new Handheld(project, { saves, collectEvery: 20 })
        await handheld.choose("Classic", "My mazes")
        handheld.press("up", "up")
        handheld.expect("Little maze 48.")
        await handheld.choose("Zoe's <b>hall</b")
        handheld.wait(2)
        handheld.press("right")
        handheld.wait(4)
        handheld.press("B")
        handheld.expect("Classic, score 6")
        await handheld.choose("Quit")
        await handheld.pressUntil("B", "Options")
        await handheld.choose("Arcade", "My mazes", "Huge")
        handheld.wait(4)
        handheld.press("menu")
        handheld.expect("VOLUME")
        handheld.wait(0.5)
        handheld.press("menu", "B")
        handheld.expect("Paused")
        const run = await handheld.run()
        t.diagnostic(`least free heap ${run.leastFreeBytes}`)
        assert.ok(run.leastFreeBytes >= LEAST_FREE_BYTES)

        const nextDay = new Handheld(project, { saves: run.saves })
        await expectScores(nextDay, { Classic: ["KIM 25", "IDA 21"], Arcade: ["MAX 380"] })
        await nextDay.choose("Classic", "My mazes")
        nextDay.expect("HAUNTEDHOUSE", "LAST", "Huge")
        await nextDay.run()
    })

    await t.test("at 340 pixels, by keyboard: the room runs out, and a bad file is refused in words", async t => {
        const page = await openPlayer(t, await serveSite(t, site), { viewport: { width: 340, height: 600 } })
        const press = async (...keys) => {
            for (const key of keys) await page.keyboard.press(key)
        }
        const large = [..."ABCDEFGH"].map(letter => sampleMaze(`Large ${letter}`, 64, 64))
        await openHandheld(page, large)
        await press("Tab", "Tab", "Enter", "Tab")
        for (let i = 0; i < 7; i++) await press("Tab", "Space")
        assert.ok(await tick(page, "Large H No room left").isDisabled())
        const overflows = await page
            .locator("dialog, dialog *")
            .evaluateAll(all =>
                all.filter(each => each.getBoundingClientRect().right > innerWidth || each.scrollWidth > innerWidth)
            )
        assert.deepEqual(overflows, [])

        let downloads = 0
        page.on("download", () => downloads++)
        const newer = Buffer.from(ready.data)
        // The mark may be split between two blocks, so the test looks in their data.
        const places = [...newer.keys()].filter(at => at % 512 >= 32 && at % 512 < 288)
        newer[places[Buffer.from(places.map(at => newer[at])).indexOf(MARK) + MARK.length]] = VERSION + 1
        await press("Tab", "Tab")
        for (const [answer, words] of [
            [route => route.fulfill({ body: newer }), "different versions"],
            [route => route.fulfill({ body: ready.data.subarray(0, 51_200) }), "did not arrive whole"],
            [route => route.fulfill({ status: 404 }), "does not have that file"],
            [route => route.abort(), "Check that you are online"]
        ]) {
            await page.route(`**/${MEOWBIT_FILE}`, answer, { times: 1 })
            await press("Enter")
            await says(page, words)
        }
        assert.equal(downloads, 0)
        assert.ok((await getFile(page, () => press("Enter"))).data.includes("Large G"))
        await press("Escape")
        await page.getByRole("dialog").waitFor({ state: "detached" })
    })

    await t.test("from disk it says where the file is, and a board without one has the other routes", async t => {
        const page = await openPlayer(t, pathToFileURL(join(site, "index.html")).href)
        await openHandheld(page, [])
        await click(page, "Meowbit")
        await says(page, MEOWBIT_FILE)
        await says(page, "hold A while you press it")
        await click(page, "Back")
        await click(page, "Adafruit PyGamer")
        await says(page, "press Remix")
    })
})

test("a site without files explains the other routes, and a page of play's what to run", needsChromium, async t => {
    for (const [files, words] of [
        [[], "press Remix"],
        [undefined, "maze add FILE"]
    ]) {
        const page = await openPlayer(t, await serveSite(t, await siteWith(files)))
        await openHandheld(page, [])
        await says(page, words)
        await says(page, "build --web --handhelds")
        await expectAccessible(page)
        await page.close()
    }
})
