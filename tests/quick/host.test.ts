// pocket.host is all that the add-ons use of the cartridge, and mazes cross it whole.
import assert from "node:assert/strict"
import { readdirSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { encodeMaze, joinWithLengths } from "../../tools/host/maze.ts"
import { withMazeSpace } from "../../tools/handhelds/ready-file.ts"
import { readProject } from "../../tools/makecode/project.ts"
import { packageDir } from "../../tools/paths.ts"
import { withRunner } from "../../tools/run/maze-game.ts"
import { prepare } from "../../tools/run/paclife.ts"
import { withPlayer } from "../../tools/web/site.ts"
import { usesIn } from "../support/layers.ts"
import { remixTest } from "../support/scenarios.ts"

const ADD_ONS = "tools/add-ons/"
/** These are compiled only with this package's own source, never with a project's. */
const STANDALONE = ["robot.ts", "tilemap-baseline.ts"]

const cartridge = { ...readProject(packageDir), "main.ts": "" }
const withLife = prepare({ preset: "original", seed: 1, seconds: 1, project: cartridge }).project
const withAll = withMazeSpace(withPlayer(withRunner({ project: withLife })), 0)

/** What the add-ons, and the calls that the tools put in main.ts, name of the cartridge outside the host. */
async function strayNames(project) {
    const isAdded = file => file === "main.ts" || file.startsWith(ADD_ONS)
    return (await usesIn(project))
        .filter(({ file }) => isAdded(file))
        .filter(({ from }) => from in project && !isAdded(from) && !from.startsWith("api/host/"))
        .map(({ file, name }) => `${file} uses ${name}`)
}

test("the add-ons name nothing of the cartridge but pocket.host", async () => {
    const unchecked = readdirSync(join(packageDir, ADD_ONS)).filter(name => !(ADD_ONS + name in withAll))
    assert.deepEqual(unchecked.sort(), STANDALONE)
    assert.deepEqual(await strayNames(withAll), [])
})

test("a name from outside the host is found, also on an object that the host gave", async () => {
    const file = `${ADD_ONS}runner.ts`
    const stray = "namespace pocket { shell.redraw(); host.decodeMaze(null).width++ }"
    assert.deepEqual(await strayNames({ ...withAll, [file]: withAll[file] + stray }), [
        `${file} uses pocket.shell.redraw`,
        `${file} uses pocket.Maze.width`
    ])
})

test("nothing in the cartridge uses the host", async () => {
    const uses = await usesIn(readProject(packageDir))
    assert.deepEqual(
        uses.filter(({ file, from }) => from.startsWith("api/host/") && !file.startsWith("api/host/")),
        []
    )
})

const tiles = (width, height) => Uint8Array.from({ length: width * height }, (_, cell) => cell % 42)
const MAZES = [
    { name: "", width: 3, height: 2, level: 1, fourGhosts: false, tiles: tiles(3, 2) },
    { name: "Zoë's", width: 64, height: 63, level: 200, fourGhosts: true, tiles: tiles(64, 63), secondStart: 4000 },
    { name: "corner", width: 2, height: 5, level: 9, fourGhosts: false, tiles: tiles(2, 5), secondStart: 0 }
]

remixTest(
    "the host reads every field of several mazes",
    `for (const bytes of pocket.host.splitMazes(hex\`${Buffer.from(joinWithLengths(MAZES.map(encodeMaze))).toString("hex")}\`)) {
        const maze = pocket.host.decodeMaze(bytes())
        const { name, width, height, level, fourGhosts } = maze
        console.log(JSON.stringify([name, width, height, level, fourGhosts, "" + maze.secondStart, maze.tiles.toHex()]))
    }`,
    ({ sim: { log } }) =>
        assert.deepEqual(
            log.map(line => JSON.parse(line)),
            MAZES.map(({ tiles, secondStart, ...rest }) => [
                ...Object.values(rest),
                `${secondStart}`,
                Buffer.from(tiles).toString("hex")
            ])
        )
)
