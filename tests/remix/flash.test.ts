// What each chip gets of the one source, and how much flash that leaves.
import assert from "node:assert/strict"
import { readFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { emptyGame } from "../../tools/bench/baselines/baselines.ts"
import { CHIP_NAMES, placeholderBase } from "../../tools/makecode/chips.ts"
import { compile, compileOptions } from "../../tools/makecode/compile.ts"
import { withExtensions } from "../../tools/makecode/extensions.ts"
import { flashUse, freeIn, RESERVE } from "../../tools/makecode/flash-use.ts"
import { memberTablesIn, usualSlots } from "../../tools/makecode/member-tables.ts"
import { readProject, withConfig } from "../../tools/makecode/project.ts"
import { makecode } from "../../tools/makecode/pxt.ts"
import { packageDir } from "../../tools/paths.ts"
import { BOARDS_FILE, packBoards, withBoards } from "../../tools/project-files/boards-package.ts"
import { remix } from "../support/cartridge.ts"
import { folderWith, pac } from "../support/cli.ts"
import { seeded } from "../support/maze-samples.ts"

const project = readProject(packageDir)

const GAMES = ["arcade", "classic", "editor", "paclife", "rush", "survival"]
const EXTRAS = [
    ...["screens/title-tune.ts", "maze/generator.ts", "games/arcade/shows.ts", "games/arcade/roll-call.ts"],
    ...["games/paclife/trace-view.ts", "games/rush/speed-lines.ts", "games/rush/bot.ts", "games/rush/gentle.ts"]
]

const gamesIn = ({ functions }) => GAMES.filter(game => functions.some(({ file }) => file.includes(`games/${game}/`)))
const extrasIn = ({ functions }) => EXTRAS.filter(extra => functions.some(({ file }) => file === extra))

async function listingOf(compiled, chip) {
    return compile(await compileOptions(compiled, chip, placeholderBase(chip))).outfiles["binary.asm"]
}

test("boards.json is today's boards/", () => {
    assert.equal(readFileSync(join(packageDir, BOARDS_FILE), "utf8"), packBoards(), 'run "npm run generate"')
})

test("only the boards package, the simulator's games and the web player's hooks are left out of a build", () => {
    const marked = Object.keys(project).filter(file => file.endsWith(".ts") && project[file].includes("TD_NOOP"))
    assert.deepEqual(marked, [
        "view/canvas.ts",
        "ui/fields.ts",
        "ui/targets.ts",
        "screens/play.ts",
        "api/simulator-only.ts",
        "pxt_modules/boards/stm32.ts"
    ])
})

test("a Meowbit gets every game, and a PyGamer the extras too", async () => {
    const [meowbit, pygamer] = [await flashUse(project, "stm32f401"), await flashUse(project, "samd51")]
    assert.deepEqual([gamesIn(meowbit), extrasIn(meowbit)], [GAMES, []])
    assert.deepEqual([gamesIn(pygamer), extrasIn(pygamer)], [GAMES, EXTRAS])
    assert.ok(Math.min(meowbit.free, pygamer.free) >= RESERVE)
})

for (const chip of CHIP_NAMES) {
    const gain = chip === "stm32f401" ? 32768 : 0

    test(`the boards package frees ${gain} bytes on ${chip}, and leaves the size of its saves alone`, async () => {
        const plain = await listingOf(emptyGame(), chip)
        const packaged = await listingOf(withExtensions(withBoards(emptyGame()), packageDir), chip)
        const sizesOfSaves = listing => listing.match(/SETTINGS_SIZE\w*=\d+/g).sort()
        // The setting itself takes two words. The runtime reads its 0 as the usual size.
        const [added, bytes] = gain > 0 ? [["SETTINGS_SIZE=0"], 8] : [[], 0]
        assert.deepEqual(sizesOfSaves(packaged), [...sizesOfSaves(plain), ...added].sort())
        assert.equal(freeIn(packaged) - freeIn(plain), gain - bytes)
    })
}

for (const chip of ["stm32f401", "samd51"]) {
    test(`an extension with no boards package has the same flash and saves on ${chip} as the whole project`, async () => {
        const whole = remix("pac.startGame(pac.Rules.Classic)")
        const listings = [
            await listingOf(whole, chip),
            await listingOf(withConfig(whole, { testDependencies: undefined }), chip)
        ]
        const [withIt, without] = listings.map(listing => [
            freeIn(listing),
            listing.match(/SETTINGS_SIZE\w*=\d+/g).sort()
        ])
        assert.deepEqual(without, withIt)
    })
}

test("a field that is added and another that is renamed cost only their own bytes, and pass size", async t => {
    const edited = Object.fromEntries(
        Object.entries(project).map(([file, text]) => [file, text.replace(/\bstrides\b/g, "animationTicks")])
    )
    edited["engine.ts"] = edited["engine.ts"].replace("playTicks = 0\n", "playTicks = 0\nbonusLevel = 0\n")
    assert.notEqual(edited["engine.ts"], project["engine.ts"])
    assert.notEqual(edited["play/actor.ts"], project["play/actor.ts"])
    const { status, stdout, stderr } = await pac(["size", "--chip", "stm32f401", "--json"], { cwd: folderWith(edited) })
    assert.equal(status, 0, stderr)
    const { parts } = JSON.parse(stdout)
    assert.ok(Math.min(...Object.values(parts)) > 0, "the parts add up to less than all")
    const [before, after] = [await flashUse(project, "stm32f401"), await flashUse(edited, "stm32f401")]
    const cost = before.free - JSON.parse(stdout).free.stm32f401
    t.diagnostic(`${cost} bytes, where the tables as they fell out make it ${before.freeAsLinked - after.freeAsLinked}`)
    assert.ok(cost > 0 && cost < 150, `${cost} bytes`)
})

test("the usual size of the member tables is the compiler's median over other orders of the names", async t => {
    const listing = await listingOf(project, "stm32f401")
    const below = seeded(1)
    const order = [...listing.matchAll(/^ +\.word \w+ +; (\d+) \.\w/gm)].map(([, index]) => +index)
    const totals = Array.from({ length: 101 }, () => {
        // Each renaming moves one name to another place in the alphabet.
        const renamed = [...order]
        for (let i = 0; i < 6; i++)
            renamed.splice(below(renamed.length), 0, ...renamed.splice(below(renamed.length), 1))
        const slotsFor = ({ members }) =>
            makecode().pxtc.computeHashMultiplier(members.map(index => renamed.indexOf(index) + 1)).mapping.length
        return memberTablesIn(listing).reduce((sum, table) => sum + 2 * slotsFor(table), 0)
    }).sort((a, b) => a - b)
    const usual = memberTablesIn(listing).reduce((sum, { members }) => sum + 2 * usualSlots(members.length), 0)
    t.diagnostic(`${usual} bytes are counted; the median is ${totals[50]}, from ${totals[0]} to ${totals[100]}`)
    assert.ok(Math.abs(usual - totals[50]) < 0.05 * totals[50])
    assert.ok(totals[100] - usual < RESERVE, "the worst luck is within the reserve")
})

for (const [game, least] of Object.entries({ Classic: 96000, Rush: 64000 })) {
    test(`a remix under ${game} links no other game, and leaves ${least} bytes, also without the boards package`, async t => {
        const asExtension = withConfig(remix(`pac.startGame(pac.Rules.${game})`), { testDependencies: undefined })
        const use = await flashUse(asExtension, "stm32f401")
        t.diagnostic(`${use.free} bytes free`)
        assert.deepEqual(gamesIn(use), [game.toLowerCase()])
        assert.ok(use.free >= least)
    })
}

test("a Meowbit has room for the extras in place of Rush", async () => {
    const main = project["main.ts"].replace(/^boards\..*/m, "").replace("pac.addRush()", "pac.addExtras()")
    const { free, functions } = await flashUse(remix(main), "stm32f401")
    const ofRush = functions.filter(({ file }) => file.startsWith("games/rush/") && !EXTRAS.includes(file))
    const bytes = ofRush.reduce((sum, { bytes }) => sum + bytes, 0)
    assert.ok(bytes < 600, `Rush takes ${bytes} bytes: ${ofRush.map(({ name }) => name)}`)
    assert.ok(!extrasIn({ functions }).includes("games/rush/bot.ts"))
    assert.ok(free >= RESERVE, `${free} bytes free`)
})

test("run --board refuses a game that the board has no room for", async () => {
    const tooBig = remix(project["main.ts"].replace(/^boards\..*/m, "pac.addExtras()"))
    const { status, stderr } = await pac(["run", "--board", "meowbit", "--seconds", "1"], { cwd: folderWith(tooBig) })
    assert.equal(status, 1)
    assert.match(stderr, /the game is \d+ bytes too big for Meowbit.*Leave out a game/)
})
