// Compiles a project to Thumb code, linked to the emulated board's base.
import { readFileSync } from "node:fs"
import { fileURLToPath } from "node:url"
import { isDeepStrictEqual } from "node:util"
import { cached } from "../cache.ts"
import { InputError } from "../errors.ts"
import type { Chip } from "../makecode/chips.ts"
import { compile, compileOptions, intelHex } from "../makecode/compile.ts"
import { sourcesOf, withConfig, type Project } from "../makecode/project.ts"
import type { CompileResult, ExtensionInfo } from "../makecode/pxt.ts"
import { takingTurns } from "../turns.ts"
import { boardBase, type Base } from "./base.ts"
import type { CodeRange } from "./code-map.ts"

export interface Program {
    /** The base and the game, from address 0. */
    flash: Buffer
    /** The game's functions and Arcade's. */
    functions: CodeRange[]
    /** The C++ functions of the base. */
    symbols: CodeRange[]
}

interface DebugInfo {
    procDebugInfo: { codeEndLoc: number; size: number }[]
}

const TABLE_MARK = Buffer.from("0108010842424242010801083ed8e98d", "hex")
/** The mark, and one word for the top of flash. */
const TABLE_HEADER_BYTES = TABLE_MARK.length + 4
const UF2 = { blockBytes: 512, flags: 8, address: 12, length: 16, data: 32, notForFlash: 1 }

/** One base serves every chip: its table is put in the order that this chip's compiler expects. */
export function withTableFor({ functions }: ExtensionInfo, base: Base): Buffer {
    if (functions.length > base.table.length) {
        throw new InputError("the emulated board cannot run a project whose extensions have C++ of their own")
    }
    const firmware = Buffer.from(base.firmware, "base64")
    const table = firmware.indexOf(TABLE_MARK) + TABLE_HEADER_BYTES
    const addresses = new Map(base.table.map((name, index) => [name, firmware.readUInt32LE(table + 4 * index)]))
    const unsupported = base.symbols.find(({ name }) => name === "unsupported")!.start | 1
    functions.forEach(({ name }, index) =>
        firmware.writeUInt32LE(addresses.get(name) || unsupported, table + 4 * index)
    )
    return firmware
}

export function flashOf(uf2: Buffer): Buffer {
    const pieces: { address: number; data: Buffer }[] = []
    for (let offset = 0; offset < uf2.length; offset += UF2.blockBytes) {
        const block = uf2.subarray(offset)
        if (block.readUInt32LE(UF2.flags) & UF2.notForFlash) continue
        const data = block.subarray(UF2.data, UF2.data + block.readUInt32LE(UF2.length))
        pieces.push({ address: block.readUInt32LE(UF2.address), data })
    }
    const flash = Buffer.alloc(Math.max(...pieces.map(({ address, data }) => address + data.length)), 0xff)
    for (const { address, data } of pieces) data.copy(flash, address)
    return flash
}

/** The listing has the functions' full names, and the debug information has their addresses, in the same order. */
function functionsOf(result: CompileResult): CodeRange[] {
    const { procDebugInfo } = result as CompileResult & DebugInfo
    const headings = [...result.outfiles["binary.asm"].matchAll(/^; Function (?:(.+?)\((\d+),\d+\): )?(.*)$/gm)]
    if (headings.length !== procDebugInfo.length) throw new Error("the listing does not match the debug information")
    return headings.map(([, file, line, name], index) => {
        const { codeEndLoc, size } = procDebugInfo[index]
        // The end label comes before the instruction that returns.
        const end = codeEndLoc + 2
        return { name, file, line: Number(line), start: end - size, end }
    })
}

async function link(project: Project, chip: Chip, base: Base & { id: string }): Promise<Buffer> {
    const options = await compileOptions(withConfig(project, { binaryonly: true }), chip, extension =>
        Promise.resolve(intelHex(withTableFor(extension, base), 0))
    )
    const result = compile(options)
    const flash = flashOf(Buffer.from(result.outfiles["binary.uf2"], "base64"))
    return Buffer.from(JSON.stringify({ flash: flash.toString("base64"), functions: functionsOf(result) }))
}

async function load(project: Project, chip: Chip): Promise<Program> {
    const base = await boardBase()
    const recipe = readFileSync(fileURLToPath(import.meta.url), "utf8")
    const sources = sourcesOf(project)
    const data = await cached("board-program", [base.id, recipe, chip, sources], () => link(project, chip, base))
    const { flash, functions } = JSON.parse(data.toString()) as { flash: string; functions: CodeRange[] }
    return { flash: Buffer.from(flash, "base64"), functions, symbols: base.symbols }
}

const inTurn = takingTurns()
/** Reading a program from the cache takes longer than a short run of it. */
let last: { project: Project; chip: Chip; program: Program } | undefined

async function lastOrLoaded(project: Project, chip: Chip): Promise<Program> {
    if (last?.chip !== chip || !isDeepStrictEqual(last.project, project)) {
        last = { project: { ...project }, chip, program: await load(project, chip) }
    }
    return last.program
}

/** Calls take turns: the compiler's chip is a global, and runs that start together should share one build. */
export function compileForBoard(project: Project, chip: Chip): Promise<Program> {
    return inTurn(() => lastOrLoaded(project, chip))
}
