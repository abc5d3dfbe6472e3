// Any set of games, with --games.
import assert from "node:assert/strict"
import { test } from "node:test"
import { GAME_WORDS } from "../../tools/game-list.ts"
import { gamesIn, parseGames, withGames } from "../../tools/games.ts"
import { configOf, readProject, type Project } from "../../tools/makecode/project.ts"
import { packageDir } from "../../tools/paths.ts"
import { Cartridge } from "../support/cartridge.ts"
import { assertRefused, pac } from "../support/cli.ts"
import { fixture } from "../support/fixtures.ts"

const project = readProject(packageDir)
const stockWith = (games: string): Project => withGames(project, parseGames(games), assert.fail)

function remixWith(main: string, games: string): [main: string, notes: string[]] {
    const notes: string[] = []
    return [withGames({ ...project, "main.ts": main }, parseGames(games), note => notes.push(note))["main.ts"], notes]
}

test("the table has each game of main.ts, and a set changes nothing but main.ts", () => {
    assert.deepEqual(gamesIn(project), GAME_WORDS)
    const chosen = stockWith(" Editor, classic,classic,")
    assert.deepEqual(gamesIn(chosen), ["classic", "editor"])
    assert.deepEqual({ ...chosen, "main.ts": "" }, { ...project, "main.ts": "" })
})

test("a set takes out the other games, and adds what main.ts lacks", () => {
    assert.deepEqual(remixWith("pac.addArcade();\r\npac.showTitle()\r\n", "classic,demo"), [
        "/* pac.addArcade() */;\r\npac.addClassic(); pac.addDemo(); pac.showTitle()\r\n",
        []
    ])
})

test("a remix keeps its own code and its line numbers, and is told so", () => {
    const own = "/*\npac.addClassic()\n*/\nif (true) pac.addSurvival()\npac.setLives(9)\n"
    const [main, notes] = remixWith(`${own}pac.addArcade()\npac.showTitle()\n`, "classic")
    assert.equal(main, `${own}/* pac.addArcade() */\npac.addClassic(); pac.showTitle()\n`)
    assert.match(notes.join(), /main\.ts has code of its own\. That stays, with any game that it starts or adds/)
    assert.throws(() => remixWith("pac.startGame(pac.Rules.Arcade)", "classic"), /no line that is just pac\.showTitle/)
})

test("a Blocks program with a set opens as JavaScript, which has the set", () => {
    const chosen = withGames({ ...project, "main.blocks": "", "pxt.json": '{ "files": [] }' }, ["arcade"], assert.fail)
    assert.equal(configOf(chosen).preferredEditor, "tsprj")
})

test("each command refuses a wrong set before it does anything", async () => {
    for (const command of [["size"], ["flash"], ["build", "--web"]]) {
        assertRefused(await pac([...command, "--games", "classic,tetris"]), /some of classic,arcade.*not "tetris"/, 2)
    }
    assert.throws(() => parseGames(","), /not ","/)
    assert.throws(() => parseGames("demo"), /needs a game for the demo/)
})

test("size measures only the set", async () => {
    const { stdout, stderr } = await pac(["size", "--chip", "stm32f401", "--games", "classic,editor", "--json"])
    const { parts } = JSON.parse(stdout) as { parts: Record<string, number> }
    assert.equal(stderr, "")
    assert.deepEqual(
        Object.keys(parts)
            .filter(part => part.startsWith("games/"))
            .sort(),
        ["games/classic", "games/editor"]
    )
})

test("a set has only its games, reads the saves of the whole cartridge, and keeps those of the others", async () => {
    const some = await Cartridge.start(stockWith("classic,editor"), {
        saves: JSON.parse(fixture("release-1/saves.json"))
    })
    assert.deepEqual(
        ["Classic", "Arcade", "Rush", "Survival", "Maze editor"].map(item => some.shows(item)),
        [true, false, false, false, true]
    )
    await some.choose("Options", "<Close>")
    await some.press("B")
    await some.choose("Classic", "Scores")
    some.expect("1 ADA")

    const all = await Cartridge.start(project, { saves: some.sim.saves })
    await all.choose("Options")
    assert.ok(!all.shows("<Close>"))
    await all.press("B")
    await all.choose("Arcade", "Scores")
    all.expect("1 EVE")
})
