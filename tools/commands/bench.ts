import { oneOf, parse } from "../arguments.ts"
import { COLUMNS, type Figures } from "../bench/figures.ts"
import { levelLoading, SCENES } from "../bench/scenes.ts"
import { requireBoardTools } from "../board/toolchain.ts"
import { formatTable } from "../table.ts"

export const usage = "bench [SCENE...] [--json]"
export const summary = "Measures instructions a frame, heap and frame rate on the emulated Meowbit, scene by scene."

export async function main(args: string[]): Promise<void> {
    const { values, positionals } = parse(args, { json: { type: "boolean" } }, Infinity)
    const all = Object.keys(SCENES)
    const names = positionals.length > 0 ? positionals.flatMap(name => oneOf("bench", name, all) ?? []) : all
    requireBoardTools()
    const scenes: Record<string, Figures> = {}
    for (const name of names) {
        if (process.stderr.isTTY) console.error(`Measuring ${name}...`)
        scenes[name] = await SCENES[name]()
    }
    const levelLoadingSeconds =
        positionals.length > 0 ? undefined : Math.max(await levelLoading("classic"), await levelLoading("arcade"))
    if (values.json) return console.log(JSON.stringify({ scenes, levelLoadingSeconds }))
    const keys = Object.keys(COLUMNS) as (keyof Figures)[]
    const rows = names.map(name => [name, ...keys.map(key => scenes[name][key] ?? "-")])
    console.log(formatTable(["Scene", ...Object.values(COLUMNS)], rows))
    if (levelLoadingSeconds)
        console.log(`\nLoading a level of Classic or Arcade takes at most ${levelLoadingSeconds} s.`)
}
