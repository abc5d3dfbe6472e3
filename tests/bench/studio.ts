// Prints how long the studio takes to show a stroke in the worst 64 x 64 mazes, while the game runs beside it.
// Run it with `node --import tsx tests/bench/studio.ts`. It is no test, because its figures depend on the machine.
import { test } from "node:test"
import { build, type Plugin } from "esbuild"
import { BUILT_IN } from "../../tools/mazes/core/built-in-plugin.ts"
import { coreSource } from "../../tools/mazes/core/source.ts"
import { packageDir } from "../../tools/paths.ts"
import { hexOf, type Maze } from "../../tools/web/protocol.ts"
import { GROUND_NAMES, tilesOf, worstMaze } from "../support/large-mazes.ts"
import { LAPTOP, pick } from "../support/studio.ts"
import { openSite, started } from "../support/web-player.ts"

/** A studio of the benchmark's own, which it can open on any maze. */
async function studioScript(): Promise<string> {
    const contents = `
        import { mazePicture } from "./tools/web/page/maze-picture.ts"
        import { Studio } from "./tools/web/page/studio/studio.ts"
        window.bench = { mazePicture, studio: new Studio({ changed() {} }) }`
    const core: Plugin = {
        name: "maze core",
        setup: ({ onLoad }) =>
            onLoad({ filter: /core[\\/]link\.ts$/ }, () => ({ contents: `export default ${coreSource()}` }))
    }
    const stdin = { contents, resolveDir: packageDir }
    const { outputFiles } = await build({ stdin, bundle: true, write: false, plugins: [core, BUILT_IN] })
    return outputFiles[0].text
}

/** In the page: drags from corner to corner, a step in each frame. Gives each step's time, layout and drawing included. */
const TIME_STROKE = `(async () => {
    const board = document.querySelector("#studio .board")
    const times = []
    for (let step = 1; step < 63; step++) {
        await new Promise(requestAnimationFrame)
        const { left, top, width } = board.querySelector(".sheet").getBoundingClientRect()
        const along = (step + 0.5) * width / 64
        const type = step === 1 ? "pointerdown" : step === 62 ? "pointerup" : "pointermove"
        const began = performance.now()
        board.dispatchEvent(new PointerEvent(type, { pointerId: 1, clientX: left + along, clientY: top + along }))
        board.getBoundingClientRect()
        board.firstChild.getContext("2d").getImageData(0, 0, 1, 1)
        times.push(performance.now() - began)
    }
    return times
})()`

function mazeOn(ground: string): Maze {
    const tiles = hexOf(tilesOf(worstMaze(ground, 1)))
    return { name: ground, width: 64, height: 64, level: 1, fourGhosts: false, tiles }
}

for (const deviceScaleFactor of [1, 2]) {
    test(`strokes at ${deviceScaleFactor} display pixels for each CSS pixel`, async t => {
        const page = await openSite(t, { ...LAPTOP, deviceScaleFactor })
        await started(page)
        await page.evaluate(await studioScript())
        for (const ground of GROUND_NAMES) {
            await page.evaluate(`bench.studio.open(${JSON.stringify(mazeOn(ground))})`)
            const times: number[] = []
            for (const tool of ["Pencil", "Box", "Fill"]) {
                await pick(page, tool, "Pen")
                times.push(...(await page.evaluate<number[]>(TIME_STROKE)))
                await pick(page, "Undo")
            }
            times.sort((one, other) => one - other)
            const [median, most, worst] = [0.5, 0.95, 1].map(part => times[Math.round(part * (times.length - 1))])
            console.log(`${ground}: median ${median.toFixed(1)} ms, 95% ${most.toFixed(1)}, worst ${worst.toFixed(1)}`)
        }
        const pictures = await page.evaluate<number>(`{
            const [maze, began] = [${JSON.stringify(mazeOn("rubble"))}, performance.now()]
            for (let i = 0; i < 300; i++) bench.mazePicture(maze)
            performance.now() - began
        }`)
        console.log(`300 pictures of 64 x 64: ${pictures.toFixed(0)} ms`)
    })
}
