// The lessons, the help pages and the strings for translators. tests/browser/lessons.test.ts has the editor itself.
import assert from "node:assert/strict"
import { readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { compileOptions } from "../../tools/makecode/compile.ts"
import { configOf, isTeaching, readProject, sourcesOf, withConfig, withFiles } from "../../tools/makecode/project.ts"
import { makecode } from "../../tools/makecode/pxt.ts"
import { packageDir } from "../../tools/paths.ts"
import { toPng } from "../../tools/screenshot.ts"
import { pacApi } from "../../tools/teaching/blocks.ts"
import { teachingFiles } from "../../tools/teaching/generated.ts"
import { withBlocksFrom } from "../../tools/teaching/help-page.ts"
import { HELP, withHelpUnder, withoutTeaching } from "../../tools/teaching/package.ts"
import { countPixels, touch } from "../support/cartridge.ts"
import { copyOfProject } from "../support/cli.ts"
import { lessons } from "../support/lessons.ts"
import { scenario } from "../support/scenarios.ts"
import { Phase, Tile } from "../support/source.ts"
import { calm, cellOf, walk } from "../support/walk.ts"

const project = readProject(packageDir)
const api = await pacApi(project)
const blocks = Object.values(api).filter(symbol => symbol.attributes.blockId)
const STALE = 'run "npm run generate"'

/** A block that only holds a choice is written as that choice. */
const CHOICES = {
    "pac._tile": "pac.Tile.",
    "pac._direction": "pac.Direction.",
    "pac._itemName": 'pac.addItem("',
    "pac._galleryTile": "pacTiles.",
    "pac._myTile": "sprites.dungeon."
}

const pages = Object.keys(project)
    .filter(file => file.startsWith(HELP))
    .map(file => ({ file, example: /^```blocks\n([^]*?)\n```$/m.exec(withBlocksFrom("*", project[file]))?.[1] ?? "" }))
const steps = lessons.flatMap(lesson => lesson.steps.slice(1).map(step => ({ ...step, lesson })))

const games = new Map(
    [
        ...pages.map(page => page.example),
        ...steps.map(step => step.code),
        ...lessons.map(lesson => lesson.templateCode)
    ].map(code => [code, scenario(code)])
)

function startStep(number, title, options) {
    const step = steps.find(step => step.lesson.number === number && step.title === title)
    return games.get(step.code).start(options)
}

/** The types of the blocks that some code turns into. All the code of this file is decompiled from one program. */
const blocksOf = await (async () => {
    const options = await compileOptions(project)
    const { pxt, pxtc } = makecode()
    const codes = [...games.keys(), ...lessons.flatMap(lesson => lesson.code)]
    // The braces keep each one's variables to itself, as the editor does for a lesson's toolbox.
    codes.forEach((code, i) => {
        options.fileSystem[`code-${i}.ts`] = code.startsWith("{") ? code : `{\n${code}\n}`
        options.sourceFiles.push(`code-${i}.ts`)
    })
    const program = pxtc.getTSProgram(options)
    const info = pxtc.getBlocksInfo(pxtc.getApiInfo(program, options.jres))
    return code => {
        const file = program.getSourceFile(`code-${codes.indexOf(code)}.ts`)
        // A variable has a block only if it is declared in the main file.
        pxt.MAIN_TS = file.fileName
        pxtc.annotate(program, file.fileName, options.target)
        pxt.MAIN_TS = "main.ts"
        const settings = { alwaysEmitOnStart: true, allowedArgumentTypes: ["number", "boolean", "string"] }
        const { outfiles } = pxtc.decompiler.decompileToBlocks(info, file, settings, new pxtc.decompiler.RenameMap([]))
        const xml = Object.values(outfiles)[0]
        assert.deepEqual(xml.match(/<block type="typescript_\w+">\s*<[^>]*>[^<]*/g), null, "there is no grey block")
        return [...xml.matchAll(/<block type="([^"]+)"/g)].map(match => match[1])
    }
})()

async function expectBlocksThatPlay(code, what) {
    const types = blocksOf(code)
    assert.ok(types.includes("pac_start_game") || types.includes("pac_show_title"), `${what} starts no game`)
    const cartridge = await games.get(code).start()
    if (types.includes("pac_show_title")) return cartridge.expect("Classic", "Rush")
    // READY would take most of the time.
    cartridge.game.phaseLeft = 1
    if (types.includes("pac_wait_for_first_press")) await cartridge.press("right")
    await cartridge.playing()
    assert.equal(cartridge.game.phase, Phase.Playing, `${what} does not play`)
    await cartridge.press("A")
    await cartridge.wait(0.2)
    assert.ok(cartridge.game.playTicks > 10, `${what} stands still`)
    assert.deepEqual(cartridge.sim.log, [], `${what} gives a warning`)
}

test("the generated files are current", async () => {
    for (const [name, text] of Object.entries(await teachingFiles(packageDir, undefined, api))) {
        assert.ok(readFileSync(join(packageDir, name), "utf8") === text, `${name} is stale: ${STALE}`)
    }
})

test("every block has a help page, whose example uses it, and every page has a block", () => {
    assert.ok(blocks.length > 60)
    const unused = new Set(pages)
    for (const { qName, attributes } of blocks) {
        const page = pages.find(({ file }) => `${attributes.help}.md` === `github:${configOf(project).name}/${file}`)
        assert.ok(page, `${qName} needs a page in ${HELP} and a help= line that names it. Then ${STALE}`)
        const call = CHOICES[qName] ?? `${qName}(`
        assert.ok(page.example.includes(call), `the example of ${page.file} does not use ${qName}`)
        unused.delete(page)
    }
    assert.deepEqual([...unused], [])
})

test("every help example compiles, turns into blocks and plays", async () => {
    for (const { file, example } of pages) await expectBlocksThatPlay(example, file)
})

for (const lesson of lessons) {
    test(`lesson ${lesson.number} plays after every step, with blocks from its small toolbox`, async () => {
        const toolbox = new Set(lesson.code.flatMap(blocksOf))
        assert.ok(toolbox.size <= 20, `${toolbox.size} blocks`)
        await expectBlocksThatPlay(lesson.templateCode, "the template")
        for (const { title, code } of lesson.steps.slice(1)) {
            await expectBlocksThatPlay(code, `"${title}"`)
            const missing = blocksOf(code).filter(type => !toolbox.has(type))
            assert.deepEqual(missing, [], `"${title}" needs these in the lesson's ghost code`)
        }
        if (!process.env.POCKET_PAC_PICTURES) return
        const cartridge = await games.get(lesson.steps.at(lesson.number === 5 ? -2 : -1).code).start()
        await cartridge.playing()
        cartridge.game.safe = 1e6
        // Lesson 5's ghosts start on one tile, and part when they begin to chase.
        await cartridge.wait(lesson.number === 5 ? 9 : 0.3)
        cartridge.game.safe = 0
        await cartridge.wait(0.04)
        writeFileSync(join(packageDir, `docs/images/lesson-${lesson.number}.png`), toPng(cartridge.sim.frame(), 2))
    })
}

/** As the lessons say: A through the results and the initials, and B at the scores. */
async function playAgain(cartridge) {
    await cartridge.waitFor("A:GO ON", 6)
    await cartridge.pressUntil("A", "B:BACK")
    await cartridge.pressUntil("B", "READY!")
    await calm(cartridge)
}

test("lesson 1 starts with six dots, and eating them wins", async () => {
    const cartridge = await startStep(1, "Play it first")
    await cartridge.playing()
    assert.equal(cartridge.game.dotsLeft, 6)
    await cartridge.wait(1)
    await cartridge.sim.press("right", 2000)
    await cartridge.waitFor("You win!", 5)
})

test("lesson 3's turbo wears off, its bug is real, and the next step mends it", async () => {
    for (const [title, paceInNextGame] of [
        ["More tacos", 170],
        ["Catch a bug", 100]
    ]) {
        const cartridge = await startStep(3, title)
        await calm(cartridge)
        await walk(cartridge, cartridge.game.items[0].cell)
        assert.deepEqual([cartridge.game.pac.pace, cartridge.game.items.length], [170, 0])
        await cartridge.wait(5)
        assert.deepEqual([cartridge.game.pac.pace, cartridge.game.items.length], [100, 1])
        await walk(cartridge, cartridge.game.items[0].cell)
        cartridge.game.lives = 1
        await touch(cartridge, 0)
        await playAgain(cartridge)
        assert.equal(cartridge.game.pac.pace, paceInNextGame)
    }
})

test("lesson 4's door waits for both keys, its bug is real, and the next step mends it", async () => {
    for (const [title, doorInNextGame] of [
        ["A double lock", false],
        ["Catch a bug", true]
    ]) {
        const cartridge = await startStep(4, title)
        const opensAfter = async column => {
            await walk(cartridge, cellOf(cartridge.game, column, 2))
            return cartridge.game.maze.tiles[cellOf(cartridge.game, 7, 5)] === Tile.Floor
        }
        await calm(cartridge)
        cartridge.game.safe = 1e6
        assert.deepEqual([await opensAfter(2), await opensAfter(12)], [false, true])
        await walk(cartridge, cellOf(cartridge.game, 7, 3))
        await cartridge.waitFor("You win!", 5)
        await playAgain(cartridge)
        cartridge.game.safe = 1e6
        assert.deepEqual([await opensAfter(2), await opensAfter(12)], [false, doorInNextGame])
    }
})

test("lesson 5 shows the targets, and the red one moves to Pac after seven seconds", async () => {
    const [hidden, shown] = [await startStep(5, "Call a ghost"), await startStep(5, "Read its mind")]
    for (const cartridge of [hidden, shown]) await calm(cartridge)
    const red = cartridge => countPixels(cartridge.sim.frame(), 2)
    assert.ok(red(shown) >= red(hidden) + 12, "a square is drawn")
    assert.deepEqual(Object.keys(shown.sim.saves), Object.keys(hidden.sim.saves), "the block saves nothing")
    const isOnPac = ({ game }) =>
        game.pac.cell === cellOf(game, game.ghosts[0].targetColumn + 1, game.ghosts[0].targetRow + 1)
    shown.game.ghosts[0].stillTicks = 0
    shown.game.safe = 1e6
    await shown.wait(6.5)
    assert.ok(!isOnPac(shown))
    await shown.wait(1.5)
    assert.ok(isOnPac(shown))
})

test("lesson 6's robot clears the maze, runs into the ghost, and then dodges it", async () => {
    const outcome = async title => {
        const cartridge = await startStep(6, title)
        await cartridge.playing()
        const { game } = cartridge
        const { lives } = game
        await cartridge.wait(60, () => game.dotsLeft === 0 || game.lives < lives)
        return game.dotsLeft === 0 ? "cleared" : game.lives < lives ? "caught" : "stuck"
    }
    assert.equal(await outcome("Sniff out dots"), "cleared")
    assert.equal(await outcome("Here comes trouble"), "caught")
    assert.equal(await outcome("Teach it fear"), "cleared")
})

const GERMAN = "_locales/de/Pocket Pac-strings.json"

test("generating lists a new page and a translation, and names the repository in each help page", async () => {
    const dir = copyOfProject({
        [GERMAN]: '{ "pac.shield|block": "$seconds Sekunden Schutz" }',
        [`${HELP}a.md`]: "# A\n"
    })
    const files = await teachingFiles(dir, { repository: "example/game" }, api)
    const added = configOf(files).files.filter(name => !(name in project))
    assert.deepEqual(added, [`${HELP}a.md`, GERMAN])
    const page = files[`${HELP}shield.md`]
    assert.match(page, /```blocks\n[^]*pac.shield[^]*```package\npocket-pac=github:example\/game\n```\n$/)
    for (const [name, text] of Object.entries(files)) if (name.startsWith(HELP)) writeFileSync(join(dir, name), text)
    assert.deepEqual(await teachingFiles(dir, undefined, api), files, "a copy with no remote keeps the address")
})

test("a translation that the editor would pass over is refused", async () => {
    for (const [file, text, message] of [
        [
            GERMAN,
            '{ "pac.gone|block": "weg" }',
            /de\/Pocket Pac-strings.json: no block has the string "pac.gone\|block"/
        ],
        [GERMAN, '{ "pac.shield|block": "$Sekunden Schutz" }', /must have the same \$ words/],
        [GERMAN, '{ "pac.shield|block": 3 }', /must be text/],
        [GERMAN, "{", /de\/Pocket Pac-strings.json: .*JSON/],
        ["_locales/de/strings.json", "{}", /has the name of its original/]
    ]) {
        await assert.rejects(teachingFiles(copyOfProject({ [file]: text }), undefined, api), message)
    }
})

test("MakeCode finds a translation of the labels and the tooltips", async () => {
    const { pxt, pxtc } = makecode()
    const files = withFiles(project, {
        [GERMAN]: '{ "pac.shield|block": "$seconds Sekunden Schutz" }',
        "_locales/de/Pocket Pac-jsdoc-strings.json": '{ "pac.shield": "Kein Geist fängt Pac." }'
    })
    const main = new pxt.MainPackage(new pxt.SimpleHost(files))
    await main.loadAsync()
    pxt.Util.setUserLanguage("de")
    const { byQName } = await pxtc.localizeApisAsync(
        { byQName: structuredClone({ "pac.shield": api["pac.shield"] }) },
        main
    )
    pxt.Util.setUserLanguage("en")
    const { block, jsDoc } = byQName["pac.shield"].attributes
    assert.deepEqual([block, jsDoc], ["$seconds Sekunden Schutz", "Kein Geist fängt Pac."])
})

test("help and translations follow a copy that has another name", () => {
    const copy = withHelpUnder("this", withConfig(withFiles(project, { [GERMAN]: "{}" }), { name: "Mine" }))
    assert.match(copy["api/powers.ts"], /help="github:this\/docs\/help\/shield"/)
    const expected = [...pages.map(page => page.file), "_locales/de/Mine-strings.json"]
    assert.deepEqual(configOf(copy).files.filter(isTeaching), expected)
    assert.deepEqual(Object.keys(copy).filter(isTeaching), expected)
})

test("pages and translations are in neither a handheld's source nor the key of a compile", () => {
    const more = withFiles(project, { [GERMAN]: "{}", [`${HELP}a.md`]: "# A" })
    assert.deepEqual(sourcesOf(more), sourcesOf(project))
    assert.deepEqual(withoutTeaching(more), withoutTeaching(project))
    const pupil = withConfig(
        { "pxt.json": '{ "files": ["pac.json"] }', "pac.json": JSON.stringify(more) },
        { dependencies: { pac: "pkg:pac.json" } }
    )
    assert.deepEqual(JSON.parse(withoutTeaching(pupil)["pac.json"]), withoutTeaching(project))
})
