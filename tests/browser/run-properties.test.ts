// Any game comes back from its link to the same score and the same last picture: in the page, in `run` and on a Meowbit.
import assert from "node:assert/strict"
import { readFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { PNG } from "pngjs"
import { toPng } from "../../tools/screenshot.ts"
import { fragmentOf } from "../../tools/web/links.ts"
import { recordOf } from "../../tools/web/saves/records.ts"
import { needsBoard } from "../support/board.ts"
import { needsChromium, PHONE } from "../support/browser.ts"
import { assertRefused, pac, scratch } from "../support/cli.ts"
import { mazeOfRows, PlayerCartridge, steerAsAPerson } from "../support/runs.ts"
import { seeded } from "../support/seeded.ts"
import { frameOf, openSite } from "../support/web-player.ts"

const PACK = [
    mazeOfRows("Zoë's <b>", "#####", "#.P #", "#####"),
    mazeOfRows("Ring", "#########", "#o.....G#", "#.##.##.#", "#...P...#", "#.##.##.#", "#.......#", "#########")
]
const GAMES = [
    { mode: "Classic", level: 3 },
    { mode: "Arcade" },
    { mode: "Survival" },
    { mode: "Rush" },
    { mode: "Gentle" },
    { mode: "Arcade", mazes: PACK }
]

/** A replay has no tips. */
const TAUGHT = { "S/Rush tips": recordOf(Array(12).fill(1)) }

async function setSlow() {
    const cartridge = await PlayerCartridge.launch()
    await cartridge.choose("Options", "Speed")
    await cartridge.wait(2)
    return Object.fromEntries(Object.entries(cartridge.sim.saves).filter(([key]) => !key.includes("player-")))
}

/** Plays by chance, with all that can interrupt a game. Gives its run and, unless the game came to its end, its last picture. */
async function playByChance(seed, slow) {
    const below = seeded(seed)
    const cartridge = await PlayerCartridge.launch(GAMES[seed % GAMES.length], {
        seed,
        saves: { ...TAUGHT, ...(slow && (await setSlow())) }
    })
    const steer = () => steerAsAPerson(cartridge, below, 1 + below(4), 1 + below(8))
    const inPause = async act => {
        if (!cartridge.state.canPause) return
        await cartridge.press("B")
        await act()
        await cartridge.press("B")
    }
    const toggle = item => inPause(() => cartridge.shows(item) && cartridge.choose(item))
    for (const interrupt of [
        () => inPause(() => cartridge.wait(below(100) / 50)),
        () => cartridge.press("menu", "right", "menu"),
        () => toggle("View"),
        () => toggle("Look"),
        () => toggle("View"),
        () => toggle("Look")
    ]) {
        await steer()
        await interrupt()
    }
    await steer()
    await cartridge.wait(2)
    const picture = cartridge.state.canPause ? cartridge.look() : undefined
    if (picture) await cartridge.quit()
    const [run] = cartridge.runs()
    assert.equal(run.score, cartridge.game.score)
    assert.equal(run.slow ?? false, slow)
    return { run, picture }
}

/** A screenshot's pixels as `frameOf` gives the page's. */
function coloursOf(png) {
    const { data } = PNG.sync.read(png)
    return Array.from({ length: 160 * 120 }, (_, i) => data.readUIntBE(16 * (640 * Math.floor(i / 160) + (i % 160)), 3))
}

async function replayed(link, ...flags) {
    const screenshot = join(scratch(), "last.png")
    const { stdout, stderr } = await pac(["run", "--replay", link, "--json", "--screenshot", screenshot, ...flags])
    assert.equal(stderr, "")
    return { ...JSON.parse(stdout), png: readFileSync(screenshot) }
}

for (let seed = 0; seed < 12; seed++) {
    test(`game ${seed}`, { skip: needsChromium.skip || needsBoard.skip }, async t => {
        const slow = seed % 5 === 1
        const { run, picture } = await playByChance(seed, slow)
        const fragment = fragmentOf({ run })
        t.diagnostic(`${run.mode}: ${run.score} points in ${run.playTicks} ticks, ${picture ? "quit" : "over"}`)

        const simulated = await replayed(`https://someone.example/pac/${fragment}`)
        assert.deepEqual([simulated.score, simulated.slow ?? false], [run.score, slow])
        // Gentle Rush is an extra, for which a Meowbit has no room.
        const board = run.mode === "gentle" ? "pygamer" : "meowbit"
        assert.deepEqual(await replayed(fragment, "--board", board), simulated)
        if (picture) assert.ok(simulated.png.equals(toPng(picture)), "the picture is the one that the player saw")

        // A touch screen's hints name A and B, as a handheld's do.
        const page = await openSite(t, { fragment, ...PHONE })
        await page.getByText(`A friend's run: ${run.score.toLocaleString("en")} point`).waitFor()
        assert.equal(await page.getByText("played with Slow").count(), +slow)
        await page.getByRole("slider", { name: "Moment" }).fill(String(Math.max(0, run.playTicks - 40)))
        await page.getByRole("button", { name: "Play", exact: true }).waitFor()
        await page.waitForTimeout(100)
        const expected = coloursOf(simulated.png)
        assert.ok(
            (await frameOf(page)).pixels.every((colour, i) => colour === expected[i]),
            "the page's picture is the same"
        )

        const at = 8 + seeded(seed)(fragment.length - 8)
        for (const spoilt of [
            fragment.slice(0, at),
            fragment.slice(0, at) + (fragment[at] === "a" ? "b" : "a") + fragment.slice(at + 1)
        ]) {
            assertRefused(await pac(["run", "--replay", spoilt]), /the link: It is cut short or damaged/)
        }
    })
}
