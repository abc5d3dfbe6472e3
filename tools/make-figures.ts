// Writes the tables of docs/figures.md from `size` and `bench`. Each goes between the two comments that have its name.
import { execFileSync } from "node:child_process"
import { readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { format, resolveConfig } from "prettier"
import { COLUMNS, type Figures } from "./bench/figures.ts"
import { packageDir } from "./paths.ts"

interface Size {
    reserve: number
    free: Record<string, number>
    total: number
    parts: Record<string, number>
}

interface Bench {
    scenes: Record<string, Figures>
    levelLoadingSeconds: number
}

const BEST_KNOWN: Record<string, string> = { stm32f401: "Meowbit", samd51: "PyGamer, PyBadge", n3: "micro:bit shields" }

type Cell = string | number | null

function measure<T>(command: string): T {
    const args = [join(packageDir, "bin/pocket-pac.js"), command, "--json"]
    return JSON.parse(execFileSync(process.execPath, args, { cwd: packageDir, encoding: "utf8" })) as T
}

function table(header: string[], rows: Cell[][]): string {
    const alignment = rows[0].map(cell => (typeof cell === "string" ? "---" : "--:"))
    const line = (cells: Cell[]): string => `| ${cells.map(cell => cell?.toLocaleString("en") ?? "-").join(" | ")} |`
    return [header, alignment, ...rows].map(line).join("\n")
}

const size = measure<Size>("size")
const bench = measure<Bench>("bench")
const columns = Object.keys(COLUMNS) as (keyof Figures)[]

const sections = {
    chips: table(
        ["Chip", "Boards", "Bytes free"],
        Object.entries(size.free).map(([chip, free]) => [chip, BEST_KNOWN[chip] ?? "", free])
    ),
    parts: table(["Part", "Bytes"], [...Object.entries(size.parts), ["All", size.total]]),
    scenes: table(
        ["Scene", ...Object.values(COLUMNS)],
        Object.entries(bench.scenes).map(([name, figures]) => [`\`${name}\``, ...columns.map(key => figures[key])])
    ),
    loading: `Loading a level of Classic or Arcade stops the picture for at most ${bench.levelLoadingSeconds} s.`
}

const filepath = join(packageDir, "docs/figures.md")
let page = readFileSync(filepath, "utf8")
for (const [name, text] of Object.entries(sections)) {
    const place = new RegExp(`(?<=<!-- ${name} -->)[^]*(?=<!-- end of ${name} -->)`)
    if (!place.test(page)) throw new Error(`docs/figures.md has no place for ${name}`)
    page = page.replace(place, () => `\n\n${text}\n\n`)
}
writeFileSync(filepath, await format(page, { ...(await resolveConfig(filepath)), filepath }))
