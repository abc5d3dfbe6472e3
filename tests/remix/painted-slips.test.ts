// Painted mazes in programs unlike the examples: in loops, with two Pacs, under Survival, and started again.
import assert from "node:assert/strict"
import { countPixels, findText } from "../support/cartridge.ts"
import { paintedMaze } from "../support/painted.ts"
import { cellsOf, picturesOf, tap } from "../support/painted-play.ts"
import { remixTest } from "../support/scenarios.ts"

const [YELLOW, GREEN, CREAM] = [5, 7, 13]
const CLASSIC = "pac.startGame(pac.Rules.Classic)"
const SURVIVAL = "pac.startGame(pac.Rules.Survival)"
const TITLE = "pac.addClassic(); pac.showTitle()"
const BY_STEPS = "pac.moveOnlyWhileHeld(true)"

/** The rows in a border of walls. */
function maze(text, options) {
    const rows = text.split("/").map(row => `#${row}#`)
    const border = "#".repeat(rows[0].length)
    return paintedMaze([border, ...rows, border].join("/"), options)
}

const OPEN_DOOR = `() => {
    pac.showCounter("buttons", pac.countTiles(pacTiles.button))
    if (pac.countTiles(pacTiles.button) == 0) pac.replaceTiles(pacTiles.door, pacTiles.dungeonFloor)
}`

for (const loop of ["forever", "game.onUpdate"]) {
    for (const start of [CLASSIC, TITLE]) {
        remixTest(
            `${loop} does not set a game up before ${start == TITLE ? "one is picked" : "the first begins"}`,
            `${maze("PCbDE/k####")}\n${BY_STEPS}\n${start}\n${loop}(${OPEN_DOOR})`,
            async it => {
                if (start == TITLE) {
                    await it.wait(5)
                    await it.choose("Classic", "Play")
                }
                await it.playing()
                assert.deepEqual([cellsOf(it.game, "door").length, it.sim.log], [1, []])
                await tap(it, "r")
                assert.deepEqual(cellsOf(it.game, "door"), [])
            }
        )
    }

    remixTest(
        `${loop} can set up a game that it starts itself`,
        `${maze("P  E")}
        let isOn = false
        ${loop}(() => {
            if (isOn || !controller.A.isPressed()) return
            isOn = true
            pac.paintTile(3, 2, pacTiles.coin)
            ${CLASSIC}
            pac.paintTile(4, 2, pacTiles.coin)
        })`,
        async it => {
            await it.press("A")
            await it.playing()
            assert.equal(cellsOf(it.game, "coin").length, 2)
        }
    )
}

remixTest(
    "a forever that pauses does not stop other code from setting up",
    `${maze("P E")}\n${TITLE}\nforever(() => pause(300))\npause(500)\npac.paintTile(3, 2, pacTiles.coin)`,
    async it => {
        await it.wait(1)
        await it.choose("Classic", "Play")
        assert.equal(cellsOf(it.game, "coin").length, 1)
    }
)

remixTest(
    "a trail that fades leaves the crate that was pushed on to it",
    `${maze("     /P  C /     /E    ")}\npac.setTrail(pacTiles.gardenFloor, 8)\n${BY_STEPS}\n${CLASSIC}`,
    async it => {
        await it.playing()
        await tap(it, "rrurrdl" + "ulllddrrr")
        assert.deepEqual(cellsOf(it.game, "crate"), [17])
        await tap(it, "lu")
        assert.equal(picturesOf(it.game)[17], "dungeonFloor")
    }
)

remixTest(
    "a door, a crate and a teleporter are each entered once",
    `${maze("PkDT#T C  /E#########")}
    pac.onTileEntered(pacTiles.door, () => console.log("door"))
    pac.onTileEntered(pacTiles.teleporter, () => console.log("teleporter"))
    pac.onTileEntered(pacTiles.crate, () => console.log("crate"))
    ${BY_STEPS}\n${CLASSIC}`,
    async it => {
        await it.playing()
        await tap(it, "rrrrr")
        assert.deepEqual(it.sim.log, ["door", "teleporter", "crate"])
    }
)

remixTest(
    "a floor that turns to ice in play is ice under the dots too",
    `${maze("Pb ..  /E######")}
    pac.onTileEntered(pacTiles.button, () => pac.setTileMeaning(pacTiles.dungeonFloor, pac.Meaning.Ice))
    ${BY_STEPS}\n${CLASSIC}`,
    async it => {
        await it.playing()
        await tap(it, "rr")
        assert.equal(it.game.pac.cell, 9 + 7)
    }
)

remixTest(
    "a ghost that is painted in play is known by its colour",
    `${maze("P#  /E###")}
    pac.after(0.1, () => {
        pac.paintTile(4, 2, pacTiles.ghostStart)
        console.log(pac.column(pac.Actor.RedGhost) + " " + pac.column(pac.Actor.ThisGhost))
    })
    ${CLASSIC}`,
    async it => {
        await it.wait(3)
        assert.deepEqual(it.sim.log, ["4 4"])
    }
)

remixTest(
    "starting a level again keeps the game's head start, and doubles no bonus",
    `${maze("P.E")}
    pac.changeScoreBy(100)
    pac.onEvent(pac.Event.LevelStarted, () => pac.changeScoreBy(20))
    ${BY_STEPS}\n${CLASSIC}`,
    async it => {
        await it.playing()
        await tap(it, "r")
        await it.press("B")
        await it.choose("Start level again")
        await it.wait(1)
        assert.equal(it.game.score, 120)
    }
)

remixTest(
    "Survival's log has a line for each stage, after a jump and a new start",
    `${maze("P E")}\npac.goToLevel(3)\n${SURVIVAL}`,
    async it => {
        await it.wait(0.5)
        assert.deepEqual(it.game.rules.points, [0, 0, 0])
        await it.press("A", "B")
        await it.choose("Start level again")
        await it.wait(0.5)
        assert.deepEqual([it.game.rules.points.length, it.game.rules.times.length], [3, 3])
    }
)

remixTest(
    "Survival's footer is clear of ghosts, and its bar stops when it is full",
    `${maze(["P E", ...Array(3).fill("   "), "###", "G# ", ...Array(6).fill("## ")].join("/"))}
    pac.setColor(pac.Actor.AllGhosts, ${CREAM})
    pac.setSize(pac.Actor.AllGhosts, 200)
    ${SURVIVAL}`,
    async it => {
        await it.playing()
        it.game.ghosts[0].cell = it.game.ghosts[0].arrival = 5 * 5 + 2
        it.game.ghosts[0].stillTicks = 999
        it.game.rules.ticksLeft = -6000
        await it.wait(2)
        assert.ok(countPixels(it.look(), CREAM, [0, 70, 160, 28]) > 100)
        assert.equal(countPixels(it.look(), CREAM, [0, 98, 160, 22]), 0)
        assert.equal(countPixels(it.look(), GREEN, [90, 98, 70, 22]), 0)
    }
)

const HALL = ["P        ", "         ", "    E    ", "         ", "        P"].join("/")

remixTest(
    "each of two Pacs has a torch",
    `${maze(HALL)}\npac.addSecondPac(); pac.setTorch(2)\n${CLASSIC}`,
    async it => {
        await it.wait(1)
        assert.ok(countPixels(it.look(), YELLOW, [0, 20, 32, 24]) > 50)
        assert.ok(countPixels(it.look(), GREEN, [128, 84, 32, 24]) > 50)
        assert.equal(countPixels(it.look(), GREEN, [70, 58, 20, 16]), 0, "the exit between them is dark")
    }
)

remixTest(
    "advice, and the wish for a press, keep clear of Pac",
    `${maze(Array(5).fill("         ").join("/") + "/P        ")}\npac.waitForFirstPress(true)\n${CLASSIC}`,
    async it => {
        await it.wait(3)
        it.expect("There is no way to win")
        assert.ok(countPixels(it.look(), YELLOW, [0, 86, 40, 34]) > 50)
    }
)

remixTest(
    "READY's box grows with its words",
    `${maze("P E")}\npac.setWords("READY!", "Auf geht es los")\n${CLASSIC}`,
    async it => {
        assert.ok(findText(it.look(), "AUF GEHT ES LOS"))
        assert.ok(countPixels(it.look(), YELLOW, [31, 60, 1, 50]) >= 19)
    }
)

remixTest("mud does not spread under a row of dots", `${maze("P m..m.m E")}\n${CLASSIC}`, async it => {
    const { stacks, art } = it.game.maze
    const floors = [16, 17, 19].map(cell => stacks[art[cell]].ground == stacks[art[15]].ground)
    assert.deepEqual(floors, [false, false, true])
})

remixTest(
    "dots can be seen where the empty tile means them",
    `const empty = image.create(16, 16)
    pac.setTileMeaning(empty, pac.Meaning.Dot)
    ${maze("PXXX", { own: { X: "empty", "#": "pacTiles.gardenWall" } })}\n${CLASSIC}`,
    async it => assert.equal(countPixels(it.look(), CREAM, [64, 58, 48, 12]), 3 * 16)
)
