// Versus and Together, played by the buttons of two players.
import assert from "node:assert/strict"
import { test } from "node:test"
import { Cartridge, countPixels, keysFor, touch } from "../support/cartridge.ts"
import { chase, eatDots, playBoth } from "../support/players.ts"
import { Phase } from "../support/source.ts"

const [YELLOW, GREEN] = [5, 7]
const COLOURS = [YELLOW, GREEN]
const CATCH_POINTS = 500

async function open(name) {
    const cartridge = await Cartridge.start()
    await cartridge.choose("Arcade", name)
    return cartridge
}

/** The pixels of a colour in the row above the first ghost, or else below it, where its badge points at it. */
function badgePixels(cartridge, colour) {
    const { maze, ghosts } = cartridge.game
    const [x, y] = [4 * (ghosts[0].cell % maze.width), 4 * Math.floor(ghosts[0].cell / maze.width)]
    const frame = cartridge.sim.frame()
    const around = top => countPixels(frame, colour, [Math.max(0, x - 6), Math.max(0, top), 14, 4])
    return around(y - 8) + around(y + 5)
}

/** Plays one turn from its briefing, and gives what each player has earned by the test's own count. */
async function playTurn(cartridge, pacPlayer) {
    await cartridge.press("A")
    const start = cartridge.game
    assert.deepEqual([start.pac.colour, start.ghosts[0].colour], [COLOURS[pacPlayer], COLOURS[1 - pacPlayer]])
    assert.ok(badgePixels(cartridge, COLOURS[1 - pacPlayer]) >= 9, "the steered ghost is marked")
    const players = [game => eatDots(game, game.pac), chase]
    if (pacPlayer === 1) players.reverse()
    let catches = 0
    while (cartridge.game) {
        await playBoth(cartridge, players, game => game.phase === Phase.Dying)
        if (!cartridge.game) break
        const isPlayers = start.ghosts[0].cell === start.pac.cell
        assert.equal(cartridge.shows("Got you! +500"), isPlayers)
        if (isPlayers) catches++
        await cartridge.wait(3, () => start.phase !== Phase.Dying)
    }
    assert.ok(start.dots - start.dotsLeft > 100, "Pac's player has steered him round the maze")
    const earned = [start.score + 500 * start.lives, CATCH_POINTS * catches]
    return { earned: pacPlayer === 0 ? earned : earned.reverse(), seed: start.seed, catches }
}

test("a whole match of Versus: each has a turn as Pac, the results name the winner, and A is a rematch", async t => {
    const cartridge = await open("Versus")
    cartridge.expect("turn 1 of 2", "Player 1", "Player 2", "PAC", "GHOST", "Eat dots", "Catch Pac")
    const first = await playTurn(cartridge, 0)
    cartridge.expect("Swap! Turn 2 of 2", ...first.earned.map(points => `Score ${points}`))
    await cartridge.press("B")
    cartridge.expect("End the match?")
    await cartridge.press("A")
    const second = await playTurn(cartridge, 1)
    assert.equal(second.seed, first.seed)
    assert.ok(first.catches + second.catches > 0, "a steered ghost has caught Pac")

    const totals = [0, 1].map(player => first.earned[player] + second.earned[player])
    t.diagnostic(`totals ${totals.join(" and ")}; catches ${first.catches} and ${second.catches}`)
    const verdicts = [
        ["Player 2 wins!", "0 - 1"],
        ["A draw!", "0 - 0"],
        ["Player 1 wins!", "1 - 0"]
    ]
    cartridge.expect(...verdicts[1 + Math.sign(totals[0] - totals[1])], ...totals.map(String), "A:REMATCH")
    cartridge.expect("POINTS", "Eating", "Life bonus", "Catching")
    await cartridge.press("A")
    cartridge.expect("turn 1 of 2")
    await cartridge.press("A")
    assert.equal(cartridge.game.pac.colour, GREEN, "player 2 begins the rematch")
    assert.equal(cartridge.sim.saves.Arcade, undefined, "no score is kept")
})

test("when player 2 is Pac, the arrows steer the ghost and I, J, K and L steer Pac", async () => {
    const cartridge = await open("Versus")
    await cartridge.press("A")
    await cartridge.quit()
    cartridge.expect("Match stopped", "0 - 0")
    await cartridge.press("A", "A", "down")
    cartridge.sim.hold("up2")
    await cartridge.playing()
    await cartridge.wait(1)
    const rowsDown = ({ cell, start }) => Math.floor(cell / 28) - Math.floor(start / 28)
    assert.ok(rowsDown(cartridge.game.pac) < 0 && rowsDown(cartridge.game.ghosts[0]) > 0)
    // The computer's ghosts earn the other player nothing.
    await touch(cartridge, 1)
    assert.equal(cartridge.game.phase, Phase.Dying)
    assert.ok(!cartridge.shows("Got you!"))
})

test("a level of Together, and then the team's results and its own top five", async () => {
    let cartridge = await open("Together")
    cartridge.expect("Together", "Player 1", "Player 2", "Best team score: 0")
    await cartridge.press("A")
    const game = cartridge.game
    const dots = game.dots
    const players = [
        now => eatDots(now, now.pac, cell => cell % 28 >= 14),
        now => eatDots(now, now.secondPac, cell => cell % 28 < 14)
    ]
    await playBoth(cartridge, players, now => now.phase === Phase.Cleared || now.phase === Phase.Lost)
    assert.equal(game.dotsLeft, 0)
    const eaten = game.rules.dotsEaten
    assert.equal(eaten[0] + eaten[1], dots)
    assert.ok(Math.min(...eaten) > 80, "both have done their part")
    await cartridge.playing()
    assert.ok(game.level === 2 && game.secondPac)
    await cartridge.quit()
    const { score } = game
    cartridge.expect(`Team score ${score}`, "You reached level 2", "A new best score!")
    await cartridge.press("A")
    await cartridge.press(...keysFor("ABC", 3))
    cartridge.expect("Together scores", "1 ABC")
    await cartridge.press("A")
    await cartridge.wait(1)
    cartridge = await cartridge.restart()
    await cartridge.choose("Arcade", "Together")
    cartridge.expect(`Best team score: ${score}`)
    assert.equal(cartridge.sim.saves.Arcade, undefined, "Arcade's own top five is left alone")
})

test("both players see the whole of each maze, whatever the view, and a game for one is as before", async () => {
    const cartridge = await Cartridge.start()
    await cartridge.choose("Options", "View")
    await cartridge.press("B")
    await cartridge.choose("Arcade")
    const tileSize = () => cartridge.variable("pocket.camera", "tileSize")
    for (const name of ["Versus", "Together", "Versus", "Versus", "Versus"]) {
        await cartridge.choose(name)
        await cartridge.press("A")
        const { width, height } = cartridge.game.maze
        assert.ok((width - 1) * tileSize() < 160 && (height - 1) * tileSize() <= 120)
        await cartridge.quit()
        await cartridge.press("B")
        if (name === "Versus") await cartridge.choose("Level")
    }
    await cartridge.choose("Play")
    assert.equal(tileSize(), 8)
    assert.equal(cartridge.game.secondPac, undefined)
    await cartridge.quit()
    cartridge.expect("Game over")
})
