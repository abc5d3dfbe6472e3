import assert from "node:assert/strict"
import { exec, execFile } from "node:child_process"
import { appendFileSync, cpSync, existsSync, readFileSync, symlinkSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { promisify } from "node:util"
import { PNG } from "pngjs"
import { readListedFiles } from "../../tools/makecode/config.ts"
import { flashUse } from "../../tools/makecode/flash-use.ts"
import { readProject, withFiles } from "../../tools/makecode/project.ts"
import { compileForSimulator } from "../../tools/makecode/compile.ts"
import { mazeSource, nameFromFile } from "../../tools/mazes/add.ts"
import { drawMaze, TILE_PIXELS } from "../../tools/mazes/draw.ts"
import { loadMaze } from "../../tools/mazes/load.ts"
import { newMaze } from "../../tools/mazes/core/core.ts"
import { packageDir } from "../../tools/paths.ts"
import { Simulator } from "../../tools/simulator/simulator.ts"
import { assertRefused, copyOfProject, folderWith, pac, scratch } from "../support/cli.ts"
import { fixture } from "../support/fixtures.ts"
import { put, sample, samplePath } from "../support/maze-samples.ts"

/** A remix with no games in it, which is quick to compile. */
const remix = (files = {}) => copyOfProject({ "main.ts": "", ...files })
const myMazes = cwd => readFileSync(join(cwd, "my-mazes.ts"), "utf8")

test("check reports on every file, even in a remix that does not compile", async () => {
    const cwd = remix({ "main.ts": "oops(", "good.png": sample("pacpac"), bad: put(sample("lay"), 2, 3, "x") })
    const { status, stdout } = await pac(["maze", "check", "missing", "good.png", "bad", ".", "--json"], { cwd })
    const [missing, good, bad, folder] = JSON.parse(stdout)
    assert.equal(status, 1)
    assert.deepEqual(good, {
        ...{ file: "good.png", ok: true, format: "pacpac", width: 11, height: 7 },
        ...{ dots: 18, powerPellets: 2, ghosts: 4, teleporters: 2, warnings: [], errors: [] }
    })
    assert.deepEqual([bad.ok, bad.errors[0]], [false, { line: 2, column: 3, message: 'Unknown tile "x"' }])
    assert.match(missing.errors[0].message, /no such file/)
    assert.match(folder.errors[0].message, /folder/)
    assert.match((await pac(["maze", "check", "bad"], { cwd })).stdout, /^bad:2:3: error: Unknown tile "x"$/m)
    assert.equal((await pac(["maze", "check", "good.png"], { cwd })).status, 0)
})

test("a file in a key of its own is refused with a key to start from, and each command takes a key", async () => {
    const cwd = remix({ "main.ts": "pac.addClassic()", "level.txt": "wwwwwww\nwyfff*w\nwfww-fw\nwmfffmw\nwwwwwww\n" })
    assertRefused(await pac(["run", "level.txt"], { cwd }), /"f" \(8\), "m" \(2\).*--key "w=wall,/)
    const key = ["--key", "-=gate,w=wall,f=dot,*=pellet,y=pac,m=ghost"]
    const call = async (...args) => (await pac([...args, ...key], { cwd })).stdout
    assert.match(await call("maze", "check", "level.txt"), /plays \(key, 7 x 5, 8 dots, 1 power pellet, 2 ghosts/)
    assert.match(await call("maze", "convert", "level.txt", "--to", "picture"), /8 1 8 8 b 1 8/)
    assert.equal(JSON.parse(await call("run", "level.txt", "--seconds", "0", "--json")).dotsLeft, 8)
    assert.match(await call("maze", "add", "level.txt"), /Added "level"/)
    assertRefused(await pac(["play", "level.txt", "--key", "w=wall,f=dot"], { cwd }), /Unknown tile "y"/)
    assertRefused(await pac(["run", ...key], { cwd }), /--key is for a maze file/, 2)
})

test("a maze with no dots runs under Survival, and the other games say so", async () => {
    const cwd = folderWith({ bare: sample("lay").replaceAll(".", " ") })
    const { status, stdout } = await pac(["run", "bare", "--mode", "survival", "--seconds", "1"], { cwd })
    assert.deepEqual([status, /stage 1/.test(stdout)], [0, true])
    assertRefused(await pac(["run", "bare"], { cwd }), /bare:1:1: There are no dots.*only under Survival/)
})

test("a wrong call exits with 2", async () => {
    assertRefused(await pac(["maze", "mend"]), /check, convert, add or new/, 2)
    assertRefused(await pac(["maze", "convert", samplePath("lay"), "--to", "gif"]), /--to takes/, 2)
})

test("convert prints the maze, and its losses apart", async () => {
    const { status, stdout, stderr } = await pac(["maze", "convert", samplePath("pacpac"), "--to", "lay"])
    assert.deepEqual([status, stdout.split("\n")[5]], [0, "% .. P ..o%"])
    for (const loss of [/4 teleporter ends/, /1 ghosts-only wall/, /ghost house/]) assert.match(stderr, loss)
})

test("convert refuses what it cannot write, and never overwrites the original", async () => {
    const cwd = folderWith({ wide: `PG${".".repeat(30)}`, yard: sample("lay") })
    assertRefused(await pac(["maze", "convert", "wide", "--to", "console", "-o", "out"], { cwd }), /32 x 1.*28 x 29/)
    assert.ok(!existsSync(join(cwd, "out")))
    assertRefused(await pac(["maze", "convert", "yard", "--to", "pacpac", "-o", "./yard"], { cwd }), /overwrite/)
    assert.equal(readFileSync(join(cwd, "yard"), "utf8"), sample("lay"))
})

test("convert writes through a link, and to standard output for -o -", async () => {
    const cwd = folderWith({ yard: sample("lay"), "kept/old": "" })
    const convert = output => pac(["maze", "convert", "yard", "--to", "lay", "-o", output], { cwd })
    const { stdout } = await convert("-")
    assert.deepEqual([stdout.split("\n")[0], existsSync(join(cwd, "-"))], ["%".repeat(11), false])
    assertRefused(await convert("yard/out"), /not a folder/)
    assertRefused(await convert(""), /--output needs a value/, 2)
    // Windows keeps links to files for administrators.
    if (process.platform === "win32") return
    symlinkSync("kept/old", join(cwd, "link"))
    symlinkSync("yard", join(cwd, "twin"))
    await convert("link")
    assert.equal(readFileSync(join(cwd, "kept/old"), "utf8"), stdout)
    assertRefused(await convert("twin"), /overwrite/)
})

test("npm's scripts take paths from the folder that they were typed in", async () => {
    const cwd = folderWith({ yard: sample("lay") })
    const script = `npm --prefix "${packageDir}" run -s pac -- maze check yard`
    assert.match((await promisify(exec)(script, { cwd })).stdout, /^yard: /)
})

test("convert draws a picture with each tile in its place", async () => {
    const path = join(scratch(), "yard.png")
    await pac(["maze", "convert", samplePath("lay"), "--to", "png", "-o", path])
    const { width, height, data } = PNG.sync.read(readFileSync(path))
    const colour = (x, y) => data.readUIntBE(4 * TILE_PIXELS * (y * width + x), 3).toString(16)
    assert.deepEqual([width, height], [11 * TILE_PIXELS, 6 * TILE_PIXELS])
    const [wall, dot, floor, pacMan, ghost] = [
        [0.5, 0.5],
        [2.5, 1.5],
        [4.5, 4.5],
        [5.25, 4.5],
        [5.5, 1.75]
    ]
    assert.deepEqual(
        [wall, dot, floor, pacMan, ghost].map(([x, y]) => colour(x, y)),
        ["2438a8", "202028", "ffffff", "ffc800", "ff2121"]
    )
})

test("added mazes load in the game as their files read", async () => {
    const portals = "4 4 4 4 4 4\n4 a b c z 4\n4 7 5 5 8 4\n4 z c b a 4\n4 4 4 4 4 4\n"
    const cwd = remix({ "four_pairs.txt": portals, "houseless.txt": portals.replace(/[a-z]/g, "5") })
    const hostile = '"`${x}\\ */'
    const { status, stderr } = await pac(["maze", "add", samplePath("console")], { cwd })
    assert.equal(status, 0)
    assert.match(stderr, /^[^\n]*no menus to list the maze in[^\n]*\n$/)
    const added = {
        shelves: samplePath("console"),
        pairs: join(cwd, "four_pairs.txt"),
        [hostile]: join(cwd, "houseless.txt")
    }
    const expected = []
    for (const [name, path] of Object.entries(added)) {
        const maze = loadMaze(path)
        // The command compiles for a Meowbit each time, so the others go in without it.
        if (name !== "shelves") appendFileSync(join(cwd, "my-mazes.ts"), mazeSource(name, maze).source)
        expected.push([name, maze.width, maze.level, maze.fourGhosts, Buffer.from(maze.tiles).toString("hex")].join())
    }
    assert.deepEqual(
        myMazes(cwd)
            .match(/mazeFrom\w+/g)
            .slice(-3),
        ["mazeFromPicture", "mazeFromRows", "mazeFromPicture"]
    )
    const main = `for (const added of pocket.addedMazes.slice(-3)) {
        const maze = added.load()
        console.log([added.name, maze.width, maze.level, maze.fourGhosts, maze.tiles.toHex()].join(","))
    }`
    const simulator = await Simulator.start(await compileForSimulator(withFiles(readProject(cwd), { "main.ts": main })))
    await simulator.advance(1000)
    assert.deepEqual(simulator.log, expected)
    assertRefused(await pac(["maze", "add", samplePath("console")], { cwd }), /already has a maze called "shelves"/)
})

test("add works from a folder inside the project, and says where the menus list the maze", async () => {
    const project = remix({ "main.ts": "pac.showTitle()", "drafts/yard.lay": sample("lay") })
    const { status, stdout, stderr } = await pac(["maze", "add", "yard.lay"], { cwd: join(project, "drafts") })
    assert.deepEqual([status, stderr], [0, ""])
    assert.match(stdout, /under "My mazes"/)
    assert.match(myMazes(project), /addMaze\("yard"/)
})

test("add changes nothing if the maze is bad, the project does not compile or the Meowbit is full", async () => {
    const cwd = remix({ bad: "%P%" })
    const before = myMazes(cwd)
    assertRefused(await pac(["maze", "add", "bad"], { cwd }), /bad:1:1: There are no dots/)
    writeFileSync(join(cwd, "main.ts"), "oops()")
    assertRefused(await pac(["maze", "add", samplePath("lay")], { cwd }), /does not compile: main.ts:1:1/)
    writeFileSync(join(cwd, "main.ts"), `console.log(hex\`${"5a".repeat(190_000)}\`.length)`)
    assertRefused(await pac(["maze", "add", samplePath("lay")], { cwd }), /too big for a Meowbit/)
    assert.equal(myMazes(cwd), before)
})

test("add says when a Meowbit no longer has its reserve, and what to leave out", async () => {
    const cwd = copyOfProject()
    const { free } = await flashUse(readProject(cwd), "stm32f401")
    appendFileSync(join(cwd, "main.ts"), `console.log(hex\`${"5a".repeat(free - 5000)}\`.length)\n`)
    const { status, stderr } = await pac(["maze", "add", samplePath("lay")], { cwd })
    assert.equal(status, 0, stderr)
    assert.match(stderr, /warning: a Meowbit has \d+ bytes of flash free, and 8192 .*Leave out a game.*paclife/)
    assert.match(myMazes(cwd), /addMaze\("yard"/)
})

test("add does not edit an installed copy", async () => {
    const cwd = scratch()
    const installed = join(cwd, "node_modules/pocket-pac")
    for (const name of ["bin", "tools", "package.json", ...Object.keys(readListedFiles(packageDir))]) {
        cpSync(join(packageDir, name), join(installed, name), { recursive: true })
    }
    for (const name of ["node_modules", "vendor"])
        symlinkSync(join(packageDir, name), join(installed, name), "junction")
    const call = [join(installed, "bin/pocket-pac.js"), "maze", "add", samplePath("lay")]
    await assert.rejects(promisify(execFile)(process.execPath, call, { cwd }), /not a copy of Pocket Pac.*clone/)
    assert.equal(myMazes(installed), myMazes(packageDir))
})

test("a maze's name comes from its file's", () => {
    const names = ["a/Café_au lait.dat", "迷路.txt", "a very long name indeed.lay"].map(nameFromFile)
    assert.deepEqual(names, ["Cafe au lait", "My maze", "a very long name"])
})

test("new prints a seed's maze, writes the format that a file's name asks for, and tells a seed that it drew", async () => {
    const cwd = scratch()
    const printed = await pac(["maze", "new", "--seed", "7"])
    assert.deepEqual(printed, { status: 0, stdout: fixture("mazes/seed-7.txt"), stderr: "" })

    const drawn = await pac(["maze", "new", "-o", "mine.PNG"], { cwd })
    const [, seed] = /^For this maze again, give --seed (\d+)\n$/.exec(drawn.stderr)
    assert.deepEqual(readFileSync(join(cwd, "mine.PNG")), drawMaze(newMaze(+seed)))

    assertRefused(await pac(["maze", "new", "--to", "console"]), /a new maze: cannot be written as console/)
    assertRefused(await pac(["maze", "new", "--seed", "536870912"]), /--seed takes a whole number from 0 to/, 2)
})
