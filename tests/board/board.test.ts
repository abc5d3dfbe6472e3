import assert from "node:assert/strict"
import { spawnSync } from "node:child_process"
import { test } from "node:test"
import { emptyGame, tilemapGame } from "../../tools/bench/baselines/baselines.ts"
import { runOnBoard } from "../../tools/board/board.ts"
import { BUTTONS } from "../../tools/buttons.ts"
import { InputError } from "../../tools/errors.ts"
import { compileForSimulator } from "../../tools/makecode/compile.ts"
import { flashUse } from "../../tools/makecode/flash-use.ts"
import { withConfig, withFiles } from "../../tools/makecode/project.ts"
import { packageDir } from "../../tools/paths.ts"
import { savesOf } from "../../tools/simulator/saves.ts"
import { Simulator } from "../../tools/simulator/simulator.ts"
import { needsBoard } from "../support/board.ts"

// One program does every job, so that it is compiled once.
const MAIN = `
function grow() { const kept: Buffer[] = []; while (true) kept.push(Buffer.create(1000)) }
function spin() { let n = 0; while (true) n ^= 1 }
function descend(depth: number): number { return depth == 0 ? 0 : 1 + descend(depth - 1) }
function heavy() { let n = 0; for (let i = 0; i < 3000; i++) n = (n + i) & 255 }
function light() { let n = 0; for (let i = 0; i < 1000; i++) n = (n + i) & 255 }
function both() { heavy(); light() }
function draw() {
    screen.fillRect(3, 5, 71, 33, 8)
    screen.drawLine(0, 119, 159, 40, 5)
    screen.drawRect(101, 63, 70, 35, 15)
    screen.drawTransparentImage(img\`1 . 2\n. 3 .\`, 158, 117)
    screen.print("Pac 123", 9, 61, 7)
}
function reportButtons() {
    const two = controller.player2
    const all = [controller.left, controller.up, controller.right, controller.down, controller.A, controller.B,
        controller.menu, two.left, two.up, two.right, two.down]
    let last = ""
    game.onUpdate(() => {
        const held = all.filter(button => button.isPressed()).map(button => button.id).join("+")
        if (held != last) console.log(last = held)
    })
}
const job = settings.readString("job")
const amount = parseInt(settings.readString("amount") || "0")
let count = 0
if (job == "draw") game.onPaint(draw)
if (job == "buttons") reportButtons()
if (job == "count") game.onUpdate(() => { console.log("at " + ++count); scene.setBackgroundColor(count & 15) })
if (job == "allocate") game.onUpdate(() => { Buffer.create(amount) })
if (job == "work") game.onUpdate(both)
if (job == "toil") game.onUpdate(() => { for (let i = 0; i < 20; i++) both() })
if (job == "sound") music.playTone(440, 300)
if (job == "grow") grow()
if (job == "spin") spin()
if (job == "stall") game.onUpdate(() => { while (true) control.waitMicros(1000) })
if (job == "descend") descend(amount)
if (job == "scribble") hex\`0102\`[0] = 3
if (job == "throw") throw "no maze"
if (job == "reset") control.reset()
if (job == "pins") pins.createI2C(null, null)
if (job == "wear") game.onUpdate(() => settings.writeBuffer("big", Buffer.create(2000)))
if (job == "fill") settings.writeBuffer("big", Buffer.create(amount))
if (job == "save") settings.writeString("name", settings.readString("new"))
if (job == "load") console.log(settings.readString("name"))
if (job == "host") {
    const data = settings.readBuffer("data")
    control.gc()
    console.log([data.length, data[0], data[data.length - 1], settings.exists("data"), settings.exists("date")].join(" "))
}
game.onUpdate(() => {})
`
const PALETTE = Array.from({ length: 16 }, (_, i) => `#${(0x102030 + i * 0x0b0907).toString(16)}`)
const project = withConfig(withFiles(emptyGame(), { "main.ts": MAIN, "big.ts": 'console.log("big")' }), {
    name: "Pocket Pac",
    palette: PALETTE,
    fileDependencies: { "big.ts": "!core---stm32" }
})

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

    const [DOT, PAC, WALL] = [1, 3, 10]
    const tiles = Uint8Array.from({ length: 28 * 31 }, (_, cell) => (cell % 28 === 0 || cell % 56 > 28 ? WALL : DOT))
    tiles[14 * 28 + 13] = PAC
    const presses = [{ button: "right", frame: 10, frames: 15 }]
    const played = await runOnBoard(tilemapGame({ width: 28, height: 31, tiles }), {
        frames: 30,
        presses,
        capture: [9]
    })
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
