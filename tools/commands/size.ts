import { oneOf, parse } from "../arguments.ts"
import { InputError } from "../errors.ts"
import { CHIP_NAMES, type Chip } from "../makecode/chips.ts"
import { flashUse, type FunctionSize } from "../makecode/flash-use.ts"
import { readProject, type Project } from "../makecode/project.ts"
import { formatTable } from "../table.ts"

export const usage = "size [--chip C] [--functions] [--json]"
export const summary = "Shows the flash left on each chip and what each part takes. Fails below the reserve."

/** Base firmware grows with MakeCode's releases, so this much stays free. */
const RESERVE = 16384

/** A file belongs to the first part whose pattern matches its name. */
const PARTS: [string, RegExp][] = [
    ["Bot", /bot\.ts$/],
    ["Classic", /classic/],
    ["Arcade", /arcade|ghost-house|versus/],
    ["Survival", /survival|sign-in/],
    ["PacLife", /paclife/],
    ["Editor", /editor/],
    ["Mazes", /^levels/],
    ["Maze and engine", /^(maze|rules)\/|^engine/],
    ["Views and art", /^view\/|^sprites/],
    ["Shell", /^(screens|platform)\//]
]
const OTHER = "Start-up, helpers and library calls"

const EMPTY_GAME: Project = {
    "pxt.json": JSON.stringify({ name: "empty", dependencies: { device: "*" }, files: ["main.ts"], binaryonly: true }),
    "main.ts": "game.onUpdate(function () {})"
}

function byPart(functions: FunctionSize[], total: number): Record<string, number> {
    const parts: Record<string, number> = {}
    let rest = total
    for (const { file, bytes } of functions) {
        const part = PARTS.find(([, pattern]) => pattern.test(file))?.[0]
        if (!part) continue
        parts[part] = (parts[part] ?? 0) + bytes
        rest -= bytes
    }
    return { ...Object.fromEntries(Object.entries(parts).sort((a, b) => b[1] - a[1])), [OTHER]: rest }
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
    const parts = byPart(first.functions, total)
    const functions = values.functions ? first.functions.sort((a, b) => b.bytes - a.bytes) : undefined

    if (values.json) console.log(JSON.stringify({ reserve: RESERVE, free, total, parts, functions }))
    else {
        const rows = functions?.map(({ file, name, bytes }) => [`${file} ${name}`, bytes])
        if (rows) console.log(formatTable(["Function", "Bytes"], rows) + "\n")
        console.log(formatTable([`Part, on ${chips[0]}`, "Bytes"], [...Object.entries(parts), ["All", total]]) + "\n")
        console.log(formatTable(["Chip", "Flash free"], Object.entries(free)))
    }
    for (const [chip, bytes] of Object.entries(free)) {
        if (bytes < RESERVE)
            throw new InputError(`${chip} has ${bytes} bytes of flash free, and ${RESERVE} must stay free`)
    }
}
