// Runs in the page: play, share, watch, race and send back; today's course; and what is refused.
import assert from "node:assert/strict"
import { readFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { playInSimulator } from "../../tools/run/maze-game.ts"
import { formatRecording } from "../../tools/run/recording-file.ts"
import { fragmentOf } from "../../tools/web/links.ts"
import { expectAccessible } from "../support/accessibility.ts"
import { needsChromium } from "../support/browser.ts"
import { pac, scratch } from "../support/cli.ts"
import { fixture } from "../support/fixtures.ts"
import { mazeOfRows } from "../support/runs.ts"
import { seeded } from "../support/seeded.ts"
import { LAPTOP, pick } from "../support/studio.ts"
import {
    choose,
    click,
    openFile,
    openSite,
    playUntil,
    press,
    reachResults,
    sees,
    shows
} from "../support/web-player.ts"

/** Steering right scores 3, and steering left 5. */
const FORK = mazeOfRows("Fork <b>", "#############", "#..... P ...#", "#############")
const BOT = { mode: "rush", level: 1, seed: 48, seconds: 20, player: "bot", traces: true }

async function scoreAndQuit(page, key, points) {
    await page.keyboard.down(key)
    await playUntil(page, "Classic", `${points} points`, score => score === points)
    await page.keyboard.up(key)
    await press(page, "p")
    await choose(page, "Quit")
}

async function saved(page, button) {
    const [file] = await Promise.all([page.waitForEvent("download"), click(page, button)])
    const path = join(scratch(), file.suggestedFilename())
    await file.saveAs(path)
    return path
}

test("play, share, open in a second profile, watch, race, win, and send it back", needsChromium, async t => {
    const page = await openSite(t, { fragment: fragmentOf({ maze: FORK, rules: "Classic" }) })
    await sees(page, "READY!")
    await scoreAndQuit(page, "ArrowRight", 3)
    await page.getByRole("heading", { name: "Classic: Fork <b>" }).waitFor()
    await page.getByText("It is your best here.").waitFor()
    await page.locator("#run-notice").getByRole("button", { name: "Share" }).click()
    const link = await page.getByRole("textbox", { name: "Link" }).inputValue()

    const friend = await openSite(t, { fragment: new URL(link).hash })
    await friend.getByText("A friend's run: 3 points").waitFor()
    await sees(friend, "REPLAY")
    await click(friend, "Pause")
    await sees(friend, "PAUSED")
    await expectAccessible(friend)
    await click(friend, "Race it")
    await scoreAndQuit(friend, "ArrowLeft", 5)
    for (const words of ["You win the race!", "YOU 5", "RIVAL 3"]) await sees(friend, words)
    await friend.getByText("You won by 2 points.").waitFor()
    await friend.getByRole("heading", { name: "Classic: Fork <b>" }).waitFor()
    await click(friend, "Send it back")
    const answer = await friend.getByRole("textbox", { name: "Link" }).inputValue()

    await page.evaluate(hash => (location.hash = hash), new URL(answer).hash)
    await page.getByText("A friend's run: 5 points").waitFor()
    await page.getByText("Your best is 3 points.").waitFor()
    for (const source of [answer, await saved(friend, "Download it instead")]) {
        assert.equal(JSON.parse((await pac(["run", "--replay", source, "--json"])).stdout).score, 5)
    }

    await page.reload()
    await sees(page, "READY!")
    await click(page, "Race")
    await expectAccessible(page)
    assert.equal(await page.getByRole("region", { name: "Latest" }).getByRole("listitem").count(), 2)
    await page.getByRole("region", { name: "Your best" }).getByRole("button", { name: "Race" }).click()
    await sees(page, "READY!")
    await scoreAndQuit(page, "ArrowRight", 3)
    await sees(page, "A dead heat!")
})

test(
    "the command's recording opens, at its true score, and can be sought in and taken over",
    needsChromium,
    async t => {
        const { recording } = await playInSimulator(BOT)
        const page = await openSite(t)
        await sees(page, "Options")
        await openFile(page, "game.json", formatRecording({ ...recording, score: 9_000_000 }))
        await page.getByText(`A friend's run: ${recording.score.toLocaleString("en")} points in 0:20.`).waitFor()
        await click(page, "Pause")
        await page.getByRole("slider", { name: "Moment" }).fill("600")
        await click(page, "Speed 1×")
        await page.getByRole("button", { name: "Speed 2×" }).waitFor()
        assert.equal(await page.getByRole("slider").getAttribute("aria-valuetext"), "0:10")
        await openFile(page, "long.json", formatRecording({ ...recording, inputs: [[0, 216_001]] }))
        await page.getByText("over an hour long").waitFor()
        await click(page, "Take over")
        await page.getByText("This is practice").waitFor()
        await press(page, "p")
        await choose(page, "Quit")
        await sees(page, "earns no score")
        await page.locator("#run-notice").getByRole("button", { name: "Close" }).click()
        await sees(page, "Course 0048")

        await openFile(page, "old.json", fixture("release-1/recordings/survival.json"))
        await page.getByText("A friend's run: 2,200 points").waitFor()
        assert.equal(await page.getByRole("button", { name: "Race it" }).count(), 0)
    }
)

test("a run from other rules and a damaged one are refused in words", needsChromium, async t => {
    const { recording } = await playInSimulator(BOT)
    const page = await openSite(t, { fragment: fragmentOf({ run: { ...recording, seed: 49 } }) })
    await page.getByText("It was played in a remix, or with other mazes or rules").waitFor()
    await sees(page, "Options")
    for (const [text, words] of [
        [formatRecording(recording).replace('"seed":48', '"seed":49'), "damaged (wrong checksum)"],
        [formatRecording(recording).slice(0, 300), "cut short"]
    ]) {
        await openFile(page, "game.json", text)
        await page.getByText(words).waitFor()
    }
    await click(page, "Race")
    assert.equal(await page.getByRole("region", { name: "Latest" }).count(), 0)

    const main = "pac.setLives(7)\npac.startGame(pac.Rules.Rush)"
    const remix = await openSite(t, { main, fragment: fragmentOf({ run: recording }) })
    await remix.getByText("This game is a remix").waitFor()
    await remix.locator("#race").waitFor({ state: "hidden" })
})

test("a run that is too long for a link travels as a file", needsChromium, async t => {
    const below = seeded(1)
    const cell = mazeOfRows("", "####", "#P.#", "####")
    // Any keys but right.
    const player = Array.from({ length: 16_000 }, () => [4 + below(3) + 8 * (4 + below(3)), 1 + below(3)])
    const request = { mode: "classic", level: 1, seed: 1, mazes: [cell], seconds: 999, player, traces: true }
    const { recording } = await playInSimulator(request)
    const page = await openSite(t)
    await sees(page, "Options")
    await openFile(page, "long.json", formatRecording(recording))
    await click(page, "Share")
    await page.getByRole("heading", { name: "This run is too long for a link" }).waitFor()
    assert.equal(JSON.parse(readFileSync(await saved(page, "Download"), "utf8")).trace, recording.trace)
})

test("today's course has medals from the computer's play, and the day is remembered", needsChromium, async t => {
    const { result } = await playInSimulator({ ...BOT, seed: 3580, seconds: 180 })
    const prepare = page => page.clock.setSystemTime(new Date("2027-01-02T00:30:00+13:00"))
    const page = await openSite(t, { prepare, timezoneId: "Pacific/Auckland" })
    await sees(page, "Options")
    await click(page, "Race")
    await click(page, "Play today's course")
    await page.getByText(`The computer scores ${result.score.toLocaleString("en")} points.`).waitFor()
    assert.deepEqual(await page.locator(".medal b").allTextContents(), ["Bronze", "Silver", "Gold"])
    await sees(page, "Course 3580")
    await click(page, "Race the computer")
    await playUntil(page, "Rush", "a score", score => score > 0)
    // The game is not over, and is kept all the same.
    page.on("dialog", dialog => dialog.accept())
    await page.reload()
    await sees(page, "Options")
    await click(page, "Race")
    await page.getByText("You have played on 1 day.").waitFor()
    await page.getByRole("region", { name: "Your best" }).getByText("Rush, course 3580").waitFor()
})

test(
    "a released challenge link opens its course, and a best score with no run is still listed",
    needsChromium,
    async t => {
        const prepare = page =>
            page.addInitScript(() => (localStorage["pocket-pac /someone/my-game/ Pocket Pac\ncourse 7"] = 1234))
        const page = await openSite(t, { prepare, fragment: "#rush=1.42-31400.80ecf7f6" })
        for (const words of ["Course 0042", "Score to beat: 31400"]) await sees(page, words)
        await click(page, "Race")
        await click(page, "Play")
        await sees(page, "Course 0007")
        assert.ok(await shows(page, "Score to beat: 1234"))
    }
)

test("a run that the browser will not store says so, and is in the backup", needsChromium, async t => {
    const page = await openSite(t, { fragment: fragmentOf({ maze: FORK, rules: "Classic" }) })
    await sees(page, "READY!")
    await page.evaluate("Storage.prototype.setItem = () => { throw new Error('full') }")
    await scoreAndQuit(page, "ArrowRight", 3)
    await page.getByText("The browser would not store this run.").waitFor()
    await click(page, "More")
    const backup = await saved(page, "Save everything")

    const other = await openSite(t, { prepare: page => page.addInitScript("Storage.prototype.setItem = null") })
    await sees(other, "Options")
    await other.setInputFiles("#backup-chooser", backup)
    await other.getByText("would not store all of it").waitFor()
    await click(other, "Race")
    await other.getByRole("region", { name: "Your best" }).getByText("Your run: 3 points").waitFor()
})

test("no try in the studio is kept, and a game from the menus after one is", needsChromium, async t => {
    const page = await openSite(t, { ...LAPTOP, fragment: fragmentOf({ maze: FORK, rules: "Classic" }) })
    await sees(page, "READY!")
    await scoreAndQuit(page, "ArrowRight", 3)
    await click(page, "Edit")
    await pick(page, "Try Classic")
    for (const next of ["Space", "Space", "Escape"]) {
        await sees(page, "READY!")
        await scoreAndQuit(page, "ArrowLeft", 5)
        await press(page, next)
    }
    await reachResults(page)
    await click(page, "Race")
    const titles = page.getByRole("region", { name: "Latest" }).locator("li b")
    assert.deepEqual(await titles.allTextContents(), ["Classic", "Classic: Fork <b>"])
})

test("a phone says that the computer is thinking, over the black picture", needsChromium, async t => {
    const page = await openSite(t, { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true })
    await sees(page, "Options")
    await click(page, "Race")
    await click(page, "Play today's course")
    const { width } = await page.getByText("Thinking…").boundingBox()
    assert.ok(width > 50)
})
