import { oneOf, parse } from "../arguments.ts"
import { InputError } from "../errors.ts"
import { CHIP_NAMES, type Chip } from "../makecode/chips.ts"
import { flashUse, RESERVE, type FlashUse } from "../makecode/flash-use.ts"
import { readProject, type Project } from "../makecode/project.ts"
import { formatTable } from "../table.ts"

export const usage = "size [--chip C] [--functions] [--json]"
export const summary = "Shows the flash left on each chip and what each folder takes. Fails below the reserve."

const OTHER = "Start-up, helpers and library calls"

const EMPTY_GAME: Project = {
    "pxt.json": JSON.stringify({ name: "empty", dependencies: { device: "*" }, files: ["main.ts"] }),
    "main.ts": "game.onUpdate(function () {})"
}

/** A file's top folder, or its game's folder. A file at the top is a part by itself. */
function partOf(file: string): string {
    return /^(games\/)?[^/]+(?=\/)/.exec(file)?.[0] ?? file
}

function byPart({ functions, constants }: FlashUse, total: number): Record<string, number> {
    const parts = new Map<string, number>()
    let rest = total
    const sizes = [...functions.map(({ file, bytes }) => [file, bytes] as const), ...Object.entries(constants)]
    for (const [file, bytes] of sizes) {
        parts.set(partOf(file), (parts.get(partOf(file)) ?? 0) + bytes)
        rest -= bytes
    }
    return { ...Object.fromEntries([...parts].sort((a, b) => b[1] - a[1])), [OTHER]: rest }
}

export async function main(args: string[]): Promise<void> {
    const { values } = parse(args, {
        chip: { type: "string" },
        functions: { type: "boolean" },
        json: { type: "boolean" }
    })
    const only = oneOf("--chip", values.chip, CHIP_NAMES)
    const chips = only ? [only] : CHIP_NAMES
    const project = readProject()
    const first = await flashUse(project, chips[0])
    const free: Partial<Record<Chip, number>> = { [chips[0]]: first.free }
    for (const chip of chips.slice(1)) free[chip] = (await flashUse(project, chip)).free
    const total = (await flashUse(EMPTY_GAME, chips[0])).free - first.free
    const parts = byPart(first, total)
    const functions = values.functions ? first.functions.sort((a, b) => b.bytes - a.bytes) : undefined

    if (values.json) console.log(JSON.stringify({ reserve: RESERVE, free, total, parts, functions }))
    else {
        const rows = functions?.map(({ file, name, bytes }) => [`${file} ${name}`, bytes])
        if (rows) console.log(formatTable(["Function", "Bytes"], rows) + "\n")
        console.log(formatTable([`Part, on ${chips[0]}`, "Bytes"], [...Object.entries(parts), ["All", total]]) + "\n")
        console.log(formatTable(["Chip", "Flash free"], Object.entries(free)))
    }
    for (const [chip, bytes] of Object.entries(free)) {
        if (bytes >= RESERVE) continue
        const state =
            bytes < 0 ? `the game is ${-bytes} bytes too big for ${chip}` : `${chip} has ${bytes} bytes of flash free`
        throw new InputError(`${state}, and ${RESERVE} must stay free`)
    }
}
