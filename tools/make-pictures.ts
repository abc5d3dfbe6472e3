// Makes the README's pictures from real play on the official runtime: `npm run pictures`.
import { join } from "node:path"
import { GifWriter } from "omggif"
import type { Button } from "./buttons.ts"
import { exampleSheet } from "./example-sheet.ts"
import { readUserText, writeWhole } from "./files.ts"
import { compileForSimulator } from "./makecode/compile.ts"
import { readProject, withFiles } from "./makecode/project.ts"
import { packageDir } from "./paths.ts"
import { OPTIONS, playInSimulator } from "./run/maze-game.ts"
import { runPacLife } from "./run/paclife.ts"
import { findText, MOST_ITEMS, YELLOW } from "./screen-text.ts"
import { SCREEN_HEIGHT, SCREEN_WIDTH, toPng, type Frame } from "./screenshot.ts"
import { Simulator } from "./simulator/simulator.ts"

const GIF_SCALE = 3
const GIF_FRAME_MS = 40

function save(name: string, data: Uint8Array): void {
    writeWhole(join(packageDir, "docs/images", name), data)
    console.log(`Wrote docs/images/${name}`)
}

/** Each picture after the first holds only the pixels that changed: the rest are a seventeenth, clear colour. */
function toGif(frames: Frame[]): Uint8Array {
    const [width, height] = [SCREEN_WIDTH * GIF_SCALE, SCREEN_HEIGHT * GIF_SCALE]
    const colours = Buffer.concat([frames[0].palette, Buffer.alloc(48)])
    const palette = Array.from({ length: 32 }, (_, i) => colours.readUIntBE(3 * i, 3))
    const bytes = new Uint8Array(1 << 24)
    const writer = new GifWriter(bytes, width, height, { palette, loop: 0 })
    frames.forEach(({ pixels }, index) => {
        const scaled = Array.from({ length: width * height }, (_, i) => {
            const at = Math.floor(i / width / GIF_SCALE) * SCREEN_WIDTH + Math.floor((i % width) / GIF_SCALE)
            return frames[index - 1]?.pixels[at] === pixels[at] ? 16 : pixels[at]
        })
        writer.addFrame(0, 0, width, height, scaled, { delay: GIF_FRAME_MS / 10, transparent: 16, disposal: 1 })
    })
    return bytes.subarray(0, writer.end())
}

async function film(simulator: Simulator, seconds: number): Promise<Frame[]> {
    const frames: Frame[] = []
    while (frames.length < (1000 * seconds) / GIF_FRAME_MS) {
        await simulator.advance(GIF_FRAME_MS)
        frames.push(simulator.frame())
    }
    return frames
}

async function started(main: string): Promise<Simulator> {
    return Simulator.start(await compileForSimulator(withFiles(readProject(packageDir), { "main.ts": main })))
}

/** The cartridge, after choosing an item by its words in each of a series of menus. */
async function afterChoosing(...items: string[]): Promise<Simulator> {
    const simulator = await started(readProject(packageDir)["main.ts"])
    await simulator.advance(200)
    for (const words of items) {
        for (let tries = 0; !findText(simulator.frame(), words, YELLOW); tries++) {
            if (tries === MOST_ITEMS) throw new Error(`no menu has "${words}"`)
            await simulator.press("down")
        }
        await simulator.press("A")
    }
    return simulator
}

const BOT = { seed: 1, player: "bot" } as const
/** On this course the bot soon renews a half and eats a train. */
const RUSH = { ...BOT, mode: "rush", level: 1, seed: 48 } as const

/** The computer races its own run. It sets off the other way, so that the two Pacs part. */
const RACE = `
pocket.host.race(new pocket.host.Replay(new pocket.host.Setup("Rush", 1, 1, ${RUSH.seed}, undefined), undefined, 3600))
const right = pocket.inputFor(pocket.Slot.FirstChoice, pocket.Dir.Right)
const bot = pocket.host.botFeed(pocket.play.game)
pocket.play.feedFrom(() => (pocket.play.game.playTicks < 60 ? right : bot()))`

async function filmRace(): Promise<Frame[]> {
    const simulator = await started(readProject(packageDir)["main.ts"] + RACE)
    await simulator.advance(1200)
    return film(simulator, 17)
}

/** Each is a button, and the seconds for which it is held. */
const THROUGH_DUNGEON: [Button, number][] = [
    ["A", 2.2],
    ["right", 1.2],
    ["down", 0.36],
    ["right", 0.4],
    ["up", 0.6],
    ["right", 1.4],
    ["down", 1],
    ["left", 1]
]

async function filmDungeon(): Promise<Frame[]> {
    const simulator = await started(readUserText(join(packageDir, "examples/dungeon.ts")))
    await simulator.advance(500)
    const frames = await film(simulator, 2)
    for (const [button, seconds] of THROUGH_DUNGEON) {
        simulator.hold(button)
        frames.push(...(await film(simulator, seconds)))
        simulator.hold(button, false)
    }
    return frames
}

save("play.gif", toGif([...(await filmRace()), ...(await film(await afterChoosing(), 2)), ...(await filmDungeon())]))

for (const [name, request] of Object.entries({
    rush: { ...RUSH, seconds: 11.9 },
    classic: { ...BOT, mode: "classic", level: 4, seconds: 2.5 },
    arcade: { ...BOT, mode: "arcade", level: 1, seconds: 9.5, options: OPTIONS.showTargets },
    "close-view": { ...BOT, mode: "arcade", level: 1, seconds: 11, options: OPTIONS.closeView },
    survival: { ...BOT, mode: "survival", level: 2, seconds: 9 }
} as const)) {
    save(`${name}.png`, toPng((await playInSimulator(request)).frame))
}
save("paclife.png", toPng((await runPacLife({ preset: "original", seed: 1, seconds: 90 })).frame))
const editor = await afterChoosing("Maze editor", "Maze 1", "<Blank>")
for (let tries = 0; tries < MOST_ITEMS && !findText(editor.frame(), "<Maze 2>"); tries++) await editor.press("right")
for (const button of ["up", "A", "up", "up", "up", "up"] satisfies Button[]) await editor.press(button)
save("maze-editor.png", toPng(editor.frame()))
save("examples.png", await exampleSheet())
