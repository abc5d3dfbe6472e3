// The gallery's art, and what is made from it. tests/browser/gallery-editor.test.ts has the editor.
import assert from "node:assert/strict"
import { readFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { readTiles } from "../../tools/gallery/art.ts"
import { galleryFiles } from "../../tools/gallery/generated.ts"
import { placeholderBase } from "../../tools/makecode/chips.ts"
import { compile, compileOptions } from "../../tools/makecode/compile.ts"
import { readProject, withFiles } from "../../tools/makecode/project.ts"
import { packageDir } from "../../tools/paths.ts"
import { Simulator } from "../../tools/simulator/simulator.ts"
import { folderWith } from "../support/cli.ts"
import { compiled } from "../support/compile.ts"

const project = readProject(packageDir)
const tiles = readTiles(packageDir)

test("the generated files are current, and small enough for the editor", () => {
    for (const [name, text] of Object.entries(galleryFiles(packageDir))) {
        assert.ok(readFileSync(join(packageDir, name), "utf8") === text, `${name} is stale: run "npm run generate"`)
        assert.ok(text.length < 64_000, name)
    }
})

test("each tile has the pixels and the meaning of its art, also in a copy", async () => {
    const checks = tiles.map(({ name, meaning, rows }) => {
        return `check("${name}", pacTiles.${name}, img\`\n${rows.join("\n")}\`, pac.Meaning.${meaning})`
    })
    const main = `function check(name: string, tile: Image, art: Image, meaning: number) {
        if (tile.equals(art) && pocket.galleryMeaning(art) === meaning) console.log(name)
    }\n${checks.join("\n")}`
    const simulator = await Simulator.start(await compiled(withFiles(project, { "main.ts": main })))
    await simulator.advance(100)
    assert.deepEqual(
        simulator.log,
        tiles.map(({ name }) => name)
    )
})

test("every meaning has a tile, and only what lies on a floor lets it show", () => {
    const meanings = project["api/meanings.ts"].match(/(?<=^ +)\w+(?=,?$)/gm)
    assert.deepEqual(new Set(tiles.map(tile => tile.meaning)), new Set(meanings))
    for (const { name, rows } of tiles) {
        const isGround = /^(?!ghost).*(Wall|Floor)$|^(belt.*|ice|mud|lava)$/.test(name)
        assert.equal(rows.join().includes("."), !isGround, name)
    }
})

test("a handheld's program holds only the tiles that it reaches", async () => {
    const pictures = JSON.parse(project["gallery/tiles.jres"])
    const tilesIn = async source => {
        const options = await compileOptions(source, "stm32f401", placeholderBase("stm32f401"))
        const listing = compile(options).outfiles["binary.asm"]
        const names = tiles.map(({ name }) => name)
        return names.filter(name => listing.includes(Buffer.from(pictures[name].data, "base64").toString("hex")))
    }
    assert.deepEqual(await tilesIn(project), [])
    assert.deepEqual(await tilesIn(withFiles(project, { "main.ts": "pocket.galleryMeaning(pacTiles.gem)" })), ["gem"])
})

test("a slip in the art is refused, with its file and its tile", () => {
    const rows = `${"1 ".repeat(16)}\n`.repeat(16)
    const read = art =>
        readTiles(folderWith({ "api/meanings.ts": project["api/meanings.ts"], "gallery/art/mine.txt": art }))
    assert.equal(read(`# Mine\nsalt means Ice\n${rows}`.replaceAll("\n", "\r\n"))[0].meaning, "Ice")
    for (const [art, message] of [
        [`salt Ice\n${rows}`, /mine.txt: "salt Ice" should be like/],
        [`salt means Salt\n${rows}`, /salt must mean one of Floor, Dot/],
        [`salt means Ice\n${rows}${rows}`, /salt has 32 rows/],
        [`salt means Ice\n1 ${rows}`, /salt needs 16 pixels in row 1/],
        [`salt means Ice\n${rows.replace("1", "x")}`, /salt needs 16 pixels in row 1/],
        [`salt means Ice\n${rows}\nsugar means Mud\n${rows}`, /sugar has the name or the picture of salt/]
    ]) {
        assert.throws(() => read(art), message)
    }
})
