import { cached } from "../cache.ts"
import { MOST_BLOCKS } from "../makecode/chips.ts"
import { compile, CompileError, compileOptions, compilerVersion } from "../makecode/compile.ts"
import { freeIn, RESERVE } from "../makecode/flash-use.ts"
import { withConfig, type Project } from "../makecode/project.ts"
import { embeddedSource } from "../project-files/embedded-source.ts"
import { withUnflashed } from "../project-files/uf2.ts"
import { lackOfRoom, tooBig } from "../room.ts"
import { realBase } from "./base.ts"
import { describeBoard, type Board } from "./boards.ts"
import type { Progress } from "./service.ts"

/** The name of a board's file: Intel HEX for a micro:bit, UF2 for the others. */
export function firmwareName({ id, chip }: Board): string {
    return `pocket-pac-${id}.${chip === "n3" ? "hex" : "uf2"}`
}

/** What the compiler makes for a board: a UF2 file in base64 or else Intel HEX, and the bytes of flash left free. */
interface Linked {
    uf2?: string
    hex: string
    free: number
}

/** A class's handhelds all get the same game, so it is compiled only for the first. */
export async function link(project: Project, board: Board, progress: Progress): Promise<Linked> {
    // The compiler's own way of adding a large source to a UF2 file can overwrite the program, and cannot be imported.
    const codeAlone = board.chip === "n3" ? project : withConfig(project, { binaryonly: true })
    const options = await compileOptions(codeAlone, board.chip, realBase(board.chip, progress))
    progress(`Compiling for ${describeBoard(board)}...`)
    const key = [compilerVersion(), board.chip, options.extinfo.sha, options.fileSystem, codeAlone]
    const linked = await cached("firmware", key, () => {
        const { "binary.uf2": uf2, "binary.hex": hex, "binary.asm": listing } = compile(options).outfiles
        return Promise.resolve(Buffer.from(JSON.stringify({ uf2, hex, free: freeIn(listing) })))
    })
    return JSON.parse(linked.toString()) as Linked
}

/** By how many bytes the program is too big, if that is why `link` failed. Any other error is thrown again. */
export function excessOf(error: unknown): number {
    const excess = error instanceof CompileError && /too big by (\d+)/.exec(error.message)
    if (!excess) throw error
    return +excess[1]
}

/** The file that a board's bootloader takes. A UF2 file holds the project's source too, which is not flashed. */
export async function buildFirmware(project: Project, board: Board, progress: Progress): Promise<Buffer> {
    const { uf2, hex, free } = await link(project, board, progress).catch(async (error: unknown) => {
        throw await tooBig(project, board.chip, describeBoard(board), excessOf(error))
    })
    // The reserve is measured as `size` does it. That takes a second compile, which is spared when there is plenty.
    const lack = free < 2 * RESERVE && (await lackOfRoom(project, board.chip, describeBoard(board)))
    if (lack) progress(`warning: ${lack}.`)
    if (!uf2) return Buffer.from(hex)
    return withUnflashed(Buffer.from(uf2, "base64"), await embeddedSource(project), MOST_BLOCKS[board.chip])
}
