// Rush and random mazes in the cartridge, by the buttons.
import assert from "node:assert/strict"
import { test } from "node:test"
import { savesOf } from "../../tools/simulator/saves.ts"
import { bytesOf, recordOf } from "../../tools/web/saves/records.ts"
import { Cartridge, countPixels, findText } from "../support/cartridge.ts"
import { Dir, enumOf, Phase } from "../support/source.ts"

const Colour = enumOf("Colour")

const wallsOf = ({ tiles }) => tiles.map(tile => +(tile >= 10)).join("")

/** Types on the keys of 0 to 9, which are six to a row, and presses OK. Four digits move the cursor there by themselves. */
async function dial(cartridge, digits) {
    const OK = 11
    let at = 0
    await cartridge.choose("Dial course")
    for (const key of [...[...digits].map(Number), OK]) {
        if (key === OK && digits.length === 4) at = OK
        if (key < 6 !== at < 6) await cartridge.press("down")
        await cartridge.press(...Array((key + 12 - at) % 6).fill("right"), "A")
        at = key
    }
}

test("a dialled course is played to the results and the top five, and is then the score to beat", async () => {
    const cartridge = await Cartridge.start()
    await cartridge.choose("Rush")
    await dial(cartridge, "9067")
    cartridge.expect("Course 9067")
    await dial(cartridge, "48")
    cartridge.expect("Course 0048")
    await cartridge.choose("Dial course")
    await cartridge.press("A", "B", "B")
    cartridge.expect("Course 0048")

    await cartridge.choose("Play")
    await cartridge.playing()
    const { game } = cartridge
    assert.equal(game.rules.course, 48)
    Object.assign(game, { score: 1230, playTicks: 180 * 60 - 10 })
    await cartridge.wait(0.5)
    cartridge.expect("TIME UP!")
    await cartridge.waitFor("You win!", 3)
    cartridge.expect("Course 0048", "DOTS", "FRUIT", "GHOSTS")
    await cartridge.press("A")
    await cartridge.type("AB")
    cartridge.expect("Rush scores", "1 AB")
    await cartridge.press("A")
    cartridge.expect(`Score to beat: ${game.score}`)
    await cartridge.choose("New course")
    assert.ok(!cartridge.shows("Score to beat") && !cartridge.shows("Course 0048"))

    const again = await cartridge.restart()
    await again.choose("Rush", "Scores")
    again.expect("1 AB")
})

/** Ends the game being played with this score, and waits for its results. */
async function finishWith(cartridge, score) {
    await cartridge.playing()
    Object.assign(cartridge.game, { score, playTicks: 180 * 60 - 10 })
    await cartridge.waitFor("You win!", 4)
}

test("Gentle Rush plays Rush's course more slowly and with more lives, and keeps its scores apart", async () => {
    const cartridge = await Cartridge.start()
    const start = () => {
        const { maze, rules, lives } = cartridge.game
        return { tiles: maze.tiles.join(), course: rules.course, speed: rules.pacSpeed, lives }
    }
    await cartridge.choose("Rush")
    await dial(cartridge, "48")
    await cartridge.choose("Play")
    const usual = start()
    assert.deepEqual([usual.speed, usual.lives], [90, 3])
    await finishWith(cartridge, 9000)
    await cartridge.press("A")
    await cartridge.type("AB")
    await cartridge.press("A")

    await cartridge.choose("Gentle Rush", "Play")
    assert.deepEqual(start(), { ...usual, speed: 70, lives: 7 })
    assert.ok(!cartridge.shows("Beat 9000!"))
    await finishWith(cartridge, 700)
    cartridge.expect("Course 0048", "A new best score!")
    await cartridge.press("A")
    await cartridge.press("B", "B", "B")
    cartridge.expect("Gentle Rush scores")
    await cartridge.press("A")
    await cartridge.choose("Play")
    cartridge.expect("Beat 700!")
    await cartridge.quit()
    await cartridge.press("B", "B")
    cartridge.expect("Score to beat: 9000")
    await cartridge.choose("Play")
    assert.deepEqual(start(), usual)
    cartridge.expect("Beat 9000!")

    const again = await cartridge.restart()
    const best = () => again.variable("pocket.gentleRush", "mode").highScores.data
    assert.deepEqual([...best().slice(0, 2), ...best().slice(8, 10)], [700 % 256, 700 >> 8, 0, 0])
    await again.choose("Rush", "Gentle Rush")
    const before = again.variable("pocket.gentleRush", "preview").tiles.join()
    await again.choose("New course")
    assert.notEqual(again.variable("pocket.gentleRush", "preview").tiles.join(), before)
})

test("a renewal sweeps across its half", async () => {
    const LEFT_HALF = [0, 10, 58, 110]
    const cartridge = await Cartridge.start()
    await cartridge.choose("Rush", "Play")
    await cartridge.playing()
    const { game } = cartridge
    for (const cell of game.rules.halves[0].trail) game.maze.tiles[cell] = 0
    await cartridge.wait(1, () => game.items.length > 0)
    Object.assign(game.pac, { cell: game.items[0].cell, arrival: game.items[0].cell, along: 0 })
    const counts = []
    for (let step = 0; step < 4; step++) {
        await cartridge.wait(0.16)
        counts.push(countPixels(cartridge.sim.frame(), Colour.Purple, LEFT_HALF))
    }
    assert.ok(
        counts.every((count, i) => count > (counts[i - 1] ?? 0)),
        `${counts}`
    )
})

/** Course 48, just after READY, with nobody to catch Pac. */
async function playCourse(saves = {}) {
    const cartridge = await Cartridge.start(undefined, { saves })
    await cartridge.choose("Rush")
    await dial(cartridge, "48")
    await cartridge.choose("Play")
    await cartridge.playing()
    cartridge.game.ghosts.forEach(ghost => (ghost.stillTicks = 10_000))
    return cartridge
}

/** The pixels within `reach` of a cell's centre, in the whole view. */
function around(cartridge, cell, reach) {
    const [left, top] = ["originX", "originY"].map(name => cartridge.variable("pocket.camera", name))
    const { width } = cartridge.game.maze
    return [left + 4 * (cell % width) - reach, top + 4 * Math.floor(cell / width) - reach, 2 * reach + 1, 2 * reach + 1]
}

test("a fruit keeps its frame until it is eaten, and a sleeper's z has none of the walls' colours", async () => {
    const cartridge = await playCourse()
    const { game } = cartridge
    const [left, top] = around(cartridge, game.rules.train.sleepers[0].cell, 0)
    const snore = [left + 2, top - 6, 6, 5]
    assert.equal(game.rules.halves[0].sleepers[0], game.rules.train.sleepers[0].cell, "it is beside cyan walls")
    assert.equal(countPixels(cartridge.look(), Colour.White, snore), 10)
    assert.equal(countPixels(cartridge.look(), Colour.Cyan, snore), 0)

    for (const cell of game.rules.halves[0].trail) game.maze.tiles[cell] = 0
    await cartridge.wait(1)
    const { cell } = game.items[0]
    for (let look = 0; look < 10; look++) {
        await cartridge.wait(0.15)
        assert.ok(countPixels(cartridge.look(), Colour.Yellow, around(cartridge, cell, 9)) >= 40)
    }
})

test("points keep clear of Pac, wherever he is beside their tile", async () => {
    const cartridge = await playCourse()
    const { game } = cartridge
    const middle = 20 * 39 + 19
    const LOWER_HALF = [0, 60, 160, 60]
    game.rules.stopTicks = 10_000
    const whiteBefore = countPixels(cartridge.look(), Colour.White, LOWER_HALF)
    for (let down = -3; down <= 3; down++) {
        for (let across = -6; across <= 6; across++) {
            Object.assign(game, { popup: 3200, popupCell: middle + 39 * down + across, popupUntil: game.ticks + 60 })
            Object.assign(game.pac, { cell: middle, arrival: middle, along: 0, dir: Dir.Down })
            await cartridge.wait(0.06)
            const frame = cartridge.look()
            assert.ok(countPixels(frame, Colour.White, LOWER_HALF) > whiteBefore + 50, "the points are on view")
            assert.equal(countPixels(frame, Colour.White, around(cartridge, middle, 4)), 0, `${across}, ${down}`)
        }
    }
})

test("in the Text look no wall has the colour of a ghost", async () => {
    const cartridge = await playCourse(savesOf({ options: bytesOf(recordOf([0, 1, ...Array(10).fill(0)])) }))
    const MAZE = [0, 9, 160, 111]
    assert.ok(countPixels(cartridge.look(), Colour.Plum, MAZE) > 3000)
    for (const colour of [Colour.Blue, ...cartridge.game.ghosts.map(ghost => ghost.colour)]) {
        assert.ok(countPixels(cartridge.look(), colour, MAZE) < 40, `colour ${colour}`)
    }
})

test("How to play explains the bar, and the chart's axis stands apart from the level", async () => {
    const cartridge = await playCourse()
    await cartridge.quit()
    const { x, y } = findText(cartridge.look(), "MINUTES")
    assert.equal(countPixels(cartridge.look(), Colour.Night, [80, y, x - 80, 5]), 5 * (x - 80))
    assert.ok(x - 80 > 24)
    await cartridge.press("B")
    await cartridge.choose("How to play")
    await cartridge.pressUntil("down", "The marks are your")
    await cartridge.pressUntil("down", "is worth")
})

test("Arcade's Random has a new maze for each level", async () => {
    const cartridge = await Cartridge.start()
    await cartridge.choose("Arcade", "Random")
    const { game } = cartridge
    const first = wallsOf(game.maze)
    assert.match(game.maze.name, /^No\. \d+$/)
    Object.assign(game, { phase: Phase.Cleared, phaseLeft: 1 })
    await cartridge.wait(1, () => game.level === 2)
    assert.equal(game.level, 2)
    assert.notEqual(wallsOf(game.maze), first)
})

test("the editor starts from a random maze, another for each press", async () => {
    const cartridge = await Cartridge.start()
    const offered = () => wallsOf(cartridge.variable("pocket.editorSources", "offered"))
    await cartridge.choose("Maze editor", "Maze 1", "Random")
    const first = offered()
    await cartridge.press("A")
    const second = offered()
    assert.notEqual(second, first)
    await cartridge.choose("Draw on it")
    await cartridge.press("B", "B")
    await cartridge.choose("Try Arcade")
    assert.equal(wallsOf(cartridge.game.maze), second)
})
