// Each call under each rule set. A row's `differs` must be under "Where the rules differ" in docs/api.md.
import assert from "node:assert/strict"
import { test } from "node:test"
import { readProject } from "../../tools/makecode/project.ts"
import { packageDir } from "../../tools/paths.ts"
import { savesOf } from "../../tools/simulator/saves.ts"
import { countPixels } from "../support/cartridge.ts"
import { paintedMaze } from "../support/painted.ts"
import { scenario } from "../support/scenarios.ts"

const RULES = ["Classic", "Arcade", "Survival", "Rush"]
const BROWN = 14

/** Everyone stands still. `way` is open to Pac, and `nextColumn` and `nextRow` are the tile there. */
const program = ({ setUp = "", play = "" }) => `
const [Pac, Red, Added, All, This] = [pac.Actor.Pac, pac.Actor.RedGhost, pac.Actor.AddedGhost, pac.Actor.AllGhosts, pac.Actor.ThisGhost]
const say = (words: any[]) => console.log(words.join(" "))
const square = image.create(16, 16)
square.fill(${BROWN})
const meet = (ghost: pac.Actor) => { pac.moveTo(ghost, pac.column(Pac), pac.row(Pac)); pause(100) }
pac.freeze(Pac, 999)
pac.freeze(All, 999)
pac.shield(0)
${setUp}
pac.after(0.05, () => {
    const [column, row] = [pac.column(Pac), pac.row(Pac)]
    const way = [pac.Direction.Right, pac.Direction.Up, pac.Direction.Down].find(one => pac.canMove(Pac, one))
    const nextColumn = column + (way == pac.Direction.Right ? 1 : 0)
    const nextRow = row + (way == pac.Direction.Right ? 0 : way - 1)
    ${play}
    say(["done"])
})
pac.startGame([pac.Rules.Classic, pac.Rules.Arcade, pac.Rules.Survival, pac.Rules.Rush][parseInt(settings.readString("rules"))])`

const on = event => `pac.onEvent(pac.Event.${event}, () => say(["${event}"]))`
const brown = cartridge => countPixels(cartridge.sim.frame(), BROWN)
const MAZE_ROW = { play: "say([pac.mazeColumns(), pac.mazeRows()])" }
const PAINTED = paintedMaze("#######/#P . G#/#..   #/#######")
const OWN_MAZE = { Rush: ["Rush makes its own mazes", "39 28"] }

/** `log` is what the row prints under every rule set but those in `differs`. `look` gives a value to add to that. */
const ROWS = {
    "a game starts": {
        setUp: `${on("GameStarted")}; ${on("LevelStarted")}; pac.setTitle("Mine")`,
        play: "say([pac.isPlaying(), pac.level()])",
        log: ["GameStarted", "LevelStarted", "true 1"]
    },
    "endGame wins": { setUp: on("GameWon"), play: "pac.endGame(true); pause(1500)", log: ["GameWon"] },
    "endGame loses": { setUp: on("GameLost"), play: "pac.endGame(false); pause(2500)", log: ["GameLost"] },
    "a hold stops the timer": {
        play: "pac.startTimer(9); pac.hold(true); pause(2000); say([pac.timeLeft(), pac.isPlaying()]); pac.hold(false); pause(2000); say([Math.round(pac.timeLeft())])",
        log: ["9 false", "8"]
    },
    "a second Pac joins": { play: "pac.addSecondPac(); say([pac.column(pac.Actor.SecondPac) > 0])", log: ["true"] },
    "a text maze": { ...MAZE_ROW, setUp: 'pac.addTextMaze("%%%%%%/%P..G%/%%%%%%")', log: ["6 3"], differs: OWN_MAZE },
    "a picture maze": {
        ...MAZE_ROW,
        setUp: "pac.addPictureMaze(img`88888\n85128\n88888`)",
        log: ["5 3"],
        differs: OWN_MAZE
    },
    "a tilemap maze": {
        ...MAZE_ROW,
        setUp: `const map = tiles.createTilemap(hex\`06000300${"00".repeat(18)}\`, img\`222222\n2....2\n222222\`, [square], TileScale.Sixteen)
        pac.addTilemapMaze(map, square, null, null, null)`,
        log: ["6 3"],
        differs: OWN_MAZE
    },
    "a random maze": { ...MAZE_ROW, setUp: "pac.addRandomMaze(7)", log: ["27 31"], differs: OWN_MAZE },
    "a wall is built and opened": {
        play: `pac.setTile(nextColumn, nextRow, pac.Tile.Wall); say([pac.tileAt(nextColumn, nextRow), pac.canMove(Pac, way)])
        pac.setTile(nextColumn, nextRow, pac.Tile.Floor); const before = pac.dotsLeft()
        pac.setTile(nextColumn, nextRow, pac.Tile.Dot); say([pac.dotsLeft() - before, pac.stepsTo(pac.Prize.Dot, way)])`,
        log: ["3 false", "1 1"]
    },
    "taking all dots away": {
        setUp: on("LevelCleared"),
        play: `pac.setTile(nextColumn, nextRow, pac.Tile.Dot)
        for (let x = 1; x <= pac.mazeColumns(); x++) for (let y = 1; y <= pac.mazeRows(); y++) {
            if (pac.tileAt(x, y) == pac.Tile.Dot || pac.tileAt(x, y) == pac.Tile.PowerPellet) pac.setTile(x, y, pac.Tile.Floor)
        }
        pause(100)`,
        log: ["LevelCleared"],
        differs: { Survival: [], Rush: [] }
    },
    "an item is eaten, and another removed": {
        setUp: 'pac.onItemEaten("key", () => say(["key"])); pac.onItemEaten("gem", () => say(["gem"]))',
        play: 'pac.addItem("gem", square, column, row); pac.removeItems("gem"); pause(100); pac.addItem("key", square, column, row); pause(100)',
        log: ["key"]
    },
    "Pac is steered and moved": {
        setUp: on("TileEntered"),
        play: `pac.moveTo(Pac, nextColumn, nextRow); pause(50); say([pac.column(Pac) == nextColumn, pac.row(Pac) == nextRow])
        pac.onEvent(pac.Event.TileEntered, null)
        pac.sendHome(Pac); pac.steer(way); pac.freeze(Pac, 0); pause(60); say([pac.direction(Pac) == way])`,
        log: ["TileEntered", "TileEntered", "true true", "true"]
    },
    "a shield lasts its time": {
        setUp: on("LifeLost"),
        play: 'pac.shield(3); meet(Red); pause(2700); say(["safe"]); pause(400)',
        log: ["safe", "LifeLost"]
    },
    "a freeze lasts its time, also for a ghost that joins": {
        play: `pac.shield(99); pac.freeze(All, 2); pac.addGhost(7, pac.Personality.Chaser); meet(Added); pause(1700)
        const hasMoved = () => pac.column(Added) != column || pac.row(Added) != row
        say([hasMoved()]); pause(450); say([hasMoved()])`,
        log: ["false", "true"]
    },
    "this ghost is where it was eaten": {
        setUp: "pac.onEvent(pac.Event.GhostEaten, () => say([pac.column(This) - pac.column(Pac), pac.row(This) - pac.row(Pac)]))",
        play: "pac.frightenGhosts(5); meet(Red)",
        log: ["0 0"],
        differs: { Survival: Array(4).fill("0 0") }
    },
    "a ghost is sent home": {
        play: `pac.shield(99); pac.removeAddedGhosts(); pac.addGhost(7, pac.Personality.Shy); meet(Added); pac.sendHome(Added)
        say([pac.column(Added) == column && pac.row(Added) == row]); pause(1000); say([pac.column(Added) == column && pac.row(Added) == row])`,
        log: ["false", "false"],
        differs: { Arcade: ["true", "false"] }
    },
    "a timer runs out": {
        setUp: `${on("GameWon")}; ${on("GameLost")}`,
        play: "pac.startTimer(1); say([pac.timeLeft()]); pause(3500)",
        log: ["1", "GameLost"],
        differs: { Rush: ["1", "GameWon"] }
    },
    "TimeUp has a handler": {
        setUp: on("TimeUp"),
        play: "pac.startTimer(1); pause(1500); say([pac.isPlaying()])",
        log: ["TimeUp", "true"],
        differs: { Rush: ["TimeUp", "false"] }
    },
    "a timer is stopped": {
        play: "pac.startTimer(1); pac.stopTimer(); pause(2000); say([pac.isPlaying(), Math.round(pac.timeLeft())])",
        log: ["true 0"],
        differs: { Rush: ["true 178"] }
    },
    "after and every": {
        play: 'pac.after(1.5, () => say(["after"])); pac.every(1, () => say(["every"])); pause(2200)',
        log: ["every", "after", "every"]
    },
    "a button has a handler": {
        setUp: 'pac.onButton(pac.Button.A, () => say(["A"]))',
        look: async cartridge => (await cartridge.press("A"), cartridge.sim.log.at(-1)),
        log: ["A"]
    },
    "the score and the lives": {
        play: "const before = pac.score(); pac.changeScoreBy(7); pac.setLives(9); pac.changeLivesBy(-2); say([pac.score() - before, pac.lives()])",
        log: ["7 7"]
    },
    "the points for a dot and a pellet": {
        setUp: `${on("DotEaten")}; ${on("PowerPelletEaten")}; pac.setPoints(pac.Prize.Dot, 3); pac.setPoints(pac.Prize.PowerPellet, 40)`,
        play: "pac.setTile(column, row, pac.Tile.Dot); pause(50); pac.setTile(column, row, pac.Tile.PowerPellet); pause(50); say([pac.score()])",
        log: ["DotEaten", "PowerPelletEaten", "43"]
    },
    "the points for ghosts in a row": {
        setUp: "pac.setPoints(pac.Prize.Ghost, 100)",
        play: `pac.frightenGhosts(9); pac.shield(99)
        for (let i = 0; i < 3; i++) { pac.removeAddedGhosts(); pac.addGhost(7, 0); pac.frightenGhosts(9); meet(Added); say([pocket.play.game.popup]); pause(1100) }`,
        log: ["100", "200", "400"],
        differs: { Rush: ["100", "200", "300"] }
    },
    "a pellet frightens": {
        play: "pac.setTile(column, row, pac.Tile.PowerPellet); pause(50); say([pocket.play.game.power > 0])",
        log: ["true"],
        differs: { Survival: ["false"] }
    },
    "a pellet frightens for the power time": {
        setUp: "pac.setPowerTime(20)",
        play: "pac.setTile(column, row, pac.Tile.PowerPellet); pause(50); say([Math.round(pocket.play.game.power / 60)])",
        log: ["20"]
    },
    "a speed is a share of the rules' own": {
        play: `const stride = (percent: number) => {
            pac.setSpeed(Pac, percent); pac.sendHome(Pac); pac.steer(way); pac.freeze(Pac, 0)
            pocket.play.game.tick(0); const along = pocket.play.game.pac.along
            pocket.play.game.tick(0); return pocket.play.game.pac.along - along
        }
        say([Math.round(100 * stride(50) / stride(100))])`,
        log: ["50"]
    },
    "Pac has a colour": { play: `pac.setColor(Pac, ${BROWN}); pause(50)`, look: one => brown(one) > 20, log: [true] },
    "the walls have a colour": {
        play: `pac.setWallColors(${BROWN}, 0); pause(1000)`,
        look: cartridge => brown(cartridge) > 400,
        log: [true]
    },
    "Pac has a picture, and a size": {
        play: "pac.setAnimation(Pac, [image.create(1, 1)], 99); pac.setPicture(Pac, square); pac.setSize(Pac, 200); pause(50)",
        look: cartridge =>
            brown(cartridge) >= (cartridge.variable("pocket.camera", "tileSize") === 8 ? 26 : 14) ** 2 * 0.8,
        log: [true]
    },
    "a sound is replaced, and the others silenced": {
        setUp: "pac.silence(pac.Sound.All); pac.setSound(pac.Sound.Dot, music.tonePlayable(440, 20))",
        play: "pac.setTile(column, row, pac.Tile.Dot); pause(500)",
        look: cartridge => cartridge.sim.sounds.length,
        log: [1]
    },
    "a ghost joins in play, thinks, and is removed": {
        play: `let thought = false
        pac.shield(99); pac.freeze(All, 0); pac.addGhostWithTarget(7, () => { thought = true; pac.setTarget(1, 1) })
        say([pac.column(Added) > 0]); pause(4000); say([thought])`,
        look: ({ game }) =>
            game.ghosts.filter(ghost => ghost.driver).map(ghost => ghost.targetColumn + ghost.targetRow)[0],
        log: ["true", "true", 0]
    },
    "targets are shown": {
        play: `pac.shield(99); pac.setColor(All, ${BROWN}); pac.setPicture(All, image.create(1, 1)); pac.showTargets(true); pause(50)`,
        look: cartridge => brown(cartridge) > 0,
        log: [true],
        differs: { Classic: [false], Survival: [false] }
    },
    "a sprite is placed and launched": {
        play: `const ball = sprites.create(image.create(2, 2))
        pac.placeSprite(ball, column, row); say([pac.spriteTouches(ball, Pac)])
        pac.launchSprite(ball, pac.Direction.Up, 3); pause(1000); say([pac.spriteColumn(ball) - column, pac.spriteRow(ball) - row])`,
        log: ["true", "0 -3"]
    },
    "a sprite is fitted to the tiles": {
        play: `const ball = sprites.create(image.create(2, 2))
        pac.placeSprite(ball, column, row); pac.fitSprite(ball, 2); pause(100); say([ball.width / pocket.camera.tileSize])`,
        log: ["2"]
    },
    "a painted maze": { ...MAZE_ROW, setUp: PAINTED, log: ["7 4"], differs: OWN_MAZE },
    "tiles by their picture": {
        setUp: `${PAINTED}; pac.setTileMeaning(square, pac.Meaning.Key); pac.onTileEntered(square, () => say(["entered"]))`,
        play: `pac.paintTile(nextColumn, nextRow, pacTiles.coin); pac.paintRandomTile(pacTiles.dot, pacTiles.coin)
        pac.replaceTiles(pacTiles.coin, square); say([pac.countTiles(square), pac.tileIs(nextColumn, nextRow, square)])
        pac.forEachTile(square, (x, y) => { pac.moveTo(Pac, x, y); pause(100) }); say([pac.keys()])`,
        log: ["2 true", "entered", "entered", "2"],
        differs: { Rush: ["Rush makes its own mazes", "Tile pictures need a painted maze", "0 false", "0"] }
    },
    "ghosts are spawned, gone through and removed": {
        play: `pac.shield(99); pac.removeGhost(All); say([pac.ghostCount()])
        pac.spawnGhost(7, pac.Personality.Chaser, nextColumn, nextRow); say([pac.column(This) == nextColumn, pac.row(This) == nextRow])
        pac.spawnGhost(7, pac.Personality.Shy, column, row); say([pac.ghostCount()])
        pac.forEachGhost(() => { if (pac.column(This) == column && pac.row(This) == row) pac.removeGhost(This) })
        say([pac.ghostCount(), pac.column(Added) == nextColumn && pac.row(Added) == nextRow])`,
        log: ["0", "true true", "2", "1 true"]
    },
    "a ghost stands, and sees Pac": {
        setUp: 'pac.onPacSeen(() => say(["seen"]))',
        play: `pac.shield(99); pac.removeGhost(All); pac.spawnGhost(7, 0, nextColumn, nextRow); pac.setBehavior(This, pac.Behavior.Stand)
        pocket.play.game.ghosts[0].dir = way ^ 2; pac.freeze(Added, 0); pause(1000); say([pac.column(Added) == nextColumn, pac.row(Added) == nextRow])`,
        log: ["seen", "true true"]
    },
    "blocks steer a ghost": {
        play: `pac.shield(99); pac.removeGhost(All); pac.spawnGhost(7, 0, column, row); pac.setController(This, pac.Controller.Blocks)
        pac.steerActor(This, way); pac.freeze(This, 0); pause(200); say([pac.direction(Added) == way, pac.column(Added) != column || pac.row(Added) != row])`,
        log: ["true true"]
    },
    "the computer steers Pac": {
        play: "pac.shield(99); pac.setController(Pac, pac.Controller.Computer); pac.freeze(Pac, 0); pause(3000); say([pocket.play.game.pac.strides > 60])",
        log: ["true"]
    },
    "Pac moves only while an arrow is held": {
        setUp: "pac.moveOnlyWhileHeld(true)",
        play: "pac.freeze(Pac, 0); pause(1000); say([pac.column(Pac) == column, pac.row(Pac) == row])",
        log: ["true true"]
    },
    "a lost life waits for a press": {
        setUp: on("LifeLost"),
        play: "pac.waitForFirstPress(true); pac.loseLife(); pause(6000); say([pac.isPlaying()])",
        log: ["LifeLost", "false"]
    },
    "a level is cleared": { setUp: on("LevelCleared"), play: "pac.clearLevel(); pause(100)", log: ["LevelCleared"] },
    "another level is started": {
        play: "pac.goToLevel(3); pause(100); say([pac.level()])",
        log: ["3"],
        differs: { Rush: ["Rush has only one level", "1"] }
    },
    "no high scores are kept": {
        setUp: "pac.keepHighScores(false)",
        play: "say([pocket.play.isRanked()])",
        log: ["false"]
    },
    "a seed": { setUp: "pac.setSeed(77)", look: ({ game }) => game.seed, log: [77] },
    "a counter, and words of one's own": {
        setUp: 'pac.setWords("A:GO ON", "A:WEITER")',
        play: 'pac.showCounter("coins", 12); pause(50); control.runInParallel(() => pac.say("Hallo")); pause(100)',
        look: cartridge => ["COINS", "Hallo", "A:WEITER"].every(words => cartridge.shows(words)),
        log: [true]
    },
    "a number is remembered": {
        setUp: 'pac.remember("runs", pac.recall("runs") + 1.5)',
        play: 'say([pac.recall("runs"), pac.recall("other")])',
        log: ["1.5 0"]
    },
    "a torch": {
        play: `pac.setWallColors(${BROWN}, ${BROWN}); pac.setTorch(1); pause(1000)`,
        look: cartridge => brown(cartridge) < 150,
        log: [true]
    },
    "a trail, a bomb and a shop": {
        setUp: `${paintedMaze("#######/#P . G#/#$.   #/#######")}; pac.setTrail(pacTiles.mud, 1); pac.remember("gold", 3)
        pac.onTileBought(pacTiles.coin, 2, "gold", () => say([pac.recall("gold")]))`,
        play: `pac.moveTo(Pac, 2, 3); pause(100); pac.moveTo(All, 6, 2); pac.addBomb(6, 2, 1, 0.1); pause(300)
        say([pac.countTiles(pacTiles.mud), pac.ghostCount() == 0])`,
        log: ["1", "1 true"],
        differs: { Rush: ["Rush makes its own mazes", "A bomb needs a painted maze", "0 false"] }
    },
    "an item wanders": {
        play: `pac.moveTo(Pac, column + 6, row - 6); pac.addItem("gem", square, column, row); pac.letItemWander("gem", 5)
        const gem = pocket.play.game.items.find(item => item.name == "gem"), start = gem.cell
        pause(300); say([gem.cell != start])`,
        log: ["true"]
    }
}

for (const [name, row] of Object.entries(ROWS)) {
    const remix = scenario(program(row))
    test(name, async () => {
        const [found, wanted] = [{}, {}]
        for (const [index, rules] of RULES.entries()) {
            const cartridge = await remix.start({ saves: savesOf({ rules: `${index}` }) })
            await cartridge.wait(15, () => cartridge.sim.log.includes("done"))
            found[rules] = cartridge.sim.log.splice(0)
            if (row.look) found[rules].splice(-1, 0, await row.look(cartridge))
            wanted[rules] = [...(row.differs?.[rules] ?? row.log), "done"]
        }
        assert.deepEqual(found, wanted)
    })
}

test("the table has every call but those that fill the title menu", () => {
    const project = readProject(packageDir)
    const files = Object.keys(project).filter(
        file => /^namespace pac /m.test(project[file]) && file !== "api/cartridge.ts"
    )
    const calls = files.flatMap(file =>
        [...project[file].matchAll(/export function ([a-z]\w+)/g)].map(match => match[1])
    )
    const code = Object.values(ROWS).map(program).join()
    assert.ok(calls.length > 50)
    assert.deepEqual(
        calls.filter(call => !code.includes(`pac.${call}(`)),
        []
    )
})
