import assert from "node:assert/strict"
import { readFileSync } from "node:fs"
import { test } from "node:test"
import { runOnBoard } from "../../tools/board/board.ts"
import { flashUse } from "../../tools/makecode/flash-use.ts"
import { readProject, withFiles } from "../../tools/makecode/project.ts"
import { packageDir } from "../../tools/paths.ts"
import { needsBoard } from "../support/board.ts"
import { Cartridge, countPixels, findText, remix, touch } from "../support/cartridge.ts"

const example = name => remix(readFileSync(`${packageDir}/examples/${name}.ts`, "utf8"))
const start = main => Cartridge.start(remix(main))

test("the own-maze example plays its maze, and starts again when the game ends", async () => {
    const cartridge = await Cartridge.start(example("own-maze"))
    assert.deepEqual([cartridge.game.maze.width, cartridge.game.ghosts.length], [13, 2])
    await cartridge.waitFor("Game over", 200)
    await cartridge.press("A", "B", "B")
    cartridge.expect("READY!")
})

test("the fifth-ghost example has a green ghost that heads for Pac's reflection", async () => {
    const cartridge = await Cartridge.start(example("fifth-ghost"))
    cartridge.game.safe = 1e6
    await cartridge.wait(25)
    const { pac, ghosts } = cartridge.game
    assert.deepEqual([ghosts.length, ghosts[4].colour, ghosts[4].pace, ghosts[4].state], [5, 7, 110, 0])
    assert.deepEqual([ghosts[4].targetColumn, ghosts[4].targetRow], [27 - (pac.cell % 28), Math.floor(pac.cell / 28)])
    assert.ok(Math.floor(ghosts[4].cell / 28) >= 23 && ghosts[4].cell % 28 >= 14, "it circles the far corner")
})

test("the changed-rule example speeds Pac up for a ghost, until he is caught", async () => {
    const cartridge = await Cartridge.start(example("changed-rule"))
    await cartridge.playing()
    await cartridge.wait(3)
    const { game } = cartridge
    const { score } = game
    game.maze.tiles[game.pac.cell] = 2
    await cartridge.wait(0.05)
    assert.ok(game.power > 890)
    await touch(cartridge, 0)
    assert.deepEqual([game.pac.pace, game.score - score], [110, 120])
    game.ghosts[1].frightened = false
    await touch(cartridge, 1)
    assert.equal(game.pac.pace, 100)
})

for (const name of ["own-maze", "fifth-ghost", "changed-rule"]) {
    test(`the ${name} example fits a Meowbit and runs on one`, needsBoard, async () => {
        assert.ok((await flashUse(example(name), "stm32f401")).free >= 16384)
        const run = await runOnBoard(example(name), { frames: 600 })
        assert.equal(run.ending.kind, "frames", run.ending.message)
        assert.ok(findText(run.screen, "SCORE"))
    })
}

test("text, picture and tilemap mazes are levels in turn, with events, scores and places", async () => {
    const cartridge = await start(`
const tile = (colour: number) => { const picture = image.create(8, 8); picture.fill(colour); return picture }
pac.startGame(pac.Rules.Classic)
pac.addTextMaze(\`
    %%%%%%
    %.oP %
    %%%%%%
    %G%%%%
    %%%%%%
\`)
pac.addPictureMaze(img\`
    8 8 8 8 8
    8 1 1 5 8
    8 8 8 8 8
\`)
const map = tiles.createTilemap(hex\`0500 0300 0000000000 0001020300 0000000400\`, img\`
    2 2 2 2 2
    2 . . . 2
    2 2 2 . 2
\`, [tile(0), tile(1), tile(2), tile(3), tile(4)], TileScale.Eight)
pac.addTilemapMaze(map, tile(1), tile(2), tile(3), tile(4))
pac.setPoints(pac.Prize.Dot, 7)
pac.setPoints(pac.Prize.PowerPellet, 100)
pac.setSpeed(pac.Actor.AllGhosts, 10)
const say = (what: string) => console.log(\`\${what} \${pac.level()} \${pac.score()} \${pac.column(pac.Actor.Pac)},\${pac.row(pac.Actor.Pac)} \${pac.row(pac.Actor.RedGhost)}\`)
pac.onEvent(pac.Event.DotEaten, () => { say("dot"); pause(50) })
pac.onEvent(pac.Event.PowerPelletEaten, () => say("pellet"))
pac.onEvent(pac.Event.LevelCleared, () => { pac.changeScoreBy(1000); console.log("cleared " + pac.lives()) })`)
    await cartridge.waitFor("You win!", 30)
    assert.deepEqual(cartridge.sim.log, [
        ...["pellet 1 100 3,2 4", "dot 1 107 2,2 4", "cleared 5"],
        ...["dot 2 1114 3,2 0", "dot 2 1121 2,2 0", "cleared 6"],
        ...["pellet 3 2221 3,2 3", "dot 3 2228 2,2 3", "cleared 6"]
    ])
})

test("values out of range are clamped, and looks are applied", async () => {
    const cartridge = await start(`
pac.changeScoreBy(5)
pac.setTarget(1, 1)
pac.setLives(1e12)
pac.setSpeed(pac.Actor.Pac, NaN)
pac.setSpeed(pac.Actor.AllGhosts, 1e9)
pac.setSpeed(pac.Actor.PinkGhost, 55.5)
pac.setPoints(pac.Prize.Ghost, -4)
pac.setColor(pac.Actor.Pac, 7)
pac.setColor(pac.Actor.CyanGhost, 99)
pac.setWallColors(6, -1)
const square = image.create(40, 40)
square.fill(14)
pac.setPicture(pac.Actor.RedGhost, square)
pac.setPicture(pac.Actor.PinkGhost, null)
for (let i = 0; i < 30; i++) pac.addGhost(10, i)
pac.startGame(pac.Rules.Arcade)
pause(100)
pac.changeScoreBy(-50)
pac.changeScoreBy(NaN)`)
    const { game } = cartridge
    assert.deepEqual([game.lives, game.score, game.pac.pace, game.rules.ghostScore], [99, 0, 10, 0])
    assert.deepEqual(
        game.ghosts.slice(0, 3).map(ghost => ghost.pace),
        [300, 56, 300]
    )
    assert.deepEqual([game.ghosts.length, game.ghosts[2].colour], [16, 15])
    const frame = cartridge.sim.frame()
    assert.equal(countPixels(frame, 14, [0, 0, 112, 120]), 49, "the picture, shrunk")
    assert.ok(countPixels(frame, 7, [100, 110, 12, 10]) > 20 && countPixels(frame, 6) > 1000)
    await cartridge.wait(30)
})

test("an added ghost with a stock personality hunts under each rule set", async () => {
    for (const rules of ["Classic", "Arcade", "Survival"]) {
        const cartridge = await start(`
pac.addTextMaze("%%%%%%%%%/%P......%/%.%.%.%.%/%.......%/%.%.%.%.%/%.......%/%%%%%%%%%")
pac.addGhost(7, pac.Personality.Chaser)
pac.onEvent(pac.Event.LifeLost, () => console.log("caught"))
pac.startGame(pac.Rules.${rules})`)
        await cartridge.wait(14, () => cartridge.sim.log.length > 0)
        assert.deepEqual(cartridge.sim.log, ["caught"], rules)
    }
})

test("a mistake in a maze names its row and column on the screen", async () => {
    const text = await start(`pac.addTextMaze("%%%%%/%P..%/%.?.%/%%%%%")\npac.startGame(pac.Rules.Classic)`)
    text.expect("Maze mistake", "Row 3, column 3")
    const spaced = await start(`pac.addTextMaze("1 1 1 1/1 7 5 1/1 8 ? 1/1 1 1 1")\npac.startGame(pac.Rules.Classic)`)
    spaced.expect("Row 3, column 3")

    const project = readProject(packageDir)
    const levels = project["levels.ts"].replace(/(img`\s+(?:8 ){26}8\s+8 1 1) 1/, "$1 6")
    const edited = await Cartridge.start(withFiles(project, { "levels.ts": levels }))
    await edited.press("A", "A")
    edited.expect("Maze mistake", "Row 2, column 4")
    await edited.press("B", "B")
    await edited.wait(40)
})

/** Pac starts by going left, over 37 dots. The last dot is out of his way. */
const LONG_HALL = `pac.addTextMaze("${["%".repeat(40), `%${".".repeat(37)}P%`, `%.${"%".repeat(38)}`, "%".repeat(40)].join("/")}")`
const SLOW_HANDLER = `${LONG_HALL}
pac.onEvent(pac.Event.DotEaten, () => { pac.changeScoreBy(100); pause(400); console.log("score " + pac.score()) })
pac.startGame(pac.Rules.Classic)`

test("a slow handler runs once for each event", async () => {
    const cartridge = await start(SLOW_HANDLER)
    await cartridge.wait(20)
    assert.deepEqual([cartridge.sim.log.length, cartridge.game.score], [37, 3737])
})

test("a slow handler runs once for each event on a Meowbit", needsBoard, async () => {
    const { log } = await runOnBoard(remix(SLOW_HANDLER), { frames: 1000 })
    assert.deepEqual([log.length, log.at(-1).text], [37, "score 3737"])
})

test("events that one game left waiting do not count in the next", async () => {
    const cartridge = await start(SLOW_HANDLER)
    await cartridge.wait(20, () => cartridge.game.dotsLeft === 1)
    await cartridge.press("B")
    await cartridge.choose("Quit")
    await cartridge.wait(1)
    await cartridge.press("A", "B", "B")
    await cartridge.waitFor("READY!", 1)
    await cartridge.wait(1)
    assert.deepEqual([cartridge.game.dotsLeft, cartridge.game.score], [38, 0])
})

test("the game waits behind one of Arcade's dialogs, and under READY after it", async () => {
    const cartridge = await start(`${LONG_HALL}
let told = false
pac.onEvent(pac.Event.DotEaten, () => { if (!told) { told = true; game.splash("A dot") } })
pac.startGame(pac.Rules.Classic)`)
    await cartridge.waitFor("A dot", 5)
    await cartridge.wait(5)
    assert.equal(cartridge.game.score, 1)
    await cartridge.press("A")
    await cartridge.waitFor("READY!", 1)
    await cartridge.wait(10)
    assert.equal(cartridge.game.dotsLeft, 1)
})

test("the score and the lives can be changed as soon as a game is started, and the last life stays", async () => {
    const cartridge = await start(`
pac.startGame(pac.Rules.Arcade)
pac.changeScoreBy(500)
pac.changeLivesBy(2)
pause(1000)
pac.changeLivesBy(-50)`)
    assert.deepEqual([cartridge.game.score, cartridge.game.lives], [500, 5])
    await cartridge.wait(1)
    assert.equal(cartridge.game.lives, 1)
})

test("a maze that is added during play is one more level", async () => {
    const cartridge = await start(`
const maze = "%%%%/%.P%/%%%%"
pac.addTextMaze(maze)
pac.startGame(pac.Rules.Classic)
pause(500)
pac.addTextMaze(maze)
pac.onEvent(pac.Event.LevelCleared, () => console.log("level " + pac.level()))`)
    await cartridge.waitFor("You win!", 20)
    assert.deepEqual(cartridge.sim.log, ["level 1", "level 2"])
})

test("the first call may come in the middle of a game, and a game is put on the menu once", async () => {
    const cartridge = await start(`
pac.addClassic()
pac.addClassic()
pac.showTitle()
console.log("games " + pocket.modes.length)
pause(2000)
pac.setLives(42)
pac.setSpeed(pac.Actor.Pac, 200)`)
    await cartridge.press("A", "A")
    await cartridge.wait(2)
    assert.deepEqual([cartridge.sim.log, cartridge.game.lives, cartridge.game.pac.pace], [["games 1"], 42, 200])
})

test("the demo is not the game being played", async () => {
    const cartridge = await start(`
pac.addClassic()
pac.addDemo()
pac.showTitle()
pac.onEvent(pac.Event.DotEaten, () => console.log("dot"))
game.onUpdateInterval(1000, () => console.log("" + (pac.score() + pac.lives() + pac.level())))`)
    await cartridge.waitFor("DEMO", 60)
    await cartridge.wait(8)
    assert.deepEqual(new Set(cartridge.sim.log), new Set(["0"]))
})

test("a text maze needs dots only under rules that have them", async () => {
    const under = rules => start(`pac.addTextMaze("%%%%%%/%P  G%/%%%%%%")\npac.startGame(pac.Rules.${rules})`)
    ;(await under("Classic")).expect("Maze mistake")
    assert.equal((await under("Survival")).game.maze.width, 6)
})

test("docs/api.md lists every function of the pac namespace", () => {
    const docs = readFileSync(`${packageDir}/docs/api.md`, "utf8")
    const sources = Object.values(readProject(packageDir)).filter(text => /^namespace pac /m.test(text))
    const names = sources.flatMap(text => [...text.matchAll(/export (?:function|enum) (\w+)/g)].map(match => match[1]))
    assert.ok(names.length > 25)
    assert.deepEqual(
        names.filter(name => !docs.includes(`pac.${name}`)),
        []
    )
})
