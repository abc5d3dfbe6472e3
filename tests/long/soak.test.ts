// Where chance leads changes with every edit, so this expects no screen. tests/board/tour.test.ts visits them all.
import assert from "node:assert/strict"
import { test } from "node:test"
import { runOnBoard } from "../../tools/board/board.ts"
import { readProject } from "../../tools/makecode/project.ts"
import { packageDir } from "../../tools/paths.ts"
import { DEEPEST_STACK, LEAST_FREE_BYTES, needsBoard } from "../support/board.ts"
import { seeded } from "../support/maze-samples.ts"

const MINUTES = 30
const MINUTE = 60 * 50
const ARROWS = ["up", "left", "down", "right"]

/** In bouts of ten seconds, each with its own odds for A and B, so that some go deep and others back out. */
function randomPresses(below) {
    const presses = []
    let [frame, bout, confirms, backs] = [10, -1, 0, 0]
    const tap = button => {
        const frames = 1 + below(below(8) === 0 ? 35 : 3)
        presses.push({ button, frame, frames })
        frame += frames + 1 + below(4)
    }
    while (frame < MINUTES * MINUTE) {
        if (bout !== Math.floor(frame / 500)) {
            bout = Math.floor(frame / 500)
            confirms = [8, 28][below(2)]
            backs = [0, 1, 14, 22, 50][below(5)]
            // Long enough for the title to start its shows.
            if (below(15) === 0) frame += 750 + below(MINUTE / 2)
        }
        const draw = below(100)
        // The stock menu is closed again unused, because one of its items switches the handheld off.
        if (below(300) === 0) for (const button of ["menu", ARROWS[below(4)], "menu"]) tap(button)
        else tap(draw < backs ? "B" : draw < backs + confirms ? "A" : ARROWS[below(4)])
    }
    return presses
}

test("30 minutes of random presses stay within the heap and the stack, and lose no heap", needsBoard, async t => {
    const run = await runOnBoard(readProject(packageDir), {
        frames: MINUTES * MINUTE,
        collectEvery: 50,
        presses: randomPresses(seeded(2026))
    })
    assert.equal(run.ending.kind, "frames", `${run.ending.message}, at frame ${run.frames.length}: ${run.ending.calls}`)
    assert.ok(run.frames.at(-1).time >= MINUTES * 60_000)

    // The most that is free in a long stretch is what the emptiest screen leaves. The first minutes fill what is kept.
    const mostFree = (from, to) => Math.max(...run.frames.slice(from * MINUTE, to * MINUTE).map(each => each.freeBytes))
    const [early, late] = [mostFree(6, 14), mostFree(22, 30)]
    t.diagnostic(
        `least free heap ${run.leastFreeBytes}; deepest stack ${run.deepestStack}; most ${early}, then ${late}`
    )
    assert.ok(run.leastFreeBytes >= LEAST_FREE_BYTES)
    assert.ok(run.deepestStack <= DEEPEST_STACK)
    assert.ok(late >= early - 1024, "the heap drifts")
})
