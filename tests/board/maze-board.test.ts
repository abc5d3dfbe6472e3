import assert from "node:assert/strict"
import { test } from "node:test"
import { runOnBoard } from "../../tools/board/board.ts"
import { flashUse } from "../../tools/makecode/flash-use.ts"
import { readProject, withFiles } from "../../tools/makecode/project.ts"
import { readMaze } from "../../tools/mazes/text/read.ts"
import { packageDir } from "../../tools/paths.ts"
import { needsBoard } from "../support/board.ts"
import { CARTRIDGE, MAZE_TEXTS } from "../support/board-cartridge.ts"

test(
    "the emulated Meowbit reads template strings as the tools do, and the largest within a second",
    needsBoard,
    async t => {
        const run = await runOnBoard(CARTRIDGE, {
            hostSettings: { job: "read mazes" },
            frames: 2,
            hangSeconds: 30
        })
        assert.equal(run.ending.failed, false, run.ending.message)
        const lines = run.log.map(line => line.text.split(" ").map(Number))
        const sumOf = text => readMaze(text).maze.tiles.reduce((total, tile) => (total * 31 + tile) % 65521, 0)
        assert.deepEqual(
            lines.map(([sum]) => sum),
            MAZE_TEXTS.map(sumOf)
        )
        // The board's clock counts instructions, so this does not depend on the computer.
        const largest = lines.slice(-3).map(([, ms]) => ms)
        t.diagnostic(`64 x 64 takes ${largest.join(", ")} ms; least free heap ${run.leastFreeBytes}`)
        assert.ok(Math.max(...largest) < 1000)
    }
)

test("the reader of text mazes costs a remix at most 10 KB of flash", async t => {
    const freeWith = async call => {
        const project = withFiles(readProject(packageDir), { "main.ts": `${call}\npac.startGame(pac.Rules.Classic)` })
        return (await flashUse(project, "stm32f401")).free
    }
    const free = await freeWith('pac.addTextMaze("%%%%%/%P.G%/%%%%%")')
    const cost = (await freeWith("pac.addPictureMaze(img`5 1 2`)")) - free
    t.diagnostic(`${cost} bytes more than a picture, and ${(await freeWith("")) - free} more than no added maze`)
    assert.ok(cost <= 10_240)
})
