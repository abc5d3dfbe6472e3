// One picture of all the example games, side by side.
import { readdirSync } from "node:fs"
import { join } from "node:path"
import { PNG } from "pngjs"
import { readUserText } from "./files.ts"
import { compileForSimulator } from "./makecode/compile.ts"
import { readProject, withFiles } from "./makecode/project.ts"
import { packageDir } from "./paths.ts"
import { SCREEN_HEIGHT, SCREEN_WIDTH, toPng, type Frame } from "./screenshot.ts"
import { Simulator } from "./simulator/simulator.ts"

const COLUMNS = 5
const SCALE = 2
const GAP = 8

/** A game just after its story card and its first move. */
async function openingOf(main: string): Promise<Frame> {
    const game = await Simulator.start(
        await compileForSimulator(withFiles(readProject(packageDir), { "main.ts": main }))
    )
    await game.advance(1000)
    await game.press("A")
    await game.advance(2500)
    await game.press("right")
    await game.advance(500)
    return game.frame()
}

export async function exampleSheet(): Promise<Buffer> {
    const folder = join(packageDir, "examples")
    const examples = readdirSync(folder).map(file => readUserText(join(folder, file)))
    const games = examples.filter(main => main.includes("pac.addPaintedMaze("))
    const [width, height] = [SCALE * SCREEN_WIDTH, SCALE * SCREEN_HEIGHT]
    const rows = Math.ceil(games.length / COLUMNS)
    const sheet = new PNG({ width: COLUMNS * (width + GAP) - GAP, height: rows * (height + GAP) - GAP })
    for (const [index, main] of games.entries()) {
        const picture = PNG.sync.read(toPng(await openingOf(main), SCALE))
        const [left, top] = [(index % COLUMNS) * (width + GAP), Math.floor(index / COLUMNS) * (height + GAP)]
        PNG.bitblt(picture, sheet, 0, 0, width, height, left, top)
    }
    return PNG.sync.write(sheet)
}
