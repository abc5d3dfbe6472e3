// Each lesson's game on the official runtime: it is won in the way that the lesson says, and in no other.
import assert from "node:assert/strict"
import { writeFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { packageDir } from "../../tools/paths.ts"
import { toPng } from "../../tools/screenshot.ts"
import { countPixels, keysFor, touch } from "../support/cartridge.ts"
import { lessons, withMaze } from "../support/lessons.ts"
import { cellsOf, readCards, walkTo, walkToPicture } from "../support/painted-play.ts"
import { scenario } from "../support/scenarios.ts"
import { Phase, Tile } from "../support/source.ts"
import { calm, cellOf, walk } from "../support/walk.ts"

const ROBOT_LESSON = 6

const paint = (name, ...places) => places.map(place => [name, ...place.split(",").map(Number)])

/** What a pupil paints in each step that asks for it, at "column,row". It stays for the later steps. */
const PAINTING = {
    "Build walls": paint("dungeonWall", "3,3", "4,3", "5,3", "7,3", "9,3", "3,5", "5,5", "7,5", "8,5", "9,5"),
    "Dots and a ghost": [
        ...paint("dot", "3,2", "4,2", "5,2", "3,4", "4,4", "9,4", "9,6"),
        ...paint("ghostStart", "10,2")
    ],
    "Fight back": paint("powerPellet", "2,2", "8,3"),
    "Hot and cold": [...paint("lava", "6,3"), ...paint("ice", "7,4", "8,4")],
    "Add teleporters": paint("teleporter", "4,5", "10,6"),
    "Something to eat": paint("apple", "3,6", "5,5", "7,5"),
    "Drop the boots": paint("boots", "4,6"),
    "Invent your own": paint("gem", "5,4"),
    "A door and a key": [...paint("door", "4,4"), ...paint("key", "6,6")],
    "Hide the treasure": paint("gem", "2,2", "6,2", "10,4"),
    "Bar the way": paint("ghostWall", "5,4")
}

/** The game after each step, by the step's title. Steps that leave it the same share one. */
const games = new Map()
const bySource = new Map()
for (const lesson of lessons) {
    const painting = []
    for (const { title, code } of lesson.steps) {
        painting.push(...(PAINTING[title] ?? []))
        const source = withMaze(lesson, code, painting)
        if (!bySource.has(source)) bySource.set(source, scenario(source))
        assert.ok(!games.has(title), `two steps are called "${title}"`)
        games.set(title, bySource.get(source))
    }
}

async function firstPress(cartridge) {
    await cartridge.wait(0.3)
    await readCards(cartridge)
    await cartridge.waitFor("PRESS AN ARROW", 5)
    // Each painted maze starts Pac against a wall on this side.
    await cartridge.press("down")
    await cartridge.playing()
}

/** The game after a step, under way. */
async function play(title) {
    const cartridge = await games.get(title).start()
    await firstPress(cartridge)
    return cartridge
}

async function playInPeace(title) {
    const cartridge = await play(title)
    await calm(cartridge)
    cartridge.game.safe = 1e6
    return cartridge
}

async function playAgain(cartridge) {
    await cartridge.waitFor("A:PLAY AGAIN", 6)
    await cartridge.wait(0.5)
    await cartridge.press("A")
    await firstPress(cartridge)
    await calm(cartridge)
    cartridge.game.safe = 1e6
}

/** Walks to every tile with one of these pictures, until none is left. */
async function collect(cartridge, ...names) {
    const left = () => cellsOf(cartridge.game, ...names).length
    for (let walks = 0; cartridge.game.phase < Phase.Cleared && left() > 0; walks++) {
        assert.ok(walks < 100, `${left()} of ${names} are left`)
        await walkToPicture(cartridge, names)
    }
}

async function expectNoWin(cartridge, why) {
    await cartridge.wait(0.5)
    assert.equal(cartridge.game.phase, Phase.Playing, why)
}

for (const { number, steps } of lessons) {
    test(`lesson ${number} waits for its player after every step, and one press plays again`, async () => {
        let cartridge
        for (const game of new Set(steps.map(({ title }) => games.get(title)))) {
            cartridge = await game.start()
            if (number === ROBOT_LESSON) await cartridge.playing()
            else {
                await cartridge.wait(0.3)
                await readCards(cartridge)
                // READY would take most of the time.
                cartridge.game.phaseLeft = 2
                await cartridge.wait(0.3)
                assert.deepEqual([cartridge.game.phase, cartridge.game.playTicks], [Phase.Ready, 0])
                await firstPress(cartridge)
            }
            const { lives } = cartridge.game
            await cartridge.wait(1.5)
            assert.deepEqual([cartridge.game.phase, cartridge.game.lives], [Phase.Playing, lives])
            assert.deepEqual(cartridge.sim.log, [], "there is no warning")
        }
        // The last lesson ends with its high scores on, so this is its game from before.
        if (number === lessons.length) cartridge = await play(steps[1].title)
        Object.assign(cartridge.game, { lives: 1, score: 50 })
        await touch(cartridge, 0)
        await cartridge.waitFor("A:PLAY AGAIN", 6)
        await cartridge.wait(0.5)
        await cartridge.press("A")
        await cartridge.waitFor("READY", 1)
        assert.equal(cartridge.game.score, 0)
    })
}

test("lesson 1 is won by the last dot, against its ghost", async () => {
    const first = await play("Play it first")
    await first.sim.press("right", 1500)
    await first.waitFor("You win!", 5)
    for (const title of ["Dots and a ghost", "Add teleporters"]) {
        const cartridge = await play(title)
        await collect(cartridge, "dot", "powerPellet")
        await cartridge.waitFor("You win!", 5)
        assert.deepEqual(cellsOf(cartridge.game, "dot"), [])
    }
})

test("lesson 2's apples are food, and are needed for a win", async () => {
    const cartridge = await playInPeace("Name your game")
    const apples = cellsOf(cartridge.game, "apple")
    assert.deepEqual(cellsOf(cartridge.game, "dungeonWall"), [], "the place has changed")
    const [last] = apples
    while (cellsOf(cartridge.game, "dot").length > 0) await walkToPicture(cartridge, "dot", { avoid: () => [last] })
    await expectNoWin(cartridge, "an apple is left")
    await collect(cartridge, "apple", "powerPellet")
    await cartridge.waitFor("You win!", 5)
})

test("lesson 3's turbo wears off, its bug is real, and the next step mends it", async () => {
    for (const [title, paceInNextGame] of [
        ["More boots", 170],
        ["Catch the turbo bug", 100]
    ]) {
        const cartridge = await playInPeace(title)
        const state = () => [cartridge.game.pac.pace, cellsOf(cartridge.game, "boots").length]
        await walkToPicture(cartridge, "boots")
        await cartridge.wait(0.1)
        assert.deepEqual(state(), [170, 0])
        await cartridge.wait(5)
        assert.deepEqual(state(), [100, 1])
        await walkToPicture(cartridge, "boots")
        await cartridge.wait(0.1)
        Object.assign(cartridge.game, { lives: 1, safe: 0 })
        await touch(cartridge, 0)
        await playAgain(cartridge)
        assert.equal(cartridge.game.pac.pace, paceInNextGame)
    }
})

test("lesson 3 is won by the dots, with or without the boots", async () => {
    const cartridge = await play("Invent your own")
    await collect(cartridge, "dot")
    await cartridge.waitFor("You win!", 5)
})

/** Takes a run at lesson 4's door, and on towards the exit. */
async function tryTheDoor(cartridge, options) {
    await walkTo(cartridge, [cellOf(cartridge.game, 2, 4)], options)
    await cartridge.sim.press("right", 1200)
}

test("lesson 4's exit needs the key, and the gems alone never win", async () => {
    const cartridge = await playInPeace("Hide the treasure")
    const avoid = game => cellsOf(game, "key")
    while (cellsOf(cartridge.game, "gem").length > 0) await walkToPicture(cartridge, "gem", { avoid })
    await tryTheDoor(cartridge, { avoid })
    await expectNoWin(cartridge, "Pac has no key")
    assert.equal(cartridge.game.pac.cell, cellOf(cartridge.game, 3, 4), "the door has stopped him")
    await walkToPicture(cartridge, "key")
    await tryTheDoor(cartridge)
    await cartridge.waitFor("You win!", 5)
})

test("lesson 4's bars wait for the third gem, its bug is real, and the next step mends it", async () => {
    for (const [title, barsInNextGame] of [
        ["A magic lock", 1],
        ["Catch the counting bug", 0]
    ]) {
        const cartridge = await playInPeace(title)
        const avoid = game => [cellOf(game, 10, 4)]
        await walkToPicture(cartridge, "key", { avoid })
        while (cellsOf(cartridge.game, "gem").length > 1) await walkToPicture(cartridge, "gem", { avoid })
        // The place of a gem that is gone must not count again.
        await walkTo(cartridge, [cellOf(cartridge.game, 6, 2)], { avoid })
        await walkTo(cartridge, [cellOf(cartridge.game, 2, 2)], { avoid })
        await tryTheDoor(cartridge, { avoid })
        await expectNoWin(cartridge, "a gem is left")
        assert.equal(cartridge.game.pac.cell, cellOf(cartridge.game, 4, 4), "the bars have stopped him")
        await collect(cartridge, "gem")
        await tryTheDoor(cartridge)
        await cartridge.waitFor("You win!", 5)
        await playAgain(cartridge)
        await collect(cartridge, "gem")
        await cartridge.wait(0.1)
        assert.equal(cellsOf(cartridge.game, "ghostWall").length, barsInNextGame)
    }
})

test("lesson 4's clock leaves time to win against the ghost, and ends a game that is too slow", async () => {
    const quick = await play("Beat the clock")
    await collect(quick, "gem", "key")
    await walkToPicture(quick, "exit")
    await quick.waitFor("You win!", 5)
    const slow = await playInPeace("Beat the clock")
    await slow.waitFor("Game over", 35)
})

test("lesson 5 shows the targets, and the red one moves to Pac after seven seconds", async () => {
    const [hidden, shown] = [await playInPeace("Call a ghost"), await playInPeace("Read its mind")]
    const red = cartridge => countPixels(cartridge.sim.frame(), 2)
    assert.ok(red(shown) >= red(hidden) + 12, "a square is drawn")
    assert.deepEqual(Object.keys(shown.sim.saves), Object.keys(hidden.sim.saves), "the block saves nothing")
    shown.game.ghosts[0].stillTicks = 0
    await shown.wait(6.5)
    assert.ok(!isAimedAtPac(shown, 0))
    await shown.wait(1.5)
    assert.ok(isAimedAtPac(shown, 0))
})

function isAimedAtPac({ game }, ghost) {
    return game.pac.cell === cellOf(game, game.ghosts[ghost].targetColumn + 1, game.ghosts[ghost].targetRow + 1)
}

test("lesson 5's moody ghost hunts only past 300 points, and the last dot clears the level", async () => {
    const cartridge = await play("A ghost with moods")
    cartridge.game.safe = 1e6
    await cartridge.wait(5)
    assert.ok(cartridge.game.score <= 300 && !isAimedAtPac(cartridge, 2))
    cartridge.game.score = 310
    await cartridge.wait(1)
    assert.ok(isAimedAtPac(cartridge, 2))
    await calm(cartridge)
    const { game } = cartridge
    const food = () => game.maze.tiles.findIndex(tile => tile === Tile.Dot || tile === Tile.PowerPellet)
    while (food() >= 0) {
        assert.ok(game.phase < Phase.Cleared)
        await walk(cartridge, food())
    }
    assert.deepEqual([game.phase, food()], [Phase.Cleared, -1])
})

test("lesson 6's robot gets stuck, clears the maze, runs into the ghost, and then dodges it", async () => {
    const outcome = async (title, seconds = 60) => {
        const cartridge = await games.get(title).start()
        await cartridge.playing()
        const { game } = cartridge
        const { lives } = game
        await cartridge.wait(seconds, () => game.dotsLeft === 0 || game.lives < lives)
        return game.dotsLeft === 0 ? "cleared" : game.lives < lives ? "caught" : "stuck"
    }
    assert.equal(await outcome("Remember the best", 20), "stuck")
    assert.equal(await outcome("Sniff out dots"), "cleared")
    assert.equal(await outcome("Here comes trouble"), "caught")
    assert.equal(await outcome("Teach it fear"), "cleared")
})

test("lesson 7 is won by the key, the door and the exit, and its score then takes initials", async () => {
    const cartridge = await play("A score to beat")
    await collect(cartridge, "dot")
    await expectNoWin(cartridge, "the dots are only points")
    await collect(cartridge, "key")
    await walkToPicture(cartridge, "exit")
    await cartridge.waitFor("You win!", 5)
    await cartridge.pressUntil("A", "Your initials")
    await cartridge.press(...keysFor("PAC", 3))
    cartridge.expect("1 PAC", "B:BACK")
})

/** The step that each lesson's card shows, and the seconds into its game. Lesson 5's ghosts part when they begin to chase. */
const CARDS = [
    ["Add teleporters", 0.3],
    ["Name your game", 0.3],
    ["Invent your own", 0.3],
    ["Beat the clock", 0.3],
    ["A ghost with moods", 9],
    ["Train your robot", 2],
    ["A score to beat", 0.3]
]

if (process.env.POCKET_PAC_PICTURES) {
    test("the cards' pictures are made again", async () => {
        for (const [index, [title, seconds]] of CARDS.entries()) {
            const cartridge = await (index + 1 === ROBOT_LESSON ? games.get(title).start() : play(title))
            await cartridge.playing()
            cartridge.game.safe = 1e6
            await cartridge.wait(seconds)
            cartridge.game.safe = 0
            await cartridge.wait(0.04)
            writeFileSync(join(packageDir, `docs/images/lesson-${index + 1}.png`), toPng(cartridge.sim.frame(), 2))
        }
    })
}
