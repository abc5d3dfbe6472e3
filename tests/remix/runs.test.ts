// Recording, watching and racing, as the web player's add-ons do them on the official runtime.
import assert from "node:assert/strict"
import { test } from "node:test"
import { readProject } from "../../tools/makecode/project.ts"
import { packageDir } from "../../tools/paths.ts"
import { playInSimulator, replayOf } from "../../tools/run/maze-game.ts"
import { readRecording } from "../../tools/run/read-recording.ts"
import { wentTheSame } from "../../tools/run/recording.ts"
import { fragmentOf } from "../../tools/web/links.ts"
import { runOf } from "../../tools/web/runs/recorder.ts"
import { countPixels, remix } from "../support/cartridge.ts"
import { fixturePath } from "../support/fixtures.ts"
import { mazeOfRows, PlayerCartridge, steerAsAPerson } from "../support/runs.ts"
import { seeded } from "../support/seeded.ts"

const GREY = 11
const STOCK = readProject(packageDir)

/** Starts the cartridge with a run, or with a set-up for the computer, and gives both. */
async function loaded(setup, options) {
    const cartridge = await PlayerCartridge.launch({ run: setup }, options)
    const [played] = cartridge.answers("played")
    return { cartridge, played, run: played.inputs && runOf(setup, played) }
}

const ARCADE = { mode: "arcade", level: 1, seed: 5 }
const RUSH = { mode: "rush", level: 1, seed: 48 }
const stateOf = ({ score, playTicks, level, lives, pac, ghosts }) => [
    ...[score, playTicks, level, lives, pac.cell, pac.along],
    ghosts.map(({ cell }) => cell)
]

test("three minutes at a person's rate of turning fit in a link of 2,000 characters, address and all", async t => {
    const hall = mazeOfRows("Hall", "#####", "#P  #", "#   #", "#####")
    for (const turnsASecond of [3, 4]) {
        const cartridge = await PlayerCartridge.launch({ mode: "Survival", mazes: [hall] })
        while (cartridge.game.playTicks <= 180 * 60) {
            await steerAsAPerson(cartridge, seeded(cartridge.game.ticks), 5, turnsASecond)
            await cartridge.wait(0.02)
        }
        await cartridge.quit()
        const [run] = cartridge.runs()
        const link = `https://someone.github.io/pocket-pac/${fragmentOf({ run })}`
        t.diagnostic(`${turnsASecond} turns a second: ${run.inputs.length} changes, ${link.length} characters`)
        assert.ok(run.inputs.length > 180 * turnsASecond && link.length <= 2000)
    }
})

test("each game is recorded, played again or not, and the demo's, the computer's and two players' are not", async () => {
    const cartridge = await PlayerCartridge.launch({ mode: "Classic", byComputer: true })
    await cartridge.wait(4)
    await cartridge.quit()
    await cartridge.press("B", "B")
    await cartridge.wait(25)
    await cartridge.press("A")
    await cartridge.choose("Arcade", "Together")
    await cartridge.press("A")
    await cartridge.wait(3)
    await cartridge.quit()
    assert.deepEqual(cartridge.runs(), [])

    const player = await PlayerCartridge.launch({ mode: "Survival" })
    for (let game = 0; game < 2; game++) {
        await player.wait(2.2)
        await player.quit()
        await player.press("A")
    }
    const [first, second] = player.runs()
    assert.deepEqual([first.mode, first.rules, second.mode], ["survival", 2, "survival"])
    assert.notEqual(first.seed, second.seed)
})

test("a game on random mazes holds them, whatever its first level", async () => {
    const cartridge = await PlayerCartridge.launch()
    await cartridge.choose("Arcade")
    await cartridge.pointAt("Level")
    await cartridge.press("right")
    await cartridge.choose("Random")
    const mazes = []
    for (let level = 2; level <= 4; level++) {
        await cartridge.wait(10, () => cartridge.game.level === level)
        mazes[(level - 1) % 3] = Buffer.from(cartridge.game.maze.tiles).toString("hex")
        await cartridge.playing()
        await cartridge.wait(0.2)
        if (level < 4) Object.assign(cartridge.game, { phase: 4, phaseLeft: 1 })
    }
    await cartridge.quit()
    assert.equal(new Set(mazes).size, 3)
    assert.deepEqual(
        cartridge.runs()[0].mazes.map(({ tiles }) => tiles),
        mazes
    )
})

test("the computer's run is the game that `run --bot` plays, with the same trace", async () => {
    const { run } = await loaded(RUSH)
    const { recording } = await playInSimulator({ ...RUSH, seconds: 180, player: "bot", traces: true })
    assert.deepEqual([run.score, run.trace, run.playTicks], [recording.score, recording.trace, 180 * 60])
})

test("the recordings of earlier releases play through to their scores, under their own rules", async () => {
    for (const name of [
        "release-1/recordings/survival",
        "release-1/recordings/arcade-own-maze",
        "release-2/recordings/rush-long-seed"
    ]) {
        const recording = readRecording(fixturePath(`${name}.json`))
        assert.ok(wentTheSame(recording, (await loaded(recording)).played), name)
    }
})

test("a run does not go the same with another table or maze, and a remix neither plays nor records one", async () => {
    const { recording } = await playInSimulator({ ...ARCADE, seconds: 1, traces: true })
    const otherTable = {
        ...STOCK,
        "engine.ts": STOCK["engine.ts"].replace("Math.clamp(1, MOST_LIVES,", "Math.clamp(5, MOST_LIVES,")
    }
    const other = await loaded(recording, { project: otherTable })
    assert.equal(other.played.score, recording.score)
    assert.ok(!wentTheSame(recording, other.played))
    const faulty = { ...recording, mazes: [mazeOfRows("", "###", "#.#", "###")] }
    assert.deepEqual((await loaded(faulty)).played, { refusal: "maze" })

    const { cartridge, played } = await loaded(recording, {
        project: remix("pac.setLives(7)\npac.startGame(pac.Rules.Arcade)")
    })
    assert.deepEqual(played, { refusal: "remix" })
    await cartridge.wait(3)
    await cartridge.quit()
    assert.deepEqual([cartridge.runs(), cartridge.state.isRemix], [[], true])
})

test("seeking forwards or back, across levels, arrives where playing does", async () => {
    const { cartridge, run } = await loaded(ARCADE)
    await cartridge.order({ watch: true }, { hold: true })
    for (const seconds of [100, 20, 130, 0.5]) {
        await cartridge.order({ seek: 60 * seconds })
        const { simulator } = await playInSimulator({ ...replayOf(run), seconds })
        const played = Object.assign(new PlayerCartridge(), { sim: simulator })
        assert.deepEqual(stateOf(cartridge.game), stateOf(played.game))
    }
    await cartridge.order({ seek: run.playTicks })
    assert.deepEqual([cartridge.game.score, cartridge.state.watching.isStill], [run.score, true])
    assert.ok(cartridge.game.level > 1)
})

test("a watched run has speeds, pauses and skips by the buttons, shows targets, and saves nothing", async () => {
    const { cartridge } = await loaded(ARCADE)
    const saves = { ...cartridge.sim.saves }
    const ticksIn = async seconds => {
        const before = cartridge.game.ticks
        await cartridge.wait(seconds)
        return cartridge.game.ticks - before
    }
    await cartridge.order({ watch: true })
    for (const speed of [0.5, 4, 1]) {
        await cartridge.order({ speed })
        const ticks = await ticksIn(2)
        assert.ok(Math.abs(ticks - 120 * speed) <= 2 * speed + 1, `${ticks} ticks at a speed of ${speed}`)
    }
    await cartridge.press("A")
    assert.equal(await ticksIn(1), 0)
    const { playTicks } = cartridge.game
    await cartridge.press("right", "right", "left")
    assert.equal(cartridge.game.playTicks, playTicks + 300)
    await cartridge.order({ targets: true }, { seek: 10 })
    cartridge.expect("PAUSED", "SCATTER")
    await cartridge.quit()
    cartridge.expect("How to play")
    assert.deepEqual([cartridge.state.watching, cartridge.runs(), cartridge.sim.saves], [null, [], saves])
    await cartridge.choose("Play")
    await cartridge.wait(3)
    assert.ok(!cartridge.shows("SCATTER") && !cartridge.shows("REPLAY"))
})

test("taking over plays on from that moment, earns no score, and can be tried again", async () => {
    const { cartridge } = await loaded(RUSH)
    const saves = { ...cartridge.sim.saves }
    await cartridge.order({ watch: true }, { seek: 3600 }, { takeOver: true })
    const taken = stateOf(cartridge.game)
    cartridge.expect("READY!")
    await steerAsAPerson(cartridge, seeded(1), 3)
    assert.ok(cartridge.game.playTicks > 3600 && !cartridge.state.hasScored)
    await cartridge.waitFor("earns no score", 130)
    await cartridge.press("A")
    assert.deepEqual(stateOf(cartridge.game), taken)
    await cartridge.quit()
    await cartridge.press("B")
    await cartridge.wait(2)
    cartridge.expect("REPLAY")
    assert.deepEqual([cartridge.runs(), cartridge.sim.saves], [[], saves])
})

test("a rival is seen and touches nothing, the lead follows him, and the race is a game like any other", async () => {
    const { cartridge, run: rival } = await loaded(ARCADE)
    await cartridge.order({ race: true })
    await cartridge.playing()
    await cartridge.wait(4)
    const maze = [0, 0, 112, 120]
    assert.ok(countPixels(cartridge.look(), GREY, maze) > 10)
    const { playTicks, score } = cartridge.game
    const { result } = await playInSimulator({ ...replayOf(rival), seconds: playTicks / 60 })
    cartridge.expect(`-${result.score - score}`)
    await cartridge.waitFor("Your rival wins", 120)
    cartridge.expect(`RIVAL ${rival.score}`)
    const [run] = cartridge.runs()
    const alone = await playInSimulator({ ...ARCADE, seconds: 120, traces: true })
    assert.deepEqual([run.seed, run.trace], [ARCADE.seed, alone.recording.trace])
    await cartridge.press("A")
    cartridge.expect("A:PRESS KEY")
})

test("playing again is the same race, and the game after it has no rival", async () => {
    const corridor = mazeOfRows("Corridor", "#######", "#P ...#", "#######")
    const { cartridge } = await loaded({ mode: "classic", level: 1, seed: 9, mazes: [corridor] })
    await cartridge.order({ race: true })
    await cartridge.wait(3)
    await cartridge.quit()
    cartridge.expect("Your rival wins", "3 behind")
    await cartridge.press("A")
    cartridge.sim.hold("right")
    await cartridge.waitFor("A dead heat!", 10)
    cartridge.sim.hold("right", false)
    await cartridge.press("B")
    await cartridge.choose("Play")
    await cartridge.wait(0.2)
    assert.deepEqual(
        cartridge.answers("game").flatMap(({ begins }) => begins?.isRace ?? []),
        [true, true, false]
    )
})

test("taking over once the last level is cleared, or the last life lost, leaves something to play", async () => {
    for (const setup of [RUSH, { ...ARCADE, inputs: [[0, 60_000]] }]) {
        const { cartridge, run } = await loaded(setup)
        await cartridge.order({ watch: true }, { seek: run.playTicks - 1 })
        await cartridge.wait(0.5)
        for (let tries = 0; tries < 2; tries++) {
            await cartridge.order({ takeOver: true })
            assert.equal(cartridge.game.playTicks, run.playTicks - 300)
        }
    }
})

test("an order of the page's closes the stock menu, which would hide it", async () => {
    const { cartridge } = await loaded(ARCADE)
    await cartridge.order({ watch: true })
    await cartridge.press("menu")
    await cartridge.order({ race: true })
    await cartridge.wait(0.5)
    cartridge.expect("READY!", "TIED")
})

test("a race on a maze of one's own praises only a score that beats the player's best", async () => {
    const fork = mazeOfRows("Fork", "########", "#. P ..#", "########")
    const { cartridge } = await loaded({ mode: "classic", rules: 1, level: 1, seed: 9, mazes: [fork], inputs: [] })
    for (const [key, isPraised] of [
        ["left", false],
        ["right", true]
    ]) {
        await cartridge.order({ race: true, best: 1 })
        cartridge.sim.hold(key)
        await cartridge.wait(4)
        cartridge.sim.hold(key, false)
        await cartridge.quit()
        cartridge.expect("You win the race!")
        assert.equal(cartridge.shows("A new best score!"), isPraised)
    }
})

test("the page hears of each score at once, since it may be closed at any time", async () => {
    const cartridge = await PlayerCartridge.launch({ mode: "Classic" })
    await cartridge.playing()
    cartridge.sim.hold("right")
    for (let score = 1; score <= 3; score++) {
        await cartridge.wait(2, () => cartridge.game.score === score)
        await cartridge.wait(0.03)
        assert.equal(cartridge.answers("game").at(-1).progress.score, score)
    }
})

test("a score of seven digits is whole in a race's lead and in its results", async () => {
    const mazes = [
        mazeOfRows("", "#####", "#P .#", "#####"),
        mazeOfRows("", "#############", "#..... P ...#", "#############")
    ]
    const { cartridge, run } = await loaded({ ...ARCADE, mazes })
    assert.ok(run.score > 1_000_000)
    await cartridge.order({ race: true })
    cartridge.game.score = 2_345_678
    await cartridge.wait(0.1)
    cartridge.expect("+2M")
    await cartridge.quit()
    cartridge.expect("2345678", String(run.score))
})
