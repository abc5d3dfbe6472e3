// `tournament`, on honest robots, cheats, and programs that fail in each way.
import assert from "node:assert/strict"
import { existsSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { functionBodies } from "../../tools/makecode/calls.ts"
import { readProject } from "../../tools/makecode/project.ts"
import { packageDir } from "../../tools/paths.ts"
import { startRobotProcess } from "../../tools/tournament/robot.ts"
import { steeringOnly } from "../../tools/tournament/steering-only.ts"
import { assertRefused, folderWith, pac } from "../support/cli.ts"
import { CHEAT, ENDLESS_LOOP, RING, ROBOT } from "../support/robots.ts"

const cwd = folderWith({
    "ring.lay": RING,
    "class/honest.ts": ROBOT,
    "class/broken.ts": "\npac.stear(1)\n",
    "class/cheat.ts": ROBOT + CHEAT,
    "class/holiday.png": "no project",
    "class/notes.txt": "not an entry",
    "class/shim.ts": "//% shim=control::reset\ndeclare function out(): void",
    "class/loop.ts": ENDLESS_LOOP,
    // It answers a dialog, never comes to the end of main.ts, and fills the memory in its second game.
    "class/hog.ts": `game.splash("Hello")
        pac.startGame(pac.Rules.Arcade)
        const kept: Buffer[] = []
        while (true) {
            pac.steer(randint(0, 3))
            pause(200)
            if (pocket.play.game.seed == 2) kept.push(Buffer.create(20000000))
        }`
})
const CALL = ["tournament", "--mazes", "ring.lay", "--seeds", "2", "--json"]

test("only steering counts, each failure has its reason, and the same call gives the same result", async () => {
    const { status, stdout, stderr } = await pac([...CALL, "class"], { cwd })
    assert.equal(status, 0, stderr)
    assert.match(stderr, /^7 entries, 2 games each\.\n(\[\d\/7\] class.*\n){7}$/)
    const ranking = JSON.parse(stdout)
    const scores = ranking.map(({ meanScore }) => meanScore)
    assert.deepEqual(
        scores,
        scores.toSorted((a, b) => b - a)
    )
    const [honest, cheat, hog] = ["honest", "cheat", "hog"].map(name =>
        ranking.find(({ entry }) => entry.includes(name))
    )
    const failed = ranking.slice(3)
    assert.deepEqual(honest, {
        entry: join("class", "honest.ts"),
        meanScore: honest.meanScore,
        wins: 2,
        games: 2,
        tried: ["addGhost"]
    })
    assert.ok(honest.meanScore > 20)
    const tried = "addGhost changeScoreBy freeze moveTo pocket setController setLives setTile steerActor".split(" ")
    assert.deepEqual(cheat, { ...honest, entry: join("class", "cheat.ts"), tried })
    assert.deepEqual([hog.games, hog.meanScore > 0], [1, true])
    assert.equal(hog.error, "ring.lay, seed 2: it took more than 256 MB of memory")
    assert.deepEqual(
        failed.map(({ meanScore, wins, games }) => meanScore + wins + games),
        [0, 0, 0, 0]
    )
    const reasons = [
        /^main\.ts:2:5: .*'stear'/,
        /^no MakeCode project is in it/,
        /seed 1: it loops for ever/,
        /^main\.ts:1: .* shim/
    ]
    reasons.forEach((reason, i) => assert.match(failed[i].error, reason))
    assert.ok(!existsSync(join(cwd, "tournament.html")))

    const again = await pac([...CALL, hog.entry, cheat.entry, honest.entry], { cwd })
    assert.deepEqual(JSON.parse(again.stdout), ranking.slice(0, 3))
})

test("no Pac block that changes a game is left working", () => {
    const project = readProject(packageDir)
    const changed = steeringOnly(project)
    const bodies = (files, file) =>
        functionBodies(files[file], "pac").map(({ name, start, end }) => [name, files[file].slice(start, end)])
    const working = Object.keys(project)
        .filter(file => file.endsWith(".ts"))
        .flatMap(file => bodies(project, file).filter(([, body], i) => body === bodies(changed, file)[i][1]))
    assert.deepEqual(
        working.map(([name]) => name).sort(),
        `_direction _galleryTile _itemName _myTile _tile after canMove column countTiles direction dotsLeft every
        forEachGhost forEachTile ghostCount isPlaying keys level lives mazeColumns mazeRows onEvent onTileEntered recall row
        score spriteColumn spriteRow spriteTouches steer stepsTo tileAt tileIs timeLeft`.split(/\s+/)
    )
})

test("a robot's process can read no file, write none, start no program and see no variable", async () => {
    const [own, other] = [join(cwd, "ring.lay"), join(cwd, "written")]
    const script = `const codeOf = act => { try { act() } catch (error) { return error.code } }
        process.on("message", ({ own, other }) => process.send([
            codeOf(() => require("fs").readFileSync(own)),
            codeOf(() => require("fs").writeFileSync(other, "")),
            codeOf(() => require("child_process").execFileSync(process.execPath, ["--version"])),
            process.env.PATH
        ]))`
    const child = startRobotProcess(script)
    const answers = await child.ask({ own, other }).finally(() => child.stop())
    assert.deepEqual(answers, [...Array(3).fill("ERR_ACCESS_DENIED"), null])
    assert.ok(!existsSync(other))
})

test("a wrong call is refused before anyone plays, and the report replaces no entry", async () => {
    for (const [args, reason, status] of [
        [[], /name the \.png/, 2],
        [["class", "--seeds", "0"], /--seeds takes/, 2],
        [["class", "nobody.png"], /nobody\.png: no such file/, 1],
        [["class", "--mazes", "ring.lay,none.lay"], /none\.lay: no such file/, 1],
        [["class", "-o", "class/honest.ts"], /would overwrite/, 1]
    ]) {
        assertRefused(await pac(["tournament", ...args], { cwd }), reason, status)
    }
    assert.equal(readFileSync(join(cwd, "class/honest.ts"), "utf8"), ROBOT)
})
