// Plays five of the example games to their ends, by the buttons alone and with the ghosts at large.
import assert from "node:assert/strict"
import { countPixels } from "../support/cartridge.ts"
import { cellsOf, reachLevel, tap, walkTo, walkToPicture } from "../support/painted-play.ts"
import { puzzleOf, solveBelts, solveCrates, solveIce } from "../support/puzzles.ts"
import { example } from "../support/remixes.ts"
import { remixTest } from "../support/scenarios.ts"
import { Phase } from "../support/source.ts"

/** With a seed, the ghosts do the same in every run. */
const gameTest = (name, what, check) => remixTest(`${name}: ${what}`, `pac.setSeed(1)\n${example(name)}`, check)

const isOn = ({ game }, level) => game.level === level && game.phase < Phase.Cleared

async function begin(cartridge, level) {
    await reachLevel(cartridge, level)
    await cartridge.playing()
}

async function expectWin(cartridge, t, lastCard) {
    await cartridge.wait(5, () => cartridge.game.phase >= Phase.Won)
    const { phase, playTicks, lives } = cartridge.game
    assert.equal(phase, Phase.Won)
    t.diagnostic(`won after ${Math.round(playTicks / 60)} seconds of play, with ${lives} lives`)
    if (lastCard) {
        await cartridge.waitFor(lastCard, 3)
        await cartridge.wait(0.3)
        await cartridge.press("A")
    }
    await cartridge.waitFor("You win!", 5)
}

gameTest("dungeon", "every key is needed, and the boots cross the lava", async (cartridge, t) => {
    for (const level of [1, 2, 3]) {
        await begin(cartridge, level)
        assert.equal(cellsOf(cartridge.game, "key").length, level === 3 ? 3 : 2)
        if (level === 3) {
            await walkToPicture(cartridge, "boots")
            await walkToPicture(cartridge, "key")
            await walkToPicture(cartridge, "boots")
        }
        while (cellsOf(cartridge.game, "key").length > 0) await walkToPicture(cartridge, "key")
        const { maze } = cartridge.game
        if (level === 3) await walkTo(cartridge, [cellsOf(cartridge.game, "boots").at(-1)])
        await walkToPicture(cartridge, "exit")
        assert.equal(maze.keys, 0)
    }
    await expectWin(cartridge, t, "Daylight at last!")
})

gameTest("ice", "each puzzle takes more slides than the last, and none has a dead end", async (cartridge, t) => {
    const slides = []
    for (let level = 1; level <= 6; level++) {
        await begin(cartridge, level)
        const { moves, deadEnds } = solveIce(puzzleOf(cartridge.game))
        assert.equal(deadEnds, 0)
        slides.push(moves.length)
        await tap(cartridge, moves)
        assert.equal(cartridge.game.phase, Phase.Cleared)
    }
    assert.deepEqual(slides, [5, 8, 11, 13, 16, 18])
    await expectWin(cartridge, t, "richest")
})

gameTest("crates", "each room takes more steps than the last, and A starts one again", async (cartridge, t) => {
    await begin(cartridge, 1)
    const atFirst = puzzleOf(cartridge.game)
    await tap(cartridge, "rr")
    assert.notDeepEqual(puzzleOf(cartridge.game).pictures, atFirst.pictures)
    await cartridge.press("A")
    await begin(cartridge, 1)
    assert.deepEqual(puzzleOf(cartridge.game), atFirst)

    const steps = []
    for (let level = 1; level <= 6; level++) {
        await begin(cartridge, level)
        const { moves } = solveCrates(puzzleOf(cartridge.game))
        steps.push(moves.length)
        await tap(cartridge, moves)
        const { phase, pac, maze } = cartridge.game
        assert.equal(phase, Phase.Cleared)
        assert.deepEqual([pac.along, maze.slidingTo], [0, -1], "the last crate is all the way on its button")
    }
    assert.deepEqual(steps, [11, 14, 22, 34, 37, 43])
    await expectWin(cartridge, t)
})

gameTest("factory", "each floor needs a button, and the belts never trap Pac", async (cartridge, t) => {
    const isInReach = (puzzle, goals) => {
        const pictures = puzzle.pictures.map(picture => (picture === "button" ? "factoryWall" : picture))
        return solveBelts({ ...puzzle, pictures }, goals).moves !== undefined
    }
    const mayEat = game => isInReach(puzzleOf(game), cellsOf(game, "dot"))
    const otherButtons = game => cellsOf(game, "button").filter(cell => cell !== game.pac.cell)
    for (const level of [1, 2, 3]) {
        await reachLevel(cartridge, level)
        const puzzle = puzzleOf(cartridge.game)
        const dots = cellsOf(cartridge.game, "dot")
        for (const dot of dots) assert.equal(solveBelts(puzzle, [dot]).deadEnds, 0)
        assert.ok(dots.some(dot => !isInReach(puzzle, [dot])))
        while (isOn(cartridge, level)) {
            await walkTo(cartridge, game => (mayEat(game) ? cellsOf(game, "dot") : otherButtons(game)), {
                avoid: game => (mayEat(game) ? cellsOf(game, "button") : [])
            })
        }
    }
    await expectWin(cartridge, t)
})

gameTest("dark-house", "the cat is behind the doors, and is found", async (cartridge, t) => {
    for (const level of [1, 2, 3]) {
        await begin(cartridge, level)
        assert.equal(cellsOf(cartridge.game, "door").length, cellsOf(cartridge.game, "key").length)
        while (cellsOf(cartridge.game, "key").length > 0) await walkToPicture(cartridge, ["key", "battery"])
        const { maze } = cartridge.game
        while (isOn(cartridge, level)) await walkTo(cartridge, ({ items }) => items.map(cat => cat.cell))
        assert.equal(maze.keys, 0)
    }
    await expectWin(cartridge, t)
})

gameTest("dark-house", "each step dims the torch, and a battery renews it", async cartridge => {
    const NIGHT = 15
    const darkness = async () => {
        await cartridge.wait(1)
        return countPixels(cartridge.look(), NIGHT)
    }
    await begin(cartridge, 1)
    cartridge.game.ghosts[0].stillTicks = 1e6
    const atFirst = await darkness()
    await tap(cartridge, "rr")
    const fresh = await darkness()
    await tap(cartridge, "lr".repeat(20))
    const dim = await darkness()
    assert.ok(fresh < atFirst - 2000 && dim > fresh + 2000, `dark pixels: ${[atFirst, fresh, dim]}`)
})
