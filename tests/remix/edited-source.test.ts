// A pupil has edited the source itself: the tables, the sounds, a title and a word on the panel.
import assert from "node:assert/strict"
import { test } from "node:test"
import { readProject, withFiles } from "../../tools/makecode/project.ts"
import { packageDir } from "../../tools/paths.ts"
import { Cartridge } from "../support/cartridge.ts"
import { assertRefused, folderWith, pac } from "../support/cli.ts"
import { fixture } from "../support/fixtures.ts"

const stock = readProject(packageDir)

function edited(file, ...changes) {
    const apply = (text, [from, to]) => {
        assert.notEqual(text.replace(from, to), text, `${file} has no ${from}`)
        return text.replace(from, to)
    }
    return { [file]: changes.reduce(apply, stock[file]) }
}

const project = withFiles(stock, {
    ...edited(
        "levels.ts",
        ["1     4     1   0  ", "// 1 4 1 0 20 1000 2\n1\t9\t1\t0"],
        ["2     60      5 ", "2 60s 5 "]
    ),
    ...edited("games/classic/mode.ts", ['TITLE = "Classic"', 'TITLE = "Klassiker"']),
    ...edited("view/hud.ts", ['"SCATTER"', '"STREUEN"']),
    ...edited(
        "sounds.ts",
        [/(click\(\): void \{)[^}]*/, "$1 note(Pitch.A4, 250); rest(10); note(Pitch.A5, 100) "],
        [/(confirm\(\): void \{)[^}]*/, "$1"]
    ),
    "main.ts": `pac.addGhost(7, pac.Personality.Chaser)\n${stock["main.ts"]}`
})

test("an edited table is read as it was meant", async () => {
    const cartridge = await Cartridge.start(project)
    await cartridge.choose("Klassiker", "Play")
    assert.equal(cartridge.game.lives, 9)
})

test("a bad cell stops its own game with the table and the row, on the screen and in `run`", async () => {
    const cartridge = await Cartridge.start(project)
    await cartridge.signIn()
    await cartridge.choose("Play")
    cartridge.expect("Table mistake", "survivalStages", "60s is not a whole")
    await cartridge.press("B", "B")
    await cartridge.choose("Arcade", "Play")
    cartridge.expect("READY!")
    const refusal = await pac(["run", "--mode", "survival", "--seconds", "1"], { cwd: folderWith(project) })
    assertRefused(refusal, /survivalStages, row 2: 60s is not a whole number/)
})

test("a renamed game keeps its scores and its --mode", async () => {
    const saves = JSON.parse(fixture("release-1/saves.json"))
    const scores = async (source, title) => {
        const cartridge = await Cartridge.start(source, { saves })
        await cartridge.choose(title, "Scores")
        // Below the heading.
        return cartridge.sim.frame().pixels.slice(40 * 160, 105 * 160)
    }
    assert.deepEqual(await scores(project, "Klassiker"), await scores(stock, "Classic"))
    const { stdout, stderr } = await pac(["run", "--mode", "classic", "--seconds", "1", "--json"], {
        cwd: folderWith(project)
    })
    assert.equal(stderr, "")
    assert.equal(JSON.parse(stdout).lives, 9)
})

test("with SCATTER translated, an added ghost still scatters", async () => {
    const cartridge = await Cartridge.start(project)
    await cartridge.choose("Options", "Targets")
    await cartridge.press("B")
    await cartridge.choose("Arcade", "Play")
    await cartridge.playing()
    const { game } = cartridge
    game.safe = 1e6
    await cartridge.wait(6.5)
    cartridge.expect("STREUEN")
    const [red, added] = [game.ghosts[0], game.ghosts[4]].map(ghost => [ghost.targetColumn, ghost.targetRow])
    assert.deepEqual(added, red)
    assert.ok(added[1] < 0, "the target is above the maze")
})

test("sounds.ts is played as it is written, and an empty sound is silent", async () => {
    const cartridge = await Cartridge.start(project)
    // The title's tune ends first.
    await cartridge.wait(10)
    await cartridge.press("down")
    const sound = Buffer.from(cartridge.sim.sounds.at(-1))
    const notes = [0, 12, 24].map(at => `${sound.readUInt16LE(at + 2)} Hz, ${sound.readUInt16LE(at + 4)} ms`)
    assert.deepEqual([notes[0], notes[2], sound.length], ["440 Hz, 250 ms", "880 Hz, 100 ms", 36])
    cartridge.sim.sounds.length = 0
    await cartridge.press("A")
    cartridge.expect("Play")
    assert.deepEqual(
        cartridge.sim.sounds.filter(played => played.length > 0),
        []
    )
})
