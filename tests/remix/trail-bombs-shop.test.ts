// What the example games need beyond painting: trails, bombs, tiles for sale, and a purse that is kept.
import assert from "node:assert/strict"
import { cellsOf, tap } from "../support/painted-play.ts"
import { paintedMaze } from "../support/painted.ts"
import { remixTest } from "../support/scenarios.ts"
import { Phase } from "../support/source.ts"

const START = "pac.moveOnlyWhileHeld(true); pac.startGame(pac.Rules.Classic)"
const HALL = paintedMaze("#########/#P  $  E#/#########")

remixTest(
    "a trail keeps its length, hides nothing, and goes with a lost life",
    `${HALL}; pac.setTrail(pacTiles.snake, 3); pac.onButton(pac.Button.A, () => pac.loseLife()); ${START}`,
    async cartridge => {
        const { game } = cartridge
        await cartridge.playing()
        await tap(cartridge, "rrrrr")
        assert.deepEqual(cellsOf(game, "snake"), [11, 12, 14])
        assert.deepEqual(cellsOf(game, "coin"), [13])
        await tap(cartridge, "l")
        assert.deepEqual([game.pac.cell, game.phase], [15, Phase.Playing], "he does not turn back on to it")
        await cartridge.press("A")
        await cartridge.playing()
        assert.deepEqual([cellsOf(game, "snake"), game.lives], [[], 3])
    }
)

remixTest(
    "flames destroy a ghost and the first crate, and stop at a wall",
    `${paintedMaze("#########/#CC  G P#/### #####/#########/### G E##/#########")}
    pac.setBehavior(pac.Actor.AllGhosts, pac.Behavior.Stand); pac.addBomb(4, 2, 3, 1); ${START}`,
    async cartridge => {
        const { game } = cartridge
        await cartridge.playing()
        await cartridge.wait(0.8)
        assert.equal(game.ghosts.length, 2)
        await cartridge.wait(1)
        assert.deepEqual(cellsOf(game, "crate"), [10])
        assert.deepEqual([game.ghosts.length, game.ghosts[0].cell, game.score, game.lives], [1, 40, 40, 4])
    }
)

remixTest(
    "flames take one life, and none from a Pac with a shield",
    `${HALL}; pac.shield(1.5); pac.addBomb(2, 2, 1, 0.5); pac.addBomb(3, 2, 1, 2); pac.addBomb(4, 2, 2, 2); ${START}`,
    async cartridge => {
        await cartridge.playing()
        await cartridge.wait(1.8)
        assert.equal(cartridge.game.lives, 4)
        await cartridge.wait(8)
        assert.equal(cartridge.game.lives, 3)
    }
)

remixTest(
    "a tile is sold only to a Pac who can pay, and only once",
    `${HALL}; pac.onButton(pac.Button.A, () => pac.remember("gold", 25))
    pac.onTileBought(pacTiles.coin, 10, "gold", () => console.log("left " + pac.recall("gold"))); ${START}`,
    async cartridge => {
        await cartridge.playing()
        await tap(cartridge, "rrrr")
        assert.deepEqual([cartridge.sim.log, cellsOf(cartridge.game, "coin")], [[], [13]])
        await cartridge.press("A")
        await tap(cartridge, "llrr")
        assert.deepEqual([cartridge.sim.log, cellsOf(cartridge.game, "coin")], [["left 15"], []])
    }
)

remixTest("rules for one's own mazes ask for a maze", "pac.startGame(pac.Rules.OwnMazes)", async cartridge => {
    await cartridge.waitFor("There is none", 1)
})

remixTest(
    "a word for the level gives the bar its first letter",
    `${HALL}; pac.onButton(pac.Button.A, () => pac.setWords("level", "nivel")); ${START}`,
    async cartridge => {
        const mark = () => Array.from(cartridge.look().pixels.filter((_, at) => at < 9 * 160 && at % 160 < 89))
        await cartridge.playing()
        const english = mark()
        await cartridge.press("A")
        assert.notDeepEqual(mark(), english)
    }
)
