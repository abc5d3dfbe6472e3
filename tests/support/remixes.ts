// The main.ts of remixes that run both in the simulator and on the board.
import { readdirSync, readFileSync } from "node:fs"
import { packageDir } from "../../tools/paths.ts"

export const example = name => readFileSync(`${packageDir}/examples/${name}.ts`, "utf8")

export const EXAMPLES = readdirSync(`${packageDir}/examples`).map(file => file.replace(/\.ts$/, ""))

/** The examples that are whole games, each with painted mazes of its own. */
export const GAMES = EXAMPLES.filter(name => example(name).includes("pac.addPaintedMaze("))

/** Pac starts by going left, over 37 dots. The last dot is out of his way. */
export const LONG_HALL = `pac.addTextMaze("${["%".repeat(40), `%${".".repeat(37)}P%`, `%.${"%".repeat(38)}`, "%".repeat(40)].join("/")}")`
export const SLOW_HANDLER = `${LONG_HALL}
pac.onEvent(pac.Event.DotEaten, () => { pac.changeScoreBy(100); pause(400); console.log("score " + pac.score()) })
pac.startGame(pac.Rules.Classic)`

/** The examples that each add a mechanic. */
export const MECHANICS = [
    ...["speed-pickup", "freeze-pickup", "shield", "shooting", "countdown", "two-pacs"],
    ...["animated-hero", "title-and-sounds", "level-rules", "boss", "moving-walls", "self-play"]
]

export const sample = name => readFileSync(`${packageDir}/tests/fixtures/remixes/${name}.ts`, "utf8")

/** Pac stands against the wall at column 2 of row 2. Two ghosts have a ring of their own. */
export const ROOM = `pac.addPictureMaze(img\`
    888888888
    85.....18
    888888888
    82.....38
    8.88888.8
    8.......8
    888888888\`)`
export const CLASSIC = "pac.startGame(pac.Rules.Classic)"

/** The lines that have been printed since this was last asked. */
export const logged = cartridge => cartridge.sim.log.splice(0)

/** From the results of a game that `startGame` began. */
export async function nextGame(cartridge) {
    for (let presses = 0; presses < 5 && !cartridge.shows("READY!"); presses++) await cartridge.press("B")
    await cartridge.waitFor("READY!", 1)
}
