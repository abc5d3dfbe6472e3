// What ended in panic 021 on a Meowbit must play, or be refused in words, and a refusal reads the same in the simulator.
import assert from "node:assert/strict"
import { test } from "node:test"
import { readMaze } from "../../tools/mazes/text/read.ts"
import { playOnBoard } from "../../tools/run/maze-game.ts"
import { LEAST_FREE_BYTES, needsBoard } from "../support/board.ts"
import { findText } from "../support/cartridge.ts"
import { scenario } from "../support/scenarios.ts"
import { mazeFixture } from "../support/large-mazes.ts"

const STOCK_MENU = [150, 165].map(frame => ({ button: "menu", frame }))

function picture(width, height, pixelAt) {
    const row = y => Array.from({ length: width }, (_, x) => pixelAt(x, y)).join("")
    return `img\`\n${Array.from({ length: height }, (_, y) => row(y)).join("\n")}\n\``
}

/** Runs a remix with the stock menu open for a moment. */
async function withRoomToSpare(program, t, options) {
    const run = await program.runOnBoard({ frames: 200, presses: STOCK_MENU, collectEvery: 10, ...options })
    assert.equal(run.ending.kind, "frames", run.ending.message)
    t.diagnostic(`least free heap ${run.leastFreeBytes}`)
    assert.ok(run.leastFreeBytes >= LEAST_FREE_BYTES)
    return run
}

function toldInWords(name, main, lines) {
    const program = scenario(main)
    test(`${name}: in the simulator`, async () => {
        const cartridge = await program.start()
        await cartridge.wait(0.5)
        cartridge.expect(...lines)
    })
    test(`${name}: on a Meowbit`, needsBoard, async t => {
        const { screen } = await withRoomToSpare(program, t)
        for (const words of lines) assert.ok(findText(screen, words), `the screen does not show "${words}"`)
    })
}

/** `check` gets the run, which has left room to spare. */
function plays(name, main, options, check) {
    const program = scenario(main)
    test(name, needsBoard, async t => check(await withRoomToSpare(program, t, options), t))
}

const logOf = run => run.log.map(({ text }) => text)
const PILLARS = `\`\n${mazeFixture("pillars16.lay")}\``
const LOG_DOTS = 'pac.onEvent(pac.Event.DotEaten, () => console.log("dot"))'
const STEER = [...STOCK_MENU, { button: "left", frame: 170, frames: 50 }, { button: "up", frame: 220, frames: 50 }]

toldInWords(
    "walls in a ghost's colour are too many ghosts",
    `pac.addPictureMaze(${picture(28, 31, (x, y) => (x === 1 && y === 1 ? 5 : x % 2 && y % 2 ? 1 : 9))})
    pac.startGame(pac.Rules.Arcade)`,
    ["Row 1, column 17", "than 16 ghosts", "blue: colour 8"]
)

toldInWords(
    "a picture of the whole screen is over the limit",
    `pac.addPictureMaze(${picture(160, 120, () => 1)})
    pac.startGame(pac.Rules.Classic)`,
    ["160 x 120", "limit is 64"]
)

toldInWords(
    "addGhost stops at the limit",
    `for (let i = 0; i < 1000; i++) pac.addGhost(7, pac.Personality.Chaser)
    pac.startGame(pac.Rules.Arcade)`,
    ["at most 16"]
)

plays(
    "a 64 x 64 maze of gates with 16 ghosts plays under Arcade",
    `pac.addPictureMaze(${mazeFixture("gates16.txt")})
    ${LOG_DOTS}
    pac.startGame(pac.Rules.Arcade)`,
    { frames: 280, presses: STEER },
    run => assert.ok(logOf(run).includes("dot"))
)

plays(
    "a 64 x 64 picture of house walls plays under Survival",
    `pac.addPictureMaze(${picture(64, 64, (x, y) => (y === 1 ? ({ 1: 5, 60: 2 }[x] ?? 1) : "d"))})
    pac.startGame(pac.Rules.Survival)`,
    {},
    run => assert.ok(findText(run.screen, "STAGE"))
)

plays(
    "the demo passes over a 64 x 64 maze, which still plays",
    `pac.addTextMaze(${PILLARS})
    pac.addArcade()
    pac.addDemo()
    pac.showTitle()`,
    { frames: 900, presses: [800, 820].map(frame => ({ button: "A", frame })) },
    run => assert.ok(findText(run.screen, "READY!"))
)

plays(
    "startGame from a handler starts a large maze again and again",
    `pac.addTextMaze(${PILLARS})
    pac.onEvent(pac.Event.DotEaten, () => {
        console.log("again")
        pac.startGame(pac.Rules.Arcade)
    })
    pac.startGame(pac.Rules.Arcade)`,
    { frames: 700, presses: [...STOCK_MENU, { button: "left", frame: 170, frames: 530 }] },
    run => assert.ok(logOf(run).length >= 5, `${logOf(run).length} starts`)
)

plays(
    "four 64 x 64 text mazes play one after another",
    `${[1, 2, 3, 4].map(i => `pac.addTextMaze(${PILLARS.replace("....", "o".repeat(i).padEnd(4, "."))})`).join("\n")}
    game.onUpdate(() => {
        if (!pocket.play.game || pocket.play.game.phase != pocket.Phase.Playing) return
        console.log("level " + pac.level())
        pocket.play.game.clearLevel()
    })
    pac.startGame(pac.Rules.Arcade)`,
    { frames: 720 },
    (run, t) => {
        assert.deepEqual(logOf(run).slice(0, 4), ["level 1", "level 2", "level 3", "level 4"])
        const longest = Math.max(...run.frames.slice(2).map(({ time }, i) => time - run.frames[i + 1].time))
        t.diagnostic(`the longest frame takes ${Math.round(longest)} ms`)
        assert.ok(longest <= 1000)
    }
)

plays(
    "a 64 x 64 text maze with 26 teleporters plays",
    `pac.addTextMaze(\`${mazeFixture("tele26.txt")}\`)
    pac.startGame(pac.Rules.Arcade)`,
    { frames: 50, presses: [20, 35].map(frame => ({ button: "menu", frame })), hangSeconds: 20 },
    (run, t) => {
        t.diagnostic(`it starts after ${Math.round(run.frames[10].time - run.frames[0].time - 200)} ms`)
        assert.ok(run.frames.slice(1, 11).every(({ time }, i) => time - run.frames[i].time <= 1000))
        assert.ok(findText(run.screen, "READY!"))
    }
)

for (const file of ["pillars16.lay", "gates16.txt"]) {
    test(`the bot plays ${file} under Arcade`, needsBoard, async t => {
        const { maze } = readMaze(mazeFixture(file))
        const { result, boardRun } = await playOnBoard(
            {
                mode: "arcade",
                level: 1,
                seed: 1,
                seconds: 6,
                player: "bot",
                mazes: [{ width: 64, fourGhosts: false, tiles: Buffer.from(maze.tiles).toString("hex") }]
            },
            "meowbit",
            { collectEvery: 10 }
        )
        t.diagnostic(`least free heap ${boardRun.leastFreeBytes}`)
        assert.ok(result.score > 100, `${result.score} points`)
        assert.ok(boardRun.leastFreeBytes >= LEAST_FREE_BYTES)
    })
}
