// Prints how long the page takes to open and to seek in runs of three minutes, and its frame rate with and without a rival.
// Run it with `node --import tsx tests/bench/runs.ts`. It is no test, because its figures depend on the machine.
import { test } from "node:test"
import { playInSimulator } from "../../tools/run/maze-game.ts"
import { fragmentOf } from "../../tools/web/links.ts"
import { choose, click, openSite, sees } from "../support/web-player.ts"

/** In the page: moves the bar, and gives the milliseconds until the game says that it is there. */
async function timeSeek(playTicks) {
    const bar = document.querySelector("#run-notice input")
    const start = performance.now()
    bar.value = playTicks
    bar.dispatchEvent(new Event("change"))
    bar.ariaValueText = ""
    while (bar.ariaValueText === "") await new Promise(resolve => setTimeout(resolve, 5))
    return Math.round(performance.now() - start)
}

/** In the page: the frames that the game draws in a second, over four. */
async function countFrames() {
    const context = document.querySelector("canvas").getContext("2d")
    let frames = 0
    context.putImageData = () => frames++
    await new Promise(resolve => setTimeout(resolve, 4000))
    delete context.putImageData
    return frames / 4
}

for (const [mode, seed] of [
    ["rush", 48],
    ["arcade", 5],
    ["classic", 1]
]) {
    for (const rate of [1, 4]) {
        test(`${mode}, with the processor slowed ${rate} times`, async t => {
            const { recording, result } = await playInSimulator({
                mode,
                level: 1,
                seed,
                seconds: 180,
                player: "bot",
                traces: true
            })
            const page = await openSite(t)
            await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate })
            await choose(page, mode[0].toUpperCase() + mode.slice(1), "Play")
            const alone = await page.evaluate(countFrames)
            page.on("dialog", dialog => dialog.accept())
            const start = Date.now()
            await page.goto("about:blank").then(() => page.goBack())
            await page.evaluate(hash => (location.hash = hash), fragmentOf({ run: recording }))
            await click(page, "Pause")
            const opening = Date.now() - start
            await sees(page, "PAUSED")
            const end = Math.round(60 * result.seconds)
            const seeks = []
            for (const ticks of [end - 60, end - 120, end >> 1, end - 180])
                seeks.push(await page.evaluate(timeSeek, ticks))
            await click(page, "Race it")
            await sees(page, "READY!")
            const racing = await page.evaluate(countFrames)
            t.diagnostic(
                `${result.seconds} s: opens in ${opening} ms; seeks in ${seeks} ms; ${alone} frames alone, ${racing} racing`
            )
        })
    }
}
