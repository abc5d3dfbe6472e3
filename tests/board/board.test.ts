import assert from "node:assert/strict"
import { spawnSync } from "node:child_process"
import { test } from "node:test"
import { emptyGame } from "../../tools/bench/baselines/baselines.ts"
import { tilemapBaseline } from "../../tools/bench/scenes.ts"
import { Board, runOnBoard } from "../../tools/board/board.ts"
import { BUTTONS } from "../../tools/buttons.ts"
import { InputError } from "../../tools/errors.ts"
import { compileForSimulator } from "../../tools/makecode/compile.ts"
import { flashUse } from "../../tools/makecode/flash-use.ts"
import { packageDir } from "../../tools/paths.ts"
import { savesOf } from "../../tools/simulator/saves.ts"
import { Simulator } from "../../tools/simulator/simulator.ts"
import { JOBS_PROGRAM as project, PALETTE } from "../support/board-jobs.ts"
import { needsBoard } from "../support/board.ts"

function run(job, { host = {}, ...options } = {}) {
    return runOnBoard(project, { frames: 20, hostSettings: { job, ...host }, ...options })
}
const texts = ({ log }) => log.map(({ text }) => text)
const median = values => values.sort((a, b) => a - b)[values.length >> 1]
const typical = ({ frames }, figure) => median(frames.map(frame => frame[figure]))

test("the board draws the simulator's pixels in the project's palette", needsBoard, async () => {
    const simulator = await Simulator.start(await compileForSimulator(project), { saves: savesOf({ job: "draw" }) })
    await simulator.advance(200)
    const { screen } = await run("draw")
    assert.equal(new Set(screen.pixels).size, 7)
    assert.deepEqual(screen.pixels, simulator.frame().pixels)
    assert.deepEqual(Buffer.from(screen.palette).toString("hex"), PALETTE.join("").replaceAll("#", ""))
})

test("each button is down in just the frames asked for", needsBoard, async () => {
    const buttons = Object.keys(BUTTONS).filter(name => name !== "menu")
    const presses = buttons.map((button, i) => ({ button, frame: 5 + 4 * i, frames: 2 }))
    const expected = presses.flatMap(({ button, frame }) => [
        { frame, text: `${BUTTONS[button]}` },
        { frame: frame + 2, text: "" }
    ])
    assert.deepEqual((await run("buttons", { frames: 50, presses })).log, expected)
})

test("presses may overlap, in any order", needsBoard, async () => {
    const presses = [7, 5].map(frame => ({ button: "A", frame })).concat({ button: "up", frame: 6 })
    const { log } = await run("buttons", { presses })
    assert.deepEqual(
        log.map(({ frame, text }) => `${frame}:${text}`),
        ["5:5", "6:2+5", "9:5", "10:"]
    )
})

test("the stock menu opens and closes", needsBoard, async () => {
    const presses = [10, 40].map(frame => ({ button: "menu", frame }))
    const { captures, screen, ending } = await run("draw", { frames: 70, presses, capture: [9, 35] })
    assert.equal(ending.kind, "frames")
    assert.notDeepEqual(captures.get(35), captures.get(9))
    assert.deepEqual(screen, captures.get(9))
})

test("a run stops the frame after a line, and keeps the pictures asked for", needsBoard, async () => {
    const { ending, log, frames, captures } = await run("count", { stopAt: "at 7", capture: [4, 2, 4, 500] })
    const { frame } = log.find(({ text }) => text === "at 7")
    assert.equal(ending.kind, "stopped")
    assert.equal(frames.length, frame + 2)
    assert.deepEqual([...captures.keys()], [2, 4, frame + 1])
    assert.equal(log.find(line => line.frame === 4).text, `at ${captures.get(4).pixels[0]}`)
    assert.equal((await run("count", { stopAt: "t 7" })).ending.kind, "frames")
})

test("runs repeat exactly, also side by side", needsBoard, async () => {
    const options = { frames: 150, presses: [{ button: "menu", frame: 30 }] }
    const [first, second] = await Promise.all([run("sound", options), run("sound", options)])
    assert.equal(first.frames.length, 150)
    assert.deepEqual(first, second)
})

test("a run owes nothing to the runs that its QEMU made before", needsBoard, async () => {
    const profile = { from: 3, to: 6 }
    const options = { presses: [{ button: "menu", frame: 15 }], profile }
    // A failure takes its QEMU with it, so the next run has a new one.
    await run("throw")
    const fresh = await run("sound", options)
    for (const [job, before] of [
        ["sound", { timedPresses: [{ button: "A", time: 400, milliseconds: 9999 }], profile: { from: 15 } }],
        ["save", { host: { new: "name" }, smallSettings: true }],
        ["load", { cutPowerAfter: 2 }],
        ["count", { stopAt: "at 7" }],
        ["reset"]
    ]) {
        await run(job, before)
        assert.deepEqual(await run("sound", options), fresh, `after ${job}`)
    }
})

test("a run that is made in stretches is the same as in one go", needsBoard, async () => {
    const presses = [{ button: "A", frame: 8, frames: 5 }, ...[10, 30].map(frame => ({ button: "menu", frame }))]
    const board = new Board(project, { hostSettings: { job: "buttons" } })
    const first = await board.runTo({ frames: 10, presses: presses.slice(0, 1), capture: [3] })
    await board.runTo({ frames: 25, presses: presses.slice(1), capture: [10] })
    await assert.rejects(board.runTo({ frames: 50, capture: [24] }), /frame 24 has already been shown/)
    await assert.rejects(board.runTo({ frames: 25 }), /frame 24 has already been shown/)
    const whole = await board.runTo({ frames: 50 })
    board.switchOff()
    await assert.rejects(board.runTo({ frames: 60 }), /the board is off/)
    assert.equal(first.frames.length, 10)
    assert.deepEqual(whole, await run("buttons", { frames: 50, presses, capture: [3, 9, 10, 24] }))
})

test("a signal stops a run, and the next one is unharmed", needsBoard, async () => {
    await run("draw")
    const signal = AbortSignal.timeout(50)
    await assert.rejects(run("draw", { frames: 1e9, signal }), { name: "TimeoutError" })
    assert.equal((await run("draw")).ending.kind, "frames")
})

test("sound is counted apart, while it plays", needsBoard, async () => {
    const { frames } = await run("sound", { frames: 40 })
    assert.ok(frames.some(({ soundInstructions }) => soundInstructions > 50_000))
    assert.ok(frames.slice(-10).every(({ soundInstructions }) => soundInstructions < 40_000))
    assert.ok(frames.slice(5, 10).every(({ instructions }) => instructions < 45_000))
})

test("allocation is counted to the byte, and forced collections are not counted", needsBoard, async () => {
    const small = await run("allocate", { host: { amount: "100" } })
    const large = await run("allocate", { host: { amount: "4100" } })
    assert.equal(typical(large, "allocatedBytes") - typical(small, "allocatedBytes"), 4000)
    assert.ok(large.frames.some(({ collections }) => collections > 0))
    const collected = await run("allocate", { host: { amount: "100" }, collectEvery: 1 })
    assert.ok(
        collected.frames.slice(2).every(frame => frame.collections === 0 && frame.largestBlock <= frame.freeBytes)
    )
    assert.ok(typical(collected, "instructions") < 1.2 * typical(small, "instructions"))
})

test("the PyGamer has its own files, heap and clock", needsBoard, async () => {
    const options = { collectEvery: 1, frames: 5 }
    const [meowbit, pygamer] = [await run("toil", options), await run("toil", { ...options, board: "pygamer" })]
    assert.deepEqual([texts(meowbit), texts(pygamer)], [[], ["big"]])
    assert.ok(pygamer.leastFreeBytes - meowbit.leastFreeBytes > 90_000)
    const duration = ({ frames }) => frames[4].time - frames[2].time
    assert.ok(duration(pygamer) < 0.75 * duration(meowbit))
})

test("host settings take neither heap nor settings flash", needsBoard, async () => {
    const data = new Uint8Array(300_001).fill(7).fill(9, -1)
    const large = await run("host", { host: { data } })
    const small = await run("host", { host: { data: Uint8Array.of(1) } })
    assert.deepEqual(texts(large), ["300001 7 9 true false"])
    assert.deepEqual([large.leastFreeBytes, large.saves], [small.leastFreeBytes, small.saves])
})

test("saves last across a restart", needsBoard, async () => {
    const { saves } = await run("save", { host: { new: "Åsa" } })
    assert.deepEqual(texts(await run("load", { saves })), ["Åsa"])
    assert.deepEqual(texts(await run("load")), ["undefined"])
})

test(
    "a power cut leaves the old value, except between the two words of one of the store's entries",
    needsBoard,
    async () => {
        const { saves } = await run("save", { host: { new: "old" } })
        const write = cutPowerAfter => run("save", { host: { new: "new" }, saves, cutPowerAfter })
        const { flashSteps } = await write()
        const outcomes = []
        for (let step = 1; step <= flashSteps; step++) {
            const cut = await write(step)
            assert.deepEqual([cut.ending.kind, cut.flashSteps], ["power-cut", step])
            const { log, ending } = await run("load", { saves: cut.saves })
            outcomes.push(ending.code ?? log[0].text)
        }
        // Arcade's run counter, then the name: for each, two words of data and two of its entry.
        assert.deepEqual(outcomes, ["old", "old", 21, "old", "old", "old", 21, "new"])
        assert.equal((await write(flashSteps + 1)).ending.kind, "frames")
    }
)

test("the power can be cut between two bytes", needsBoard, async () => {
    const cut = async cutPowerAfter => (await run("load", { cutPowerAfter, cutInsideWords: true })).saves
    const [first, second] = [await cut(2), await cut(3)]
    assert.equal(first.filter((byte, i) => byte !== second[i]).length, 1)
})

test("the n3's settings hold 4 KB", needsBoard, async () => {
    const fill = async (amount, smallSettings) => (await run("fill", { host: { amount }, smallSettings })).ending.code
    assert.equal(await fill("3800", true), undefined)
    assert.equal(await fill("4100", true), 920)
    assert.equal(await fill("4100", false), undefined)
})

for (const [job, kind, message] of [
    ["grow", "panic", /^panic 021 \(out of memory\) in /],
    ["wear", "panic", /^panic 921 \(the settings were written too often\)/],
    ["throw", "panic", /^panic 999 \(an exception was not caught: .*no maze/],
    ["spin", "hang", /^hang \(no frame for 1 s\) in spin \(main.ts:3\)$/],
    ["stall", "hang", /^hang/],
    ["scribble", "fault", /^hard fault \(a write to flash/],
    ["descend", "fault", /^hard fault \(stack overflow\) in descend/],
    ["pins", "unsupported", /^a call to hardware/]
]) {
    test(`${job} ends the run as a failure: ${kind}`, needsBoard, async () => {
        const { ending } = await run(job, { frames: 100, hangSeconds: 1, host: { amount: "100000" } })
        assert.match(ending.message, message)
        assert.deepEqual([ending.kind, ending.failed], [kind, true])
        if (job === "grow") assert.ok(ending.code === 21 && ending.calls.includes("grow (main.ts:2)"))
    })
}

test("a reset ends the run, but is no failure", needsBoard, async () => {
    const { kind, failed } = (await run("reset")).ending
    assert.deepEqual([kind, failed], ["reset", false])
})

test("the deepest stack follows the game's calls, and not the board's logging", needsBoard, async () => {
    const depth = async (amount, options) => (await run("descend", { host: { amount }, ...options })).deepestStack
    const [hundred, twoHundred] = [await depth("100"), await depth("200")]
    assert.ok(twoHundred - hundred >= 800 && (twoHundred - hundred) % 400 === 0)
    assert.equal(await depth("0", { capture: [3, 4] }), await depth("0"))
})

test("a profile finds where the instructions go, and does not change them", needsBoard, async () => {
    const { profile, frames } = await run("work", { profile: true })
    assert.deepEqual(frames, (await run("work")).frames)
    const [heavy, light] = profile.functions
    assert.deepEqual([heavy.name, heavy.file, heavy.line, light.name], ["heavy", "main.ts", 5, "light"])
    assert.ok(Math.abs(heavy.self / light.self - 3) < 0.2)
    assert.ok(Math.abs(profile.functions.find(({ name }) => name === "both").total / light.self - 4) < 0.3)
    assert.ok(profile.runtime.some(({ name }) => name === "memcpy"))
})

test("the baselines cost what the docs say, also after the process has used another base", needsBoard, async () => {
    await flashUse(emptyGame(), "stm32f401")
    const empty = typical(await runOnBoard(emptyGame(), { frames: 30 }), "instructions")
    assert.ok(Math.abs(empty - 37_500) < 1500, `${empty}`)

    const presses = [{ button: "right", frame: 10, frames: 15 }]
    const played = await runOnBoard(await tilemapBaseline(), { frames: 30, presses, capture: [9] })
    assert.ok(typical(played, "instructions") > 15 * empty)
    assert.notDeepEqual(played.screen, played.captures.get(9))
})

test("bad options are refused in one line", async () => {
    for (const [options, message] of [
        [{ board: "toaster" }, /no emulated toaster: choose meowbit or pygamer/],
        [{ frames: 0 }, /^frames must be a whole number/],
        [{ presses: [{ button: "C", frame: 1 }] }, /no button called C/],
        [{ timedPresses: [{ button: "A", time: -1 }] }, /^a press's time must be a whole number/],
        [{ saves: new Uint8Array(5) }, /saves are 5 bytes long/],
        [{ host: { data: new Uint8Array(4 << 20) } }, /has room for/]
    ]) {
        await assert.rejects(run("draw", options), error => error instanceof InputError && message.test(error.message))
    }
})

test("without the tools, a run names the packages to install", () => {
    const script = `import("./tools/board/board.ts").then(board => board.runOnBoard({}, { frames: 1 }))
        .catch(error => console.log(error.constructor.name, error.message))`
    const options = { cwd: packageDir, env: { ...process.env, PATH: "" }, encoding: "utf8" }
    const { stdout } = spawnSync(process.execPath, ["--import", "tsx", "-e", script], options)
    assert.match(stdout, /^InputError .*apt install gcc-arm-none-eabi libnewlib\S+ libstdc\+\+\S+ qemu-system-arm\n$/)
})
