// The lessons' blocks, the help pages and the strings for translators. lesson-games.test.ts plays the lessons.
import assert from "node:assert/strict"
import { readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { compileOptions } from "../../tools/makecode/compile.ts"
import { configOf, isTeaching, readProject, sourcesOf, withConfig, withFiles } from "../../tools/makecode/project.ts"
import { makecode } from "../../tools/makecode/pxt.ts"
import { packageDir } from "../../tools/paths.ts"
import { pacApi } from "../../tools/teaching/blocks.ts"
import { teachingFiles } from "../../tools/teaching/generated.ts"
import { withBlocksFrom } from "../../tools/teaching/help-page.ts"
import { HELP, withHelpUnder, withoutTeaching } from "../../tools/teaching/package.ts"
import { copyOfProject } from "../support/cli.ts"
import { lessons } from "../support/lessons.ts"
import { scenario } from "../support/scenarios.ts"
import { Phase } from "../support/source.ts"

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

/** The editor takes a lesson's tilemap for code too, and finds no block in it. */
const toolboxCodeOf = lesson => lesson.code.filter(code => !code.includes("mkcd-tilemap"))
const stepCodesOf = lesson => [...new Set(lesson.steps.map(step => step.code))]
const examples = new Map(pages.map(({ example }) => [example, scenario(example)]))

/** The types of the blocks that some code turns into. All the code of this file is decompiled from one program. */
const blocksOf = await (async () => {
    const options = await compileOptions(project)
    const { pxt, pxtc } = makecode()
    const codes = [...examples.keys(), ...lessons.flatMap(stepCodesOf), ...lessons.flatMap(toolboxCodeOf)]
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
    const cartridge = await examples.get(code).start()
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

test("every step of a lesson is made of blocks from its small toolbox", () => {
    for (const lesson of lessons) {
        const toolbox = new Set(toolboxCodeOf(lesson).flatMap(blocksOf))
        assert.ok(toolbox.size <= 20, `lesson ${lesson.number} has ${toolbox.size} blocks`)
        for (const { title, code } of lesson.steps) {
            const missing = blocksOf(code).filter(type => !toolbox.has(type))
            assert.deepEqual(missing, [], `"${title}" needs these in the lesson's ghost code`)
        }
    }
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
