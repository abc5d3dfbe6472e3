// Other people's files and programs. None of them is in this repository.
import assert from "node:assert/strict"
import { spawn } from "node:child_process"
import { once } from "node:events"
import { existsSync, readdirSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { encodeMaze } from "../../tools/host/maze.ts"
import { checkFile } from "../../tools/mazes/check.ts"
import { convertMaze } from "../../tools/mazes/convert.ts"
import { loadMaze } from "../../tools/mazes/load.ts"
import { pac, scratch } from "../support/cli.ts"
import { samplePath, SAMPLES } from "../support/maze-samples.ts"
import { findProgram, needs } from "../support/needs.ts"
import { runCheck } from "../support/suite.ts"

const LEVELS = "/usr/share/pacman4console/Levels"

test(
    "pacman4console's nine levels are read, and written back",
    needs("pacman4console", existsSync(LEVELS)),
    async () => {
        const numbers = text => text.trim().split(/\s+/)
        for (let level = 1; level <= 9; level++) {
            const path = join(LEVELS, `level0${level}.dat`)
            const maze = loadMaze(path)
            assert.deepEqual([maze.format, maze.level, maze.ghosts.length, maze.warnings], ["console", level, 4, []])
            const { text, losses } = convertMaze(maze, "console")
            assert.deepEqual([numbers(text), losses], [numbers(readFileSync(path, "utf8")), []])
        }
    }
)

const original = findProgram("pacman4console")
const canRunOriginal = needs(
    "pacman4console and script",
    process.platform === "linux" && original && findProgram("script")
)

test("a converted maze plays in pacman4console", { ...canRunOriginal, timeout: 60_000 }, async t => {
    const cwd = scratch()
    assert.equal(
        (await pac(["maze", "convert", samplePath("pacpac"), "--to", "console", "-o", "m.dat"], { cwd })).status,
        0
    )
    const command = `stty rows 40 cols 80; exec ${original} --level=m.dat`
    const game = spawn("script", ["-qec", command, "/dev/null"], { cwd, env: { ...process.env, TERM: "xterm" } })
    // A is left, where two dots lie. The game redraws only the digit of the score that changes, on its row 32.
    const scoredTwo = /\[32;24H(\W\[[\d;]*m)*2/
    let screen = ""
    game.stdout.on("data", data => (screen += data))
    game.stdin.on("error", () => undefined)
    const keys = setInterval(() => game.stdin.write(scoredTwo.test(screen) ? "q" : "a"), 200)
    t.after(() => {
        clearInterval(keys)
        game.kill()
    })
    await once(game, "close")
    assert.match(screen, scoredTwo)
})

/** Width, height, dots, power pellets, ghosts and teleporter pairs. */
const PLAYABLE = {
    "pacpac/default.txt": [28, 31, 291, 4, 4, 1],
    "console/level01.dat": [28, 29, 239, 4, 4, 0],
    "console/level02.dat": [28, 29, 260, 6, 4, 0],
    "console/level04.dat": [28, 29, 340, 7, 4, 0],
    "console/level06.dat": [28, 29, 364, 6, 4, 0],
    "console/level08.dat": [28, 29, 359, 0, 4, 0],
    "console/level09.dat": [28, 29, 354, 7, 4, 0],
    "console-others/t_far_food.dat": [28, 29, 1, 0, 4, 0],
    "console-others/t_escape.dat": [28, 29, 1, 0, 4, 0],
    "console-others/many-power-pellets.dat": [28, 29, 217, 116, 4, 0],
    "lay/smallClassic.lay": [20, 7, 55, 2, 2, 0],
    "lay/originalClassic.lay": [28, 27, 178, 0, 4, 0],
    "lay/openClassic.lay": [25, 9, 86, 1, 1, 0],
    "lay/trappedClassic.lay": [8, 5, 4, 0, 2, 0]
}

const UNPLAYABLE = ["console/template.dat", "console-others/dialect-38x39.dat", "lay/bigMaze.lay"]

const folder = process.env.POCKET_PAC_MAZES
const check = names => names.map(name => checkFile(join(folder, name)))

/** No package holds these files, so even CI may skip their tests, unless it has been given a folder. */
function needsFiles(names) {
    if (!folder) return { skip: "needs POCKET_PAC_MAZES, a folder of other people's mazes" }
    const missing = names.find(name => !existsSync(join(folder, name)))
    return needs(`${missing} in POCKET_PAC_MAZES`, !missing)
}

test("real maze files have their known contents", needsFiles(Object.keys(PLAYABLE)), async () => {
    const names = Object.keys(PLAYABLE)
    for (const [i, report] of check(names).entries()) {
        const { format, width, height, dots, powerPellets, ghosts, teleporters, warnings } = report
        assert.equal(format, /^[a-z]+/.exec(names[i])[0])
        assert.deepEqual([width, height, dots, powerPellets, ghosts, teleporters], PLAYABLE[names[i]], names[i])
        const expected = names[i].includes("t_escape") ? [[27, "This dot is out of reach"]] : []
        assert.deepEqual(
            warnings.map(note => [note.line, note.message]),
            expected
        )
    }
})

test("real files that cannot be played are refused for the right reason", needsFiles(UNPLAYABLE), async () => {
    const reports = check(UNPLAYABLE)
    const [template, dialect, dotless] = reports.map(({ errors }) => errors)
    assert.ok(reports.every(report => !report.ok))
    assert.match(template[0].message, /Floor is "0", not a blank/)
    assert.ok(template.some(({ message }) => message.startsWith("Pac has no start")))
    assert.deepEqual([dialect[0].line, dialect[0].message], [21, 'Unknown tile "10"'])
    assert.deepEqual(
        dotless.map(({ message }) => message),
        ['There are no dots ("."), so it plays only under Survival']
    )
})

test("on the sample files and any in POCKET_PAC_MAZES, ghosts get out, nobody sticks, and eyes get home", async t => {
    const others = folder ? readdirSync(folder, { recursive: true }).filter(name => /\.(dat|lay|txt)$/.test(name)) : []
    const playable = check(others).map(({ ok }) => ok)
    const paths = [
        ...Object.keys(SAMPLES).map(samplePath),
        ...others.filter((_, i) => playable[i]).map(name => join(folder, name))
    ]
    for (const path of paths) await t.test(path, () => runCheck("file", { maze: encodeMaze(loadMaze(path)) }))
})
