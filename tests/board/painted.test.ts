// Random painted mazes keep their laws, in the simulator and on a Meowbit alike, and a Meowbit keeps up with them.
import assert from "node:assert/strict"
import { test } from "node:test"
import { figuresOf } from "../../tools/bench/figures.ts"
import { runOnBoard } from "../../tools/board/board.ts"
import { readTiles } from "../../tools/gallery/art.ts"
import { packageDir } from "../../tools/paths.ts"
import { savesOf } from "../../tools/simulator/saves.ts"
import { needsBoard } from "../support/board.ts"
import { Cartridge, remix } from "../support/cartridge.ts"
import { fixture } from "../support/fixtures.ts"
import { paintedMaze } from "../support/painted.ts"
import { scenario } from "../support/scenarios.ts"
import { Meaning } from "../support/source.ts"

const FUZZ = remix(fixture("remixes/painted-fuzz.ts"))
const [SEEDS, BOARD_SEEDS] = process.env.POCKET_PAC_THOROUGH ? [400, 40] : [25, 4]

/** The program's last line, which sums up where everyone was in each tick. It must have found no fault. */
function resultIn(log, seed) {
    assert.deepEqual(log.filter(line => line.startsWith("fault")).slice(0, 1), [], `seed ${seed}`)
    const result = log.find(line => line.startsWith("done"))
    assert.ok(result, `seed ${seed}: ${log.join("\n")}`)
    return result
}

async function simulate(seed) {
    const { sim } = await Cartridge.start(FUZZ, { saves: savesOf({ seed: `${seed}`, pictures: "on" }) })
    await sim.advance(20000, () => sim.log.some(line => line.startsWith("done")))
    const pictures = Number(sim.log.findLast(line => line.startsWith("pictures")).split(" ")[1])
    return { result: resultIn(sim.log, seed), pictures }
}

test("nobody is in a wall, keys and crates are conserved, and the picture equals one drawn afresh", async t => {
    const totals = { doors: 0, pushes: 0, pictures: 0 }
    for (let seed = 1; seed <= SEEDS; seed++) {
        const { result, pictures } = await simulate(seed)
        const [doors, pushes] = result.split(" ").slice(-2).map(Number)
        totals.doors += doors
        totals.pushes += pushes
        totals.pictures += pictures
    }
    t.diagnostic(JSON.stringify(totals))
    assert.ok(totals.doors > SEEDS / 4 && totals.pushes > SEEDS / 4 && totals.pictures > 300 * SEEDS)
})

test("the simulator and the board agree", needsBoard, async () => {
    for (let seed = 1; seed <= BOARD_SEEDS; seed++) {
        const run = await runOnBoard(FUZZ, { frames: 800, hostSettings: { seed: `${seed}` } })
        const log = run.log.map(({ text }) => text)
        assert.equal(resultIn(log, seed), (await simulate(seed)).result, `seed ${seed}`)
    }
})

const GALLERY = readTiles(packageDir)
const meanings = scenario(
    GALLERY.map(({ name }) => `console.log("" + pocket.painted.meaningOf(pacTiles.${name}.clone()))`).join("\n")
)

test("each tile of the gallery has its meaning, in the simulator and on the board", needsBoard, async () => {
    const wanted = GALLERY.map(({ meaning }) => `${Meaning[meaning]}`)
    const { log } = await meanings.runOnBoard({ frames: 10 })
    assert.deepEqual([(await meanings.start()).sim.log, log.map(({ text }) => text)], [wanted, wanted])
})

const inside = [`P G G G G${" ".repeat(15)}E`, ...Array(10).fill(",".repeat(25)), ...Array(8).fill(" ".repeat(25))]
const manyTiles = scenario(`
${paintedMaze(["#".repeat(27), ...inside.map(row => `#${row}#`), "#".repeat(27)].join("/"))}
pac.freeze(pac.Actor.AllGhosts, 99)
pac.after(0.5, () => { pac.replaceTiles(pacTiles.gardenFloor, pacTiles.snowWall); console.log("" + pac.tileAt(26, 12)) })
pac.after(1.5, () => { pac.replaceTiles(pacTiles.snowWall, pacTiles.gardenFloor); console.log("" + pac.tileAt(26, 12)) })
pac.startGame(pac.Rules.Arcade)`)

test("building 250 walls at once, or opening them, stops the picture for at most 60 ms", needsBoard, async t => {
    const run = await manyTiles.runOnBoard({ frames: 260 })
    const { longestFrame } = figuresOf(run, 100, 260)
    t.diagnostic(`${longestFrame} ms`)
    assert.deepEqual(
        run.log.map(({ text }) => text),
        ["3", "0"]
    )
    assert.ok(longestFrame <= 60, `${longestFrame} ms`)
})
