import assert from "node:assert/strict"
import { readdirSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { loadMaze, readMazeText } from "../../tools/mazes/load.ts"
import { runCheck, suite, withTestFiles } from "../support/suite.ts"

suite("fixtures", "properties")

const folder = process.env.POCKET_PAC_MAZES
if (folder) {
    test("on other people's mazes, ghosts get out, nobody sticks, and eyes get home", async () => {
        let played = 0
        for (const name of readdirSync(folder, { recursive: true }).filter(file => /\.(dat|lay|txt)$/.test(file))) {
            const path = join(folder, name)
            if (!(await loadMaze(path).catch(() => undefined))) continue
            await runCheck(withTestFiles("fixtures", "properties"), "file", { maze: readMazeText(path) })
            played++
        }
        assert.equal(played, 14)
    })
}
