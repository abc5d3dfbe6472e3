import assert from "node:assert/strict"
import { test } from "node:test"
import { runOnBoard } from "../../tools/board/board.ts"
import { readProject, withFiles } from "../../tools/makecode/project.ts"
import { packageDir } from "../../tools/paths.ts"
import { needsBoard } from "../support/board.ts"
import { findText } from "../support/cartridge.ts"
import { withTestFiles } from "../support/suite.ts"

const MINUTES = 30
const FRAMES = MINUTES * 60 * 50

/** Words that only one screen shows. */
const SCREENS = [
    ...["Maze editor", "Targets", "How to play", "The aim:", "My mazes", "READY!", "Paused", "Game over", "You win!"],
    ...["Your initials", "scores", "DEMO", "Sign in", "Password", "Signing in:", "Unlocked!", "Loading stage", "STAGE"],
    ...[
        "Watch",
        "Initial Pacs",
        "Displays",
        "Start from",
        "A:PAINT",
        "A:PICK",
        "Tools",
        "Save your changes?",
        "VOLUME"
    ],
    ...["Everyone has died", "Maze mistake", "It becomes", "It takes the", "PRESS ANY BUTTON", "LEFT/RIGHT:PICK"],
    ...["How to draw", "Sign out"]
]

test("30 minutes of random presses reach every screen, within the heap and the stack", needsBoard, async t => {
    const main = `${readProject(packageDir)["main.ts"]}\npocket.monkey()`
    const run = await runOnBoard(withFiles(withTestFiles("monkey"), { "main.ts": main }), {
        frames: FRAMES,
        collectEvery: 50,
        capture: Array.from({ length: FRAMES / 20 }, (_, i) => 20 * i)
    })
    assert.equal(run.ending.kind, "frames", `${run.ending.message}, at frame ${run.frames.length}: ${run.ending.calls}`)
    assert.ok(run.frames.at(-1).time >= MINUTES * 60_000)

    const atHome = run.log.filter(({ text }) => text === "home").map(({ frame }) => run.frames[frame].freeBytes)
    t.diagnostic(`least free heap ${run.leastFreeBytes}; deepest stack ${run.deepestStack}; at the title ${atHome}`)
    assert.ok(run.leastFreeBytes >= 4096)
    assert.ok(run.deepestStack <= 1500)
    // What the last game and the editor keep differs from bout to bout, so thirds are compared, after the first round.
    const third = Math.floor((atHome.length - 7) / 3)
    assert.ok(Math.max(...atHome.slice(-third)) >= Math.max(...atHome.slice(7, 7 + third)) - 1024, "the heap drifts")

    const captures = [...run.captures.values()]
    assert.deepEqual(
        SCREENS.filter(words => !captures.some(frame => findText(frame, words))),
        []
    )
})
