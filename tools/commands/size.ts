import { oneOf, parse } from "../arguments.ts"
import { InputError } from "../errors.ts"
import { parseGames, withGames } from "../games.ts"
import { CHIP_NAMES, MOST_BLOCKS, type Chip } from "../makecode/chips.ts"
import { flashByPart, flashUse, RESERVE, type FlashUse } from "../makecode/flash-use.ts"
import { readProject, type Project } from "../makecode/project.ts"
import { embeddedSource } from "../project-files/embedded-source.ts"
import { DATA_BYTES, FULL_BYTES } from "../project-files/uf2.ts"
import { lackOfRoom } from "../room.ts"
import { formatTable } from "../table.ts"

export const usage = "size [--chip C] [--games G,G...] [--functions] [--json]"
export const summary = "Shows the flash left on each chip and what each folder takes. Fails below the reserve."

const OTHER = "Start-up, helpers and library calls"

const EMPTY_GAME: Project = {
    "pxt.json": JSON.stringify({ name: "empty", dependencies: { device: "*" }, files: ["main.ts"], binaryonly: true }),
    "main.ts": "game.onUpdate(function () {})"
}

/** The flash that a build takes, with its member tables at their usual size. */
function usualBytes({ used, free, freeAsLinked }: FlashUse): number {
    return used + freeAsLinked - free
}

/** The UF2 blocks of a build with its source, for each chip whose bootloader counts only so many. */
async function blocksByChip(project: Project, chips: readonly Chip[]): Promise<object> {
    const blocks: Partial<Record<Chip, { used: number; most: number }>> = {}
    for (const chip of chips) {
        const most = MOST_BLOCKS[chip]
        if (!most) continue
        const [program, source] = [(await flashUse(project, chip)).used, (await embeddedSource(project)).length]
        blocks[chip] = { used: Math.ceil(program / DATA_BYTES) + Math.ceil(source / FULL_BYTES), most }
    }
    return blocks
}

export async function main(args: string[]): Promise<void> {
    const { values } = parse(args, {
        chip: { type: "string" },
        games: { type: "string" },
        functions: { type: "boolean" },
        json: { type: "boolean" }
    })
    const only = oneOf("--chip", values.chip, CHIP_NAMES)
    const chips = only ? [only] : CHIP_NAMES
    const games = parseGames(values.games)
    const project = withGames(readProject(), games, console.error)

    const free: Partial<Record<Chip, number>> = {}
    for (const chip of chips) free[chip] = (await flashUse(project, chip)).free
    const first = await flashUse(project, chips[0])
    const total = usualBytes(first) - usualBytes(await flashUse(EMPTY_GAME, chips[0]))
    const named = flashByPart(first)
    const parts = {
        ...Object.fromEntries(named),
        [OTHER]: [...named.values()].reduce((rest, bytes) => rest - bytes, total)
    }
    const functions = values.functions ? first.functions.sort((a, b) => b.bytes - a.bytes) : undefined

    if (values.json) {
        const blocks = await blocksByChip(project, chips)
        console.log(JSON.stringify({ reserve: RESERVE, free, blocks, total, parts, functions }))
    } else {
        const rows = functions?.map(({ file, name, bytes }) => [`${file} ${name}`, bytes])
        if (rows) console.log(formatTable(["Function", "Bytes"], rows) + "\n")
        console.log(formatTable([`Part, on ${chips[0]}`, "Bytes"], [...Object.entries(parts), ["All", total]]) + "\n")
        console.log(formatTable(["Chip", "Flash free"], Object.entries(free)))
    }
    for (const chip of chips) {
        const lack = await lackOfRoom(project, chip)
        if (lack) throw new InputError(lack)
    }
}
