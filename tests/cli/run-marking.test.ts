// `run` on a pupil's program: its dialogs are answered, its console is printed, and it cannot hang the command.
import assert from "node:assert/strict"
import { test } from "node:test"
import { needsBoard } from "../support/board.ts"
import { assertRefused, folderWith, pac } from "../support/cli.ts"
import { fixturePath } from "../support/fixtures.ts"

/** One program for all, since each costs a compile. The number of its level says what goes wrong. */
const cwd = folderWith({
    "game.ts": `game.splash("Hello")
        console.log("end of the splash\\u001b[2J")
        game.showLongText("Once upon a time there was a maze. ".split("").join("  "), DialogLayout.Bottom)
        console.log(game.ask("Ready?") + " " + game.askForString("Name?") + " " + game.askForNumber("Age?"))
        pac.say("Find the key")
        pac.waitForFirstPress(true)
        pac.onEvent(pac.Event.LevelStarted, () => {
            game.splash("Level " + pac.level())
            console.log("input 1 2")
            while (pac.level() == 2) {}
            if (pac.level() == 3) game.over()
        })
        pac.startGame(pac.Rules.Classic)`,
    "waits.ts": "pac.startGame(pac.Rules.Classic)\npauseUntil(() => false)"
})
const CONSOLE = "end of the splash\ntrue a 7\ninput 1 2\n"
const CALL = ["run", "--main", "game.ts", "--bot", "--seconds", "3"]

test("dialogs and cards are answered, READY gets its press, and the console comes before the result", async () => {
    const { stdout, stderr } = await pac([...CALL, "--record", "game.json"], { cwd })
    assert.match(stdout, new RegExp(`^${CONSOLE}playing after 3 s: score [1-9]\\d*, .*\n$`), stderr)
    const json = await pac(["run", "--main", "game.ts", "--replay", "game.json", "--json"], { cwd })
    assert.deepEqual([json.stderr, JSON.parse(json.stdout).seconds], [CONSOLE, 3])
})

test("the same on a Meowbit", needsBoard, async () => {
    const { stdout, stderr } = await pac([...CALL, "--board", "meowbit"], { cwd })
    assert.match(stdout, new RegExp(`^${CONSOLE}playing after 3 s`), stderr)
})

test("an endless loop, Arcade's game over and a main.ts that never ends each say so, after the console", async () => {
    for (const [level, reason] of [
        ["2", /it loops for ever, with no pause/],
        ["3", /it restarted itself/]
    ]) {
        const { status, stdout, stderr } = await pac([...CALL, "--level", level], { cwd })
        assert.deepEqual([status, stdout], [1, CONSOLE])
        assert.match(stderr, reason)
    }
    assertRefused(await pac(["run", "--main", "waits.ts"], { cwd }), /main\.ts has not come to its end after 120 s/)
    assertRefused(await pac(["run", "--main", "nobody.ts"], { cwd }), /nobody\.ts: no such file/)
    assertRefused(await pac([...CALL, "--record", "game.ts"], { cwd }), /would overwrite/)
})

test("a project that an earlier release's editor saved plays on today's blocks", async () => {
    const { stdout, stderr } = await pac(
        ["run", "--main", fixturePath("release-2/my-pac-game.mkcd"), "--bot", "--seconds", "2"],
        { cwd }
    )
    assert.match(stdout, /^playing after 2 s: score [1-9]/, stderr)
})
