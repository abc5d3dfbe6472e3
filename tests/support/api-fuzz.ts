// Runs tests/fixtures/remixes/fuzz.ts under random presses. A seed gives the same run each time.
import assert from "node:assert/strict"
import { runOnBoard } from "../../tools/board/board.ts"
import { savesOf } from "../../tools/simulator/saves.ts"
import { Cartridge, remix } from "./cartridge.ts"
import { fixture } from "./fixtures.ts"
import { mazeFixture } from "./large-mazes.ts"
import { seeded } from "./maze-samples.ts"
import { paintedMaze } from "./painted.ts"

const PAINTED = [
    "############/#P.kD ii T #/# ## C#mm# #/ ..o >>v  L /#T## r#v#G #/#k  DC..  E#/############",
    "P..C /k#D#./ G ii"
]
const SOURCE = fixture("remixes/fuzz.ts").replace("LARGEST_MAZE", () => mazeFixture("gates16.txt"))
const WHOLE = SOURCE.replace("PAINTED_MAZES", PAINTED.map(text => paintedMaze(text)).join("\n"))
const IN_SIMULATOR = remix(WHOLE)
/** A board's flash does not hold all of that. So one program has Rush and Survival, and the other Classic and painted mazes. */
const WITH_RUSH = remix(
    SOURCE.replace(/PAINTED_MAZES|(?<=return )anyPaintingCall\(\)/g, "").replace("Rules.Classic", "Rules.Rush")
)
const WITH_PAINTING = remix(
    WHOLE.replace(/Rules\.(Rush|Survival)/g, "Rules.Classic")
        .replace("pac.addRandomMaze(seed)", "")
        .replace("pac.stepsTo(num(2), num(3))", "0")
)
const WORLDS = ["built-in", "small", "painted", "painted", "largest"]
const BUTTONS = ["up", "left", "down", "right", "up", "left", "down", "right", "A", "A", "A", "B"]
const FRAMES_A_SECOND = 50
/** Loops inside handlers go deeper than the cartridge does. The real firmware takes 300 to 400 bytes less than this board. */
const WHOLE_STACK = 2048

const settingsOf = seed => ({ seed: `${seed}`, world: WORLDS[seed % WORLDS.length] })
const boardProgramOf = seed => (settingsOf(seed).world === "painted" || seed % 10 < 2 ? WITH_PAINTING : WITH_RUSH)

function pressesOf(seed, seconds) {
    const below = seeded(seed)
    const presses = []
    for (let frame = 5; frame < seconds * FRAMES_A_SECOND; frame += presses.at(-1).frames + 3) {
        // The stock menu takes much heap. It is shut again at once.
        if (below(40) === 0)
            presses.push({ button: "menu", frame, frames: 3 }, { button: "menu", frame: (frame += 20), frames: 3 })
        else presses.push({ button: BUTTONS[below(BUTTONS.length)], frame, frames: 2 + below(20) })
    }
    return presses
}

/** The calls, the games, and the calls in each Phase and with no game. The program must have found no fault. */
function countsIn(log, seed) {
    const faults = log.filter(line => line.startsWith("fault"))
    assert.deepEqual(faults.slice(0, 1), [], `seed ${seed}`)
    const last = log.findLast(line => line.startsWith("counts"))
    const [calls, games, ...phases] = last.split(" ").slice(1).map(Number)
    return { calls, games, phases }
}

export async function fuzzInSimulator(seed, seconds) {
    const cartridge = await Cartridge.start(IN_SIMULATOR, { saves: savesOf(settingsOf(seed)), seed })
    try {
        for (const { button, frames } of pressesOf(seed, seconds))
            await cartridge.sim.press(button, (1000 * frames) / FRAMES_A_SECOND)
    } catch (cause) {
        throw new Error(`seed ${seed}: ${cause.message}`, { cause })
    }
    return countsIn(cartridge.sim.log, seed)
}

export async function fuzzOnBoard(seed, seconds) {
    const run = await runOnBoard(boardProgramOf(seed), {
        frames: seconds * FRAMES_A_SECOND,
        presses: pressesOf(seed, seconds),
        hostSettings: settingsOf(seed),
        collectEvery: 25
    })
    assert.equal(run.ending.kind, "frames", `seed ${seed}: ${run.ending.message}\n${run.ending.calls.join("\n")}`)
    assert.ok(run.deepestStack <= WHOLE_STACK, `seed ${seed}: a stack of ${run.deepestStack} bytes`)
    const log = run.log.map(({ text }) => text)
    return {
        ...countsIn(log, seed),
        leastFreeBytes: run.leastFreeBytes,
        isLargest: settingsOf(seed).world === "largest"
    }
}
