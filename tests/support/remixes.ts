// The main.ts of remixes that run both in the simulator and on the board.
import { readFileSync } from "node:fs"
import { packageDir } from "../../tools/paths.ts"

export const example = name => readFileSync(`${packageDir}/examples/${name}.ts`, "utf8")

/** Pac starts by going left, over 37 dots. The last dot is out of his way. */
export const LONG_HALL = `pac.addTextMaze("${["%".repeat(40), `%${".".repeat(37)}P%`, `%.${"%".repeat(38)}`, "%".repeat(40)].join("/")}")`
export const SLOW_HANDLER = `${LONG_HALL}
pac.onEvent(pac.Event.DotEaten, () => { pac.changeScoreBy(100); pause(400); console.log("score " + pac.score()) })
pac.startGame(pac.Rules.Classic)`

/** The examples that each add a mechanic. */
export const MECHANICS = [
    ...["speed-pickup", "freeze-pickup", "shield", "key-and-door", "shooting", "countdown", "two-pacs"],
    ...["animated-hero", "title-and-sounds", "level-rules", "boss", "moving-walls", "self-play"]
]
