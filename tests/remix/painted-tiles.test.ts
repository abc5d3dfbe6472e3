// What each tile of a painted maze does, played by the buttons. docs/painted-mazes.md has the rules.
import assert from "node:assert/strict"
import { countPixels } from "../support/cartridge.ts"
import { paintedMaze } from "../support/painted.ts"
import { cellsOf, picturesOf, tap } from "../support/painted-play.ts"
import { remixTest } from "../support/scenarios.ts"
import { Phase } from "../support/source.ts"

const BROWN = 14
const BROWN_TILE = `const brown = image.create(16, 16); brown.fill(${BROWN})`
const own = { X: "brown" }

/** The rows in a border of walls. */
function walled(text) {
    const rows = text.split("/").map(row => `#${row}#`)
    const border = "#".repeat(rows[0].length)
    return [border, ...rows, border].join("/")
}

/** A test in a walled maze, in which a tap is one step unless `runs`. */
function tileTest(name, text, check, { before = "", after = "", runs = false, ...options } = {}) {
    const main = [BROWN_TILE, before, paintedMaze(walled(text), { own, ...options }), after]
    remixTest(
        name,
        [...main, `pac.moveOnlyWhileHeld(${!runs})`, "pac.startGame(pac.Rules.Classic)"].join("\n"),
        async it => {
            await it.playing()
            await check(it)
        }
    )
}

/** A column and a row inside the border, from 1. */
const placeOf = ({ maze }, cell) => [cell % maze.width, Math.floor(cell / maze.width)]
const pacOf = ({ game }) => placeOf(game, game.pac.cell)
const placesOf = ({ game }, name) => cellsOf(game, name).map(cell => placeOf(game, cell))

tileTest("a key opens one door, and is spent", "PkD D E", async it => {
    await tap(it, "r")
    assert.equal(it.game.maze.keys, 1)
    await tap(it, "rrrr")
    assert.deepEqual([pacOf(it), it.game.maze.keys, placesOf(it, "door")], [[4, 1], 0, [[5, 1]]])
})

tileTest(
    "a door that is marked as a wall opens too",
    "PkDE",
    async it => {
        await tap(it, "rrr")
        assert.equal(it.game.phase, Phase.Cleared)
    },
    { marked: "#D" }
)

tileTest("only the exit clears a maze that has one, and the last one wins the game", "P. E", async it => {
    await tap(it, "rr")
    assert.deepEqual([it.game.dotsLeft, it.game.phase], [0, Phase.Playing])
    await tap(it, "r")
    await it.waitFor("You win", 5)
})

tileTest("with no exit, the dots clear it, those behind a door too", "P.kD.", async it => {
    await tap(it, "rrr")
    assert.equal(it.game.phase, Phase.Playing)
    await tap(it, "r")
    assert.equal(it.game.phase, Phase.Cleared)
})

tileTest("what is taken leaves the floor that is most common round it", "P  ,,,/   ,k,/E  ,,,", async it => {
    await tap(it, "drrrr")
    assert.equal(picturesOf(it.game)[it.game.pac.cell], "gardenFloor")
})

tileTest("a crate is pushed one tile, and not into a wall, a crate or a dot", "PC  /  CC/ C. /E   ", async it => {
    await tap(it, "rrr")
    assert.deepEqual(
        [pacOf(it), placesOf(it, "crate")[0]],
        [
            [3, 1],
            [4, 1]
        ]
    )
    const crates = placesOf(it, "crate")
    await tap(it, "ldr" + "ldr")
    assert.deepEqual([pacOf(it), placesOf(it, "crate")], [[1, 3], crates])
})

tileTest("a crate leaves what it stood on", "PCb  /E####", async it => {
    await tap(it, "r")
    assert.deepEqual(placesOf(it, "button"), [])
    await tap(it, "rr")
    assert.deepEqual([placesOf(it, "button"), placesOf(it, "crate")], [[[3, 1]], [[5, 1]]])
})

tileTest(
    "crates and doors are walls to ghosts, and lava is not",
    "PC LG/ ####/ D LG/E####",
    async it => {
        const columns = new Set()
        await it.wait(6, () => void it.game.ghosts.forEach(ghost => columns.add(placeOf(it.game, ghost.cell)[0])))
        assert.deepEqual([...columns].sort(), [3, 4, 5])
    },
    { after: "pac.onEvent(pac.Event.LevelStarted, () => {})" }
)

tileTest("lava costs a life, and the maze stays as it is", "PkL E", async it => {
    const { lives } = it.game
    await tap(it, "rr")
    assert.deepEqual([it.game.phase, it.game.lives], [Phase.Dying, lives - 1])
    await it.playing()
    assert.deepEqual([pacOf(it), it.game.maze.keys, placesOf(it, "key")], [[1, 1], 1, []])
})

tileTest(
    "a shield carries Pac over lava, until it ends",
    "PL E",
    async it => {
        await tap(it, "r")
        assert.equal(it.game.phase, Phase.Playing)
        await it.wait(2.5)
        assert.equal(it.game.phase, Phase.Dying)
    },
    { after: "pac.shield(2)" }
)

tileTest("nobody turns or stops on ice, until a wall", "Piii/E  i/   i", async it => {
    await it.press("right")
    await it.press("down")
    await it.wait(0.1)
    assert.equal(pacOf(it)[1], 1)
    await it.wait(1)
    assert.equal(pacOf(it)[0], 4)
    await tap(it, "d")
    assert.deepEqual(pacOf(it), [4, 3])
})

tileTest("mud halves the speed", "P    mmmmm E", async it => {
    const ticksAt = []
    it.sim.hold("right")
    await it.wait(4, () => void (ticksAt[pacOf(it)[0]] ??= it.game.ticks))
    const ratio = (ticksAt[10] - ticksAt[7]) / (ticksAt[5] - ticksAt[2])
    assert.ok(Math.abs(ratio - 2) < 0.2, `${ratio}`)
})

tileTest("belts carry Pac their way, whatever he presses", "P>>v/E##v/  <<", async it => {
    await it.press("right")
    await it.press("left")
    await it.wait(2)
    assert.deepEqual(pacOf(it), [2, 3])
})

tileTest("a one-way tile is entered only in its direction", "Pr l /E####", async it => {
    await tap(it, "rrr")
    assert.deepEqual(pacOf(it), [3, 1])
    await tap(it, "l")
    assert.deepEqual(pacOf(it), [3, 1])
})

tileTest(
    "teleporters with the same picture pair up",
    "PT#X /####E/ T  X",
    async it => {
        await tap(it, "r")
        assert.deepEqual(pacOf(it), [2, 3])
        await tap(it, "rrr")
        assert.deepEqual(pacOf(it), [4, 1])
    },
    { before: "pac.setTileMeaning(brown, pac.Meaning.Teleporter)" }
)

tileTest(
    "a tile of one's own is floor, and a marked one a wall",
    "PX, E",
    async it => {
        await tap(it, "rr")
        assert.deepEqual(pacOf(it), [2, 1])
    },
    { marked: "," }
)

tileTest(
    "a meaning holds when it is given after the maze",
    "PXDE",
    async it => {
        assert.equal(countPixels(it.look(), BROWN) >= 256, true)
        await tap(it, "rrr")
        assert.equal(it.game.phase, Phase.Cleared)
    },
    { after: "pac.setTileMeaning(brown, pac.Meaning.Key)" }
)

tileTest(
    "a maze has the ghosts that are painted, and one on a tile of one's own looks like it",
    "PE#X  ",
    async it => {
        await it.wait(2, () => it.game.ghosts[0].cell !== it.game.ghosts[0].start)
        assert.equal(it.game.ghosts.length, 1)
        assert.notEqual(it.game.ghosts[0].cell, it.game.ghosts[0].start)
        const brown = countPixels(it.look(), BROWN)
        assert.ok(brown >= 150 && brown < 400, `${brown}`)
    },
    { before: "pac.setTileMeaning(brown, pac.Meaning.GhostStart)" }
)

tileTest(
    "a second start is player 2's",
    "P  E/   P",
    it => assert.deepEqual(placeOf(it.game, it.game.secondPac.cell), [4, 2]),
    { after: "pac.addSecondPac()" }
)

tileTest("the pause menu starts the level again", "P.C /E###", async it => {
    await tap(it, "rr")
    await it.press("B")
    await it.choose("Start level again")
    await it.wait(0.5)
    assert.deepEqual([pacOf(it), placesOf(it, "crate"), it.game.score], [[1, 1], [[3, 1]], 0])
})

tileTest(
    "tiles are found, counted and painted by their picture",
    "Pb$$E/ $XX ",
    async it => {
        assert.deepEqual(it.sim.log, ["4,2", "5,2", "3,3", "3 true false"])
        await tap(it, "r")
        assert.deepEqual(
            [it.sim.log.at(-1), placesOf(it, "coin"), placesOf(it, "door").length],
            ["button", [[1, 2]], 3]
        )
        await tap(it, "r")
        assert.deepEqual(pacOf(it), [2, 1])
    },
    {
        after: `pac.forEachTile(pacTiles.coin, (column, row) => console.log(column + "," + row))
        pac.onEvent(pac.Event.LevelStarted, () => console.log([pac.countTiles(pacTiles.coin), pac.tileIs(4, 3, brown), pac.tileIs(4, 2, brown)].join(" ")))
        pac.onTileEntered(pacTiles.button, () => {
            console.log("button")
            pac.replaceTiles(pacTiles.coin, pacTiles.door)
            pac.paintTile(2, 3, pacTiles.coin)
        })`
    }
)

for (const [scale, side] of [
    ["Eight", 16],
    ["Sixteen", 16],
    ["ThirtyTwo", 16]
]) {
    const pixels = { Eight: 8, Sixteen: 16, ThirtyTwo: 32 }[scale]
    remixTest(
        `tiles of ${pixels} pixels are drawn with their own art, ${side} pixels wide`,
        `const wall = image.create(${pixels}, ${pixels}), floor = wall.clone(), brown = wall.clone()
        wall.fill(7); floor.fill(6); brown.fill(${BROWN})
        ${paintedMaze("######/#P  X#/######", { own: { "#": "wall", " ": "floor", ...own }, marked: "#", scale })}
        pac.setTileMeaning(brown, pac.Meaning.Exit)
        pac.waitForFirstPress(true)
        pac.startGame(pac.Rules.Classic)`,
        async it => {
            await it.press("left")
            await it.playing()
            assert.deepEqual([countPixels(it.look(), BROWN), countPixels(it.look(), 7)], [side ** 2, 14 * side ** 2])
        }
    )
}

tileTest("a maze that does not fit scrolls after Pac", `P${" ".repeat(20)}X/E${"#".repeat(21)}`, async it => {
    const before = countPixels(it.look(), BROWN)
    it.sim.hold("right")
    await it.wait(2.2)
    await it.wait(3, () => pacOf(it)[0] === 20)
    it.sim.hold("right", false)
    await it.wait(1)
    assert.equal(countPixels(it.look(), BROWN) - before > 100, true)
})

tileTest(
    "a key that is for sale is picked up only once it is paid for",
    "PkkDE",
    async it => {
        await tap(it, "rr")
        assert.deepEqual([it.game.maze.keys, placesOf(it, "key")], [1, [[3, 1]]])
    },
    { after: 'pac.remember("gold", 15); pac.onTileBought(pacTiles.key, 10, "gold", () => {})' }
)

const MISTAKES = {
    "a teleporter with no partner": ["P TE", {}, ["This teleporter leads", "just like it"]],
    "a third start": ["PPPE", {}, ["third start", "Paint floor"]],
    "an exit that is marked as a wall": ["P  E", { marked: "#E" }, ["marked as a", "wall tool"]],
    "17 ghosts": [`PE${"G".repeat(17)}`, {}, ["ghost number 17", "all but"]]
}
for (const [name, [text, options, words]] of Object.entries(MISTAKES)) {
    remixTest(
        `${name} is marked in the maze, with what to paint`,
        `${paintedMaze(walled(text), options)}\npac.startGame(pac.Rules.Classic)`,
        async it => {
            await it.wait(0.5)
            it.expect("Maze mistake", ...words)
            // The mark's white ring is in the part of the screen that shows the maze.
            assert.ok(countPixels(it.look(), 1, [0, 0, 160, 68]) >= 60)
            assert.match(it.sim.log[0], /^Level 1\. Row 2, column \d+: /)
        }
    )
}

const ADVICE = {
    "no way to win": ["P  ", "There is no way to win. Paint an exit, or dots"],
    "a door and no key": ["PDE", "A door needs a key. Paint one in the maze"],
    "no start": ["  E", "Paint Pac from the gallery where he starts"]
}
for (const [name, [text, words]] of Object.entries(ADVICE)) {
    tileTest(`a maze with ${name} plays, and says what to paint`, text, it => assert.deepEqual(it.sim.log, [words]))
}
