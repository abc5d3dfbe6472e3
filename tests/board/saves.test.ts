import assert from "node:assert/strict"
import { readFileSync } from "node:fs"
import { test } from "node:test"
import { pressesOf } from "../../tools/bench/scenes.ts"
import { runOnBoard } from "../../tools/board/board.ts"
import { readProject } from "../../tools/makecode/project.ts"
import { packageDir } from "../../tools/paths.ts"
import { needsBoard } from "../support/board.ts"
import { Cartridge, findText } from "../support/cartridge.ts"

const SAMPLE = JSON.parse(readFileSync(`${packageDir}/tests/fixtures/saves/records-1.json`, "utf8"))

const bytesOf = key => Buffer.from(SAMPLE[`S/${key}`], "base64")
const startWith = changes => Cartridge.start(undefined, { saves: { ...SAMPLE, ...changes } })

/** A record with a right checksum, worked out here from the documented format. */
function record(version, data) {
    const sum = [version, ...data].reduce((total, byte) => (total * 251 + byte + 1) % 65521, 1)
    return Buffer.from([version, ...data, sum & 255, sum >> 8]).toString("base64")
}

async function expectSampleBesidesClassic(cartridge) {
    await cartridge.choose("Options")
    cartridge.expect("<Close>", "<Shown>")
    await cartridge.press("B")
    await cartridge.choose("Survival")
    cartridge.expect("Unlocked!", "Best time 1:15")
    await cartridge.press("B")
    await cartridge.choose("Arcade", "Scores")
    cartridge.expect("1 BO-")
    await cartridge.press("B")
    await cartridge.choose("My mazes", "Maze 2")
    const { maze, dots, ghosts } = cartridge.game
    assert.deepEqual([maze.width, maze.height, dots, ghosts.length], [28, 31, 295, 4])
}

test("the saved sample of format 1 opens whole", async () => {
    assert.equal(SAMPLE["S/Classic"], record(1, bytesOf("Classic").subarray(1, -2)))
    const cartridge = await startWith({})
    await cartridge.choose("Classic", "Scores")
    cartridge.expect("1 ADA")
    await cartridge.press("B", "up", "up", "up", "up", "A")
    assert.equal(cartridge.variable("best"), 1234)
    await expectSampleBesidesClassic(await cartridge.restart())
})

test("a damaged record falls back to its defaults, and leaves the others alone", async () => {
    const good = bytesOf("Classic")
    const flipped = at => Buffer.from(good.map((byte, i) => (i === at ? byte ^ 16 : byte)))
    const damaged = [flipped(0), flipped(1), flipped(42), good.subarray(0, 20), good.subarray(0, 1), Buffer.alloc(43)]
    for (const bytes of [...damaged.map(each => each.toString("base64")), record(1, [1, 2, 3])]) {
        const cartridge = await startWith({ "S/Classic": bytes })
        await cartridge.choose("Classic", "Scores")
        cartridge.expect("1 ---")
        await cartridge.press("B", "B")
        await expectSampleBesidesClassic(cartridge)
    }
})

test("a record from a newer version is left untouched", async () => {
    const newer = { "S/options": record(2, [1, 1, 1]), "S/Maze 1": record(2, [9, 9]) }
    const cartridge = await startWith(newer)
    await cartridge.choose("Options", "View")
    cartridge.expect("<Close>")
    await cartridge.press("B")
    await cartridge.choose("Maze editor", "Maze 1")
    cartridge.expect("A later Pocket Pac")
    await cartridge.wait(30)
    for (const key of Object.keys(newer)) assert.equal(cartridge.sim.saves[key], newer[key])
})

/** Fills every record that the cartridge has, as a long-used one would be, and says how many there were. */
function withEveryRecordFull() {
    const project = readProject(packageDir)
    const hooked = project["platform/saves.ts"].replace(
        /(size: number\s*\) \{)/,
        "$1 if (!everyRecord) everyRecord = []; everyRecord.push(this);"
    )
    return {
        ...project,
        "platform/saves.ts": `let everyRecord: pocket.saves.Record[]\n${hooked}`,
        "main.ts": `${project["main.ts"]}
for (const record of everyRecord) pocket.saves.store(record)
console.log("records " + everyRecord.length + " " + everyRecord.reduce((sum, record) => sum + record.data.length + 3, 0))`
    }
}

test(
    "with every record saved in an n3's 4 KB, saving as fast as the buttons allow never panics",
    needsBoard,
    async t => {
        const project = withEveryRecordFull()
        const full = await runOnBoard(project, { frames: 3000, smallSettings: true })
        assert.equal(full.ending.kind, "frames", full.ending.message)
        t.diagnostic(full.log[0].text)
        assert.ok(+full.log[0].text.split(" ")[1] >= 9)

        const toEditor = ["up", "up", "A", "A", "A", "B", "B", "up", "up", "up", "up", "A"]
        const scripts = { maze: [toEditor, ["A", "B", "B", "A"]], options: [["up", "A"], ["A"]] }
        for (const [name, [opening, round]] of Object.entries(scripts)) {
            const buttons = [
                ...opening,
                ...Array(3000 / round.length)
                    .fill(round)
                    .flat()
            ]
            const presses = pressesOf(buttons, 2).map(press => ({ ...press, frames: 1 }))
            const run = await runOnBoard(readProject(packageDir), {
                frames: 6000,
                presses,
                saves: full.saves,
                smallSettings: true
            })
            assert.equal(run.ending.kind, "frames", `${name}: ${run.ending.message}`)
            assert.ok(run.flashSteps > 1500, `${name}: only ${run.flashSteps} words were written`)
        }
    }
)

test("SAVING shows while a write waits its turn, and the last change is saved", needsBoard, async () => {
    const project = readProject(packageDir)
    const presses = pressesOf(["up", "A", ...Array(21).fill("A")], 4)
    const run = await runOnBoard(project, { frames: 700, presses, capture: [150], smallSettings: true })
    assert.ok(findText(run.captures.get(150), "SAVING") && !findText(run.screen, "SAVING"))
    const next = await runOnBoard(project, {
        frames: 60,
        presses: pressesOf(["up", "A"]),
        saves: run.saves,
        smallSettings: true
    })
    assert.ok(findText(next.screen, "<Close>"))
})
