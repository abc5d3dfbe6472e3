import assert from "node:assert/strict"
import { test } from "node:test"
import { runOnBoard } from "../../tools/board/board.ts"
import { flashUse, RESERVE } from "../../tools/makecode/flash-use.ts"
import { readProject, withFiles } from "../../tools/makecode/project.ts"
import { readMazes } from "../../tools/mazes/service.ts"
import { TEXT_FORMATS } from "../../tools/mazes/maze.ts"
import { packageDir } from "../../tools/paths.ts"
import { needsBoard } from "../support/board.ts"
import { put, sample } from "../support/maze-samples.ts"

const LARGEST = `7 8${" 5".repeat(62)}\n${`5${" 5".repeat(63)}\n`.repeat(63)}`
/** A handheld has no flash for reading these, and must not play a part of one. */
const RARE = [
    "*****\n.P.G.\n*****",
    "[1,1,1,1],\n[1,7,5,1],\n[1,5,8,1],\n[1,1,1,1]",
    "#####\n#Hey#\n#####\n#####\n#P.G#\n#####"
]

test("the emulated Meowbit reads template strings as the tools do", needsBoard, async t => {
    const typed = [..."#X|"].map(
        wall => `Tunnel\n# by Kim\n${"%%%%%\n.P.G.\n%1.P% # two\n%%%%%%".replaceAll("%", wall)}`
    )
    const texts = [...TEXT_FORMATS.map(sample), ...typed, put(sample("pacpac"), 2, 5, "?"), LARGEST].map(
        text => `\n${text.replace(/^(?=.)/gm, "    ")}`
    )
    const main = `function show(text: string) {
        const reading = pocket.readMaze(text)
        let sum = 0
        if (reading.maze) for (let i = 0; i < reading.maze.tiles.length; i++) sum = (sum * 31 + reading.maze.tiles[i]) % 65521
        console.log(reading.format + " " + sum + reading.errors.map(e => " " + e.line + ":" + e.column).join(""))
    }
    ${texts.map(text => `show(\`${text.replaceAll("`", "\\`")}\`)`).join("\n")}
    for (const text of ${JSON.stringify(RARE)}) console.log(pocket.readMazeToPlay(text, true).maze ? "plays" : "refused")
    game.onUpdate(() => {})`
    const run = await runOnBoard(withFiles(readProject(packageDir), { "main.ts": main }), {
        frames: 2,
        hangSeconds: 30
    })
    const expected = (await readMazes(texts)).map(({ format, maze, errors }) => {
        const sum = maze?.tiles.reduce((total, tile) => (total * 31 + tile) % 65521, 0) ?? 0
        return [format, sum, ...errors.map(({ line, column }) => `${line}:${column}`)].join(" ")
    })
    assert.equal(run.ending.failed, false, run.ending.message)
    assert.deepEqual(
        run.log.map(line => line.text),
        [...expected, ...RARE.map(() => "refused")]
    )
    t.diagnostic(`least free heap ${run.leastFreeBytes}, deepest stack ${run.deepestStack}`)
})

test("a game on a text maze leaves a Meowbit its reserve of flash", async t => {
    const main = 'pac.addTextMaze("%%%%%/%P.G%/%%%%%")\npac.startGame(pac.Rules.Arcade)'
    const { free } = await flashUse(withFiles(readProject(packageDir), { "main.ts": main }), "stm32f401")
    t.diagnostic(`${free} bytes free`)
    assert.ok(free >= RESERVE)
})
