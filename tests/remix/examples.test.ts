// Plays each example by its buttons. Where ghosts are not its subject, they are held still or made harmless.
import assert from "node:assert/strict"
import { test } from "node:test"
import { countPixels, findText, touch } from "../support/cartridge.ts"
import { example, GAMES, MECHANICS } from "../support/remixes.ts"
import { remixTest } from "../support/scenarios.ts"
import { GhostState, Phase, Scores, Tile } from "../support/source.ts"
import { calm, cellOf, walk } from "../support/walk.ts"

const MAZE_AREA = [0, 0, 112, 120]
const exampleTest = (name, what, check) => remixTest(`${name}: ${what}`, example(name), check)
const itemCell = ({ items }, name) => items.find(item => item.name === name)?.cell

/** Leaves the results of a game, without initials, and waits for the next game. */
async function playAgain(cartridge) {
    for (let presses = 0; presses < 5 && !cartridge.shows("READY!"); presses++) await cartridge.press("B")
    await cartridge.waitFor("READY!", 1)
}

test("each example is at most 25 lines, pictures apart, and uses nothing internal", () => {
    assert.ok(GAMES.includes("dungeon"))
    for (const name of [...GAMES, ...MECHANICS]) {
        const lines = example(name)
            .replace(/img`[^`]*`/g, "img")
            .trimEnd()
            .split("\n")
        assert.ok(lines.length <= 25, `${name} has ${lines.length} lines`)
        assert.doesNotMatch(example(name), /pocket/)
    }
})

exampleTest("speed-pickup", "a bolt makes Pac fast for five seconds", async cartridge => {
    await calm(cartridge)
    const { game } = cartridge
    await walk(cartridge, itemCell(game, "bolt"))
    const began = game.playTicks
    assert.equal(game.pac.pace, 180)
    game.pac.stillTicks = 1e6
    await cartridge.wait(8, () => game.pac.pace === 100)
    assert.ok(Math.abs(game.playTicks - began - 295) < 8, `${game.playTicks - began} ticks`)
    await cartridge.wait(1)
    assert.ok(itemCell(game, "bolt") >= 0, "another has come")
})

exampleTest("freeze-pickup", "a snowflake stops every ghost for four seconds", async cartridge => {
    await cartridge.playing()
    const { game } = cartridge
    const places = () => game.ghosts.map(ghost => `${ghost.cell} ${ghost.along}`).join()
    game.safe = 1e6
    await walk(cartridge, cellOf(game, 8, 17))
    const frozen = places()
    game.pac.stillTicks = 1e6
    await cartridge.wait(3.5)
    assert.equal(places(), frozen)
    assert.equal(countPixels(cartridge.sim.frame(), 6, MAZE_AREA), 0, "the walls are ice")
    await cartridge.wait(1.5)
    assert.notEqual(places(), frozen)
})

exampleTest("shield", "A uses a shield that was picked up, and it wears off", async cartridge => {
    await calm(cartridge)
    const { game } = cartridge
    await cartridge.press("A")
    assert.equal(game.safe, 0, "he has none yet")
    await walk(cartridge, cellOf(game, 8, 17))
    await cartridge.press("A")
    await touch(cartridge, 0)
    assert.equal(game.lives, 4)
    game.pac.stillTicks = 1e6
    await cartridge.wait(5)
    await touch(cartridge, 0)
    assert.equal(game.lives, 3)
})

exampleTest("shooting", "a shot sends a ghost home, and a wall stops one", async cartridge => {
    await calm(cartridge)
    const { game } = cartridge
    const [red, pink] = game.ghosts
    const put = (ghost, column, row) =>
        Object.assign(ghost, { cell: cellOf(game, column, row), arrival: cellOf(game, column, row), state: 0 })
    put(red, 12, 30)
    await cartridge.press("A")
    await cartridge.wait(1, () => red.state === GhostState.Eyes)
    assert.equal(red.state, GhostState.Eyes)
    assert.ok(game.score >= 100)
    await walk(cartridge, cellOf(game, 13, 28))
    put(pink, 13, 24)
    await cartridge.press("A")
    await cartridge.wait(0.5)
    assert.equal(pink.state, GhostState.Roaming, "it is behind a wall")
})

exampleTest("countdown", "a cherry adds ten seconds, and at 0 the game is lost", async cartridge => {
    await calm(cartridge)
    const { game } = cartridge
    await walk(cartridge, itemCell(game, "cherry"))
    game.pac.stillTicks = 1e6
    await cartridge.waitFor("Game over", 40)
    assert.deepEqual([game.playTicks, game.lives], [30 * 60, 3])
})

exampleTest("two-pacs", "each player steers a Pac, and they share the score and the lives", async cartridge => {
    await calm(cartridge)
    const { game } = cartridge
    game.pac.stillTicks = 1e6
    const { score } = game
    await walk(cartridge, cellOf(game, 26, 14), { player: 2 })
    assert.ok(game.score > score + 5, "player 2 scores")
    game.pac.stillTicks = 0
    await walk(cartridge, cellOf(game, 8, 17))
    const { cell } = game.secondPac
    Object.assign(game.ghosts[0], { cell, arrival: cell, frightened: false })
    await cartridge.wait(0.1)
    assert.deepEqual([game.lives, game.phase], [5, Phase.Dying])
})

exampleTest("animated-hero", "the frog moves its mouth, and B croaks three times", async cartridge => {
    await calm(cartridge)
    const reds = new Set()
    for (let frame = 0; frame < 20; frame++) {
        await cartridge.wait(0.02)
        reds.add(countPixels(cartridge.sim.frame(), 2, [0, 68, 112, 14]))
    }
    assert.ok(reds.size >= 2, `${[...reds]}`)
    cartridge.game.pac.stillTicks = 1e6
    const powers = []
    for (let croak = 0; croak < 4; croak++) {
        await cartridge.press("B")
        powers.push(cartridge.game.power > 100)
        await cartridge.wait(2.5)
    }
    assert.deepEqual(powers, [true, true, true, false])
})

exampleTest("title-and-sounds", "the title has its name, and play has its sounds and no siren", async cartridge => {
    assert.ok(countPixels(cartridge.sim.frame(), 5, [20, 6, 120, 20]) > 200, "large yellow letters")
    assert.equal(countPixels(cartridge.sim.frame(), 4, [0, 0, 160, 32]), 0, "the logo is gone")
    await cartridge.choose("Space Pac", "Play")
    await calm(cartridge)
    cartridge.sim.sounds.length = 0
    await cartridge.wait(2)
    const pitches = cartridge.sim.sounds.map(sound => Buffer.from(sound).readUInt16LE(2))
    assert.deepEqual(new Set(pitches), new Set([988]))
})

exampleTest("level-rules", "level 2 is harder, and the next game is as the first", async cartridge => {
    const rules = ({ ghosts, rules }) => [ghosts.length, ghosts[0].pace, rules.powerTicks, rules.scores[Scores.Dot]]
    await cartridge.playing()
    const { game } = cartridge
    assert.deepEqual(rules(game), [1, 70, 480, 10])
    game.safe = 1e6
    const food = () => game.maze.tiles.findIndex(tile => tile === Tile.Dot || tile === Tile.PowerPellet)
    while (game.phase !== Phase.Cleared) await walk(cartridge, food())
    await cartridge.wait(4, () => game.level === 2)
    await cartridge.playing()
    assert.deepEqual(rules(game), [2, 80, 420, 20])
    await cartridge.quit()
    await playAgain(cartridge)
    await cartridge.playing()
    assert.deepEqual(rules(cartridge.game), [1, 70, 480, 10])
})

exampleTest("boss", "the boss shrinks at each hit, and the third wins", async cartridge => {
    const { game } = cartridge
    const [boss] = game.ghosts
    await cartridge.playing()
    assert.ok(countPixels(cartridge.sim.frame(), 2, MAZE_AREA) > 350, "it is large")
    game.safe = 1e6
    for (const size of [180, 140, 100]) {
        while (boss.extras.size > size) {
            const pellet = () => game.maze.tiles.indexOf(Tile.PowerPellet)
            await cartridge.wait(20, () => pellet() >= 0)
            if (game.power === 0) await walk(cartridge, pellet())
            await walk(cartridge, () => boss.cell, { done: () => boss.extras.size === size || game.power === 0 })
        }
        assert.equal(game.phase >= Phase.Cleared, size === 100)
    }
    await cartridge.waitFor("You win!", 2)
})

exampleTest("moving-walls", "the doors take turns, and Pac waits for the one that is shut", async cartridge => {
    await calm(cartridge)
    const { game } = cartridge
    const doors = () => [cellOf(game, 4, 7), cellOf(game, 7, 4)].map(cell => game.maze.tiles[cell])
    game.pac.stillTicks = 190
    await cartridge.wait(3.2)
    assert.deepEqual(doors(), [Tile.Wall, Tile.Floor])
    await cartridge.sim.press("left", 2000)
    assert.equal(game.pac.cell, cellOf(game, 5, 7))
    await cartridge.sim.press("left", 1500)
    assert.deepEqual([doors(), game.pac.cell], [[Tile.Floor, Tile.Wall], cellOf(game, 2, 7)])
})

exampleTest("self-play", "Pac plays for a minute by himself, and the player can take over", async (cartridge, t) => {
    const { game } = cartridge
    await cartridge.playing()
    await cartridge.sim.press("right", 600)
    assert.ok(game.pac.cell > game.pac.start)
    await cartridge.wait(90, () => game.playTicks > 3600 || game.phase >= Phase.Won)
    t.diagnostic(`level ${game.level}, ${game.dotsLeft} dots left, ${game.lives} lives`)
    assert.ok(game.lives > 0 && (game.level > 1 || game.dotsLeft < game.dots / 4))
    assert.ok(!findText(cartridge.sim.frame(), "Game over"))
})
