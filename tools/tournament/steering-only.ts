// An entry's project, with Pac blocks that can read the game and steer Pac, and do nothing else.
import { functionBodies } from "../makecode/calls.ts"
import type { Project } from "../makecode/project.ts"
import { withRunnerAddOn } from "../run/add-on.ts"

/** These work, as does every function that gives a value. Any other, today's or a later one, is only noted. */
const STEERING = "steer onEvent after every forEachGhost forEachTile onTileEntered".split(" ")

/** These change how a game looks, sounds or is reached, so they are not worth a word. */
const HARMLESS = `addClassic addArcade addRush addSurvival addPacLife addMazeEditor addDemo addExtras onButton
    setTitle setColor setWallColors setPicture setAnimation setSize setSound silence showTargets setTorch say showCounter
    setWords remember waitForFirstPress keepHighScores placeSprite launchSprite fitSprite onItemEaten onPacSeen`.split(
    /\s+/
)

/** An honest robot has these too, for the game that it was made in. */
export const OWN_GAME =
    "addPaintedMaze addPictureMaze addTextMaze addTilemapMaze addRandomMaze setTileMeaning addGhost".split(" ")

const START = "pocket.robot.start()"

function bodyFor(name: string): string {
    const noted = `pocket.robot.noteTried("${name}")`
    if (name === "startGame" || name === "showTitle") return START
    if (name === "steerActor") return `if (actor == Actor.Pac) steer(direction); else ${noted}`
    return HARMLESS.includes(name) ? "" : noted
}

export function steeringOnly(project: Project): Project {
    const changed = { ...project }
    for (const file of Object.keys(project).filter(name => /^api\/[^/]+\.ts$/.test(name))) {
        for (const { name, start, end, givesValue } of functionBodies(project[file], "pac").toReversed()) {
            if (givesValue || STEERING.includes(name)) continue
            changed[file] = `${changed[file].slice(0, start)}{ ${bodyFor(name)} }${changed[file].slice(end)}`
        }
    }
    return withRunnerAddOn(changed, "robot", START)
}
