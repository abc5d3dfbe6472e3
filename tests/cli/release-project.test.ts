// A project that release 1 saved holds that release's source, and today's commands still work on it.
import assert from "node:assert/strict"
import { join } from "node:path"
import { test } from "node:test"
import { assertRefused, pac, scratch } from "../support/cli.ts"
import { fixturePath } from "../support/fixtures.ts"

test("it unpacks, replays a recording, takes a maze and builds a site", async () => {
    const cwd = join(scratch(), "mine")
    const run = async (...args) => {
        const { status, stdout, stderr } = await pac(args, { cwd })
        assert.equal(status, 0, stderr)
        return stdout
    }
    assert.equal((await pac(["unpack", fixturePath("release-1/pocket-pac.mkcd"), "-o", cwd])).status, 0)
    const recording = fixturePath("release-1/recordings/arcade-own-maze.json")
    assert.equal(JSON.parse(await run("run", "--replay", recording, "--json")).score, 12320)
    const tooNew = await pac(["run", "--replay", fixturePath("saves/recording-2.json")], { cwd })
    assertRefused(tooNew, /version 2 of the rules, and this project only version 1/)
    assert.match(await run("maze", "add", fixturePath("release-1/saved-maze-1.txt")), /my-mazes\.ts/)
    assert.match(await run("build", "--web"), /built/)
})
