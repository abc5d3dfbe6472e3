import assert from "node:assert/strict"
import { existsSync, readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { PNG } from "pngjs"
import { readProject } from "../../tools/makecode/project.ts"
import { packageDir } from "../../tools/paths.ts"
import { playInSimulator, replayOf } from "../../tools/run/maze-game.ts"
import { needsBoard } from "../support/board.ts"
import { remix } from "../support/cartridge.ts"
import { assertRefused, copyOfProject, pac, scratch } from "../support/cli.ts"
import { needs } from "../support/needs.ts"

const folder = scratch()
function file(name, text) {
    writeFileSync(join(folder, name), text)
    return join(folder, name)
}
const SMALL = file("small.lay", "%%%%%%%\n%P...o%\n%.%%%.%\n%.....%\n%%%%%%%\n")

async function json(...args) {
    const { status, stdout, stderr } = await pac(["run", ...args, "--json"])
    assert.equal(status, 0, stderr)
    return JSON.parse(stdout)
}

async function refused(status, pattern, ...args) {
    assertRefused(await pac(["run", ...args]), pattern, status)
}

test("the bot scores over 100 in a minute, and the same twice", async () => {
    const mazes = process.env.POCKET_PAC_MAZES
    const args = [
        ...(mazes ? [join(mazes, "console/level01.dat")] : []),
        "--mode",
        "classic",
        "--bot",
        "--seed",
        "1",
        "--seconds",
        "60"
    ]
    const first = await json(...args)
    assert.deepEqual(Object.keys(first), ["outcome", "seconds", "score", "lives", "level", "dotsLeft"])
    assert.ok(first.score > 100)
    assert.deepEqual(await json(...args), first)
})

test("a file plays alone until it is won, and a screenshot is 4x", async () => {
    const picture = join(folder, "new folder", "shot.png")
    const result = await json(SMALL, "--bot", "--screenshot", picture)
    assert.deepEqual([result.outcome, result.score, result.dotsLeft], ["won", 10, 0])
    const { width, height } = PNG.sync.read(readFileSync(picture))
    assert.deepEqual([width, height], [640, 480])
})

test("a PacPac file plays under Arcade rules unless told otherwise, level after level", async () => {
    const path = file("maze.txt", "4 4 4 4 4 4\n4 5 5 7 4 8\n4 4 4 4 4 4\n4 4 4 4 4 4\n")
    const arcade = await json(path, "--seconds", "2")
    assert.ok(arcade.level > 2 && arcade.lives === 3 && arcade.score >= 40)
    assert.equal((await json(path, "--mode", "classic")).outcome, "won")
})

test("Survival starts at stage 1, past the sign-in", async () => {
    assert.deepEqual(await json("--mode", "survival", "--seconds", "2"), {
        outcome: "playing",
        seconds: 2,
        score: 20,
        lives: 3,
        level: 1,
        dotsLeft: 0
    })
})

test("PacLife gives its population, and X-Pac's one pac dies", async () => {
    const { outcome, population } = await json("--mode", "paclife", "--preset", "xpac", "--seconds", "600")
    assert.deepEqual([outcome, Object.keys(population), population.now], ["lost", ["now", "mean", "peak"], 0])
    await refused(2, /--bot is for the maze games/, "--mode", "paclife", "--bot")
})

test("a recording replays to the same end; a damaged, newer or mismatched one is refused", async () => {
    const path = join(folder, "game.json")
    const played = await json("--mode", "arcade", "--bot", "--seed", "4", "--seconds", "10", "--record", path)
    assert.deepEqual(await json("--replay", path), played)
    assert.equal((await json("--replay", path, "--seconds", "2")).seconds, 2)
    const text = readFileSync(path, "utf8")
    await refused(1, /recorded with --mode arcade/, "--replay", path, "--mode", "classic")
    await refused(1, /another maze/, SMALL, "--replay", path)
    await refused(1, /damaged/, "--replay", file("damaged.json", text.replace('"seed":4', '"seed":5')))
    await refused(1, /format 4/, "--replay", file("newer.json", text.replace('"version":3', '"version":4')))
    await refused(1, /damaged/, "--replay", file("relabelled.json", text.replace('"version":3', '"version":2')))
    await refused(1, /cut short/, "--replay", file("cut.json", text.slice(0, 99)))
})

test("one recording ends in the same state and picture at 50 and at 25 frames a second", async () => {
    const { recording } = await playInSimulator({ mode: "classic", level: 2, seed: 3, seconds: 20, player: "bot" })
    const slow = remix(`${readProject(packageDir)["main.ts"]}\ngame.onUpdate(() => pause(39))`)
    const fifty = await playInSimulator(replayOf(recording))
    const twentyFive = await playInSimulator({ ...replayOf(recording), project: slow })
    const rate = ({ simulator }) => Math.round((1000 * simulator.frames) / simulator.now)
    assert.deepEqual([rate(fifty), rate(twentyFive)], [50, 25])
    assert.ok(Math.abs(fifty.simulator.now - twentyFive.simulator.now) < 200, "the same time passed")
    assert.ok(fifty.result.score > 50)
    assert.deepEqual(twentyFive.result, fifty.result)
    assert.deepEqual(twentyFive.frame.pixels, fifty.frame.pixels)
})

test("a missing or unplayable file gets one line and status 1; a wrong call gets status 2", async () => {
    await refused(1, /nowhere\.dat: no such file/, join(folder, "nowhere.dat"))
    await refused(1, /bad\.lay:\d+:\d+: /, file("bad.lay", "%%%%%\n%P..%\n%..%\n%%%%%\n"))
    await refused(1, /only 9 levels/, "--level", "10")
    await refused(2, /--mode takes/, "--mode", "chess")
    await refused(2, /--seconds takes/, "--seconds", "soon")
    await refused(2, /not both/, "--bot", "--replay", "x")
    await refused(2, /no emulated/, "--board", "rp2040")
    await refused(2, /Unknown option/, "--fast")
    await refused(2, /--seed takes/, "--seed", "-1")
    await refused(2, /--record needs a value/, "--record", "")
    await refused(2, /give --level 3/, "3")
})

test("an output never replaces an input, or the other output", async () => {
    const before = readFileSync(SMALL, "utf8")
    const other = join(folder, "other")
    await refused(1, /--record would overwrite/, SMALL, "--record", SMALL)
    await refused(1, /--screenshot would overwrite/, "--replay", SMALL, "--screenshot", SMALL)
    await refused(1, /--screenshot would overwrite/, "--record", other, "--screenshot", other)
    assert.deepEqual([readFileSync(SMALL, "utf8"), existsSync(other)], [before, false])
})

test("a remix under another name plays a game that it has, unless told which", async () => {
    const cwd = copyOfProject({
        "pxt.json": readProject(packageDir)["pxt.json"].replace('"Pocket Pac"', '"My Pac Game"'),
        "main.ts": "pac.setLives(7)\npac.startGame(pac.Rules.Arcade)"
    })
    const { stdout, stderr } = await pac(["run", "--seconds", "1", "--record", "game.json"], { cwd })
    assert.match(stdout, /lives 7/, stderr)
    assert.equal(JSON.parse(readFileSync(join(cwd, "game.json"), "utf8")).mode, "arcade")
    assertRefused(await pac(["run", "--mode", "classic"], { cwd }), /does not add Classic/)
    // The score is the same in both games, and only the lives differ.
    assert.equal((await pac(["run", "--replay", "game.json"], { cwd })).stdout, stdout)
    for (const more of [[], ["--seconds", "0.5"]]) {
        await refused(
            1,
            /game\.json: it was played in a remix, or with other/,
            "--replay",
            join(cwd, "game.json"),
            ...more
        )
    }
})

test("--board plays the same game on both emulated boards", needsBoard, async () => {
    const args = ["--bot", "--seconds", "5"]
    const simulated = await json(...args)
    for (const board of ["meowbit", "pygamer"]) assert.deepEqual(await json(...args, "--board", board), simulated)
})

const DEBIAN = needs("pacman4console", existsSync("/usr/share/pacman4console/Levels"))

test("a level of Debian's pacman4console plays by its name alone, at its own level", DEBIAN, async () => {
    assert.equal((await json("level07.dat", "--seconds", "1")).level, 7)
})
