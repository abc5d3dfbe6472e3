// How long the screen of an emulated Meowbit stands still, in its own time. large-mazes.test.ts has the largest mazes.
import assert from "node:assert/strict"
import { test } from "node:test"
import { figuresOf } from "../../tools/bench/figures.ts"
import { levelLoading } from "../../tools/bench/scenes.ts"
import { runOnBoard } from "../../tools/board/board.ts"
import { needsBoard } from "../support/board.ts"
import { CARTRIDGE } from "../support/board-cartridge.ts"
import { countPixels, findText } from "../support/cartridge.ts"
import { Handheld } from "../support/handheld.ts"

const RED = 2
const LONGEST_MS = 150
/** What a frame of 20 ms holds, beside the sound. */
const FRAME_INSTRUCTIONS = 835_000

for (const mode of ["classic", "arcade"]) {
    test(`every level of ${mode} loads from its menu within 0.15 s`, needsBoard, async t => {
        const seconds = await levelLoading(mode)
        t.diagnostic(`${seconds} s`)
        assert.ok(seconds > 0.05 && seconds <= LONGEST_MS / 1000)
    })
}

test("each of Arcade's mazes loads within 0.15 s of the level before", needsBoard, async t => {
    const handheld = new Handheld(CARTRIDGE, { hostSettings: { clear: "1", watch: "1" } })
    await handheld.choose("Arcade", "Play")
    const first = handheld.frame
    handheld.wait(18)
    const run = await handheld.run()
    const { longestFrame } = figuresOf(run, first)
    t.diagnostic(`${longestFrame} ms`)
    assert.ok(run.log.some(({ text }) => text === "level 5"))
    assert.ok(longestFrame <= LONGEST_MS)
})

test("the first saves after power-on hold up no frame, and lose no press", needsBoard, async t => {
    const handheld = new Handheld(CARTRIDGE)
    await handheld.choose("Options")
    // The second start has settings to copy when it clears the store out.
    let saves
    for (const shown of [
        ["<Close>", "<Text>", "<Off>", "<Shown>", "<Slow>"],
        ["<Whole>", "<Pictures>", "<On>", "<Hidden>", "<Normal>"]
    ]) {
        const start = Math.ceil((await handheld.replay({ saves })).frames.at(-1).time)
        const timedPresses = Array.from({ length: 10 }, (_, i) => ({
            button: i % 2 ? "down" : "A",
            time: start + 150 * i
        }))
        const frames = handheld.frame + 90
        const run = await runOnBoard(CARTRIDGE, {
            frames,
            saves,
            presses: handheld.presses,
            timedPresses,
            capture: [1, 2, 3]
        })
        const title = [1, 2, 3].find(frame => findText(run.captures.get(frame), "Options"))
        const { longestFrame } = figuresOf(run, title + 1)
        t.diagnostic(`the title shows after ${Math.round(run.frames[title].time)} ms; then at most ${longestFrame} ms`)
        assert.ok(longestFrame <= LONGEST_MS)
        for (const words of shown) assert.ok(findText(run.screen, words), `the screen does not show "${words}"`)
        saves = run.saves
    }
})

/** A 28 x 31 maze in which Pac's only way out is the middle tile, where the editor's cursor starts. */
function withPacInDeadEnd(tileAt) {
    const rows = Array.from({ length: 31 }, (_, y) => Array.from({ length: 28 }, (_, x) => tileAt(x, y)))
    for (const [y, tiles] of Object.entries({ 14: "55511", 15: "55571", 16: "55511" })) rows[y].splice(12, 5, ...tiles)
    return rows.map(row => row.join("")).join("\n")
}

for (const [name, tileAt] of Object.entries({
    "a floor of dots": (x, y) => (x % 27 && y % 30 ? "5" : "1"),
    "a dense maze": (x, y) => (x % 2 === 0 && y % 2 === 0 ? "13"[(x >> 1) % 2] : "5")
})) {
    test(`the editor's check makes no frame late, as it crosses out ${name} and back`, needsBoard, async t => {
        const handheld = new Handheld(CARTRIDGE, { hostSettings: { rows: withPacInDeadEnd(tileAt) } })
        await handheld.choose("Maze editor", "Maze 1")
        await handheld.pointAt("<Blank>")
        // The added mazes come last.
        handheld.press("left")
        await handheld.choose("Draw on it")
        // First a wall, and then floor, which is two up and two left of it among the tiles.
        const checks = [[], ["B", "up", "up", "left", "left", "A"]].map(picking => {
            handheld.press(...picking)
            handheld.wait(1)
            handheld.press("A")
            const first = handheld.frame
            handheld.wait(2.5)
            return [first, handheld.frame]
        })
        const run = await handheld.run({ capture: checks.map(([, end]) => end) })
        const crosses = checks.map(([, end]) => countPixels(run.captures.get(end), RED, [0, 0, 112, 120]))
        assert.ok(crosses[0] > 2000 && crosses[1] === 0, `${crosses} red pixels`)
        for (const [first, end] of checks) {
            const { worst, longestFrame, framesPerSecond } = figuresOf(run, first, end)
            t.diagnostic(`at most ${worst} instructions and ${longestFrame} ms; ${framesPerSecond} frames a second`)
            // Even in an empty game, Arcade's timer makes a frame take up to 24 ms now and then.
            assert.ok(worst <= FRAME_INSTRUCTIONS && longestFrame <= 24)
            assert.equal(Math.round(framesPerSecond), 50)
        }
    })
}
