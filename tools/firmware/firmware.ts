import { compile, compileOptions } from "../makecode/compile.ts"
import type { Project } from "../makecode/project.ts"
import { realBase } from "./base.ts"
import { describeBoard, type Board } from "./boards.ts"
import type { Progress } from "./service.ts"

export interface Firmware {
    fileName: string
    data: Buffer
}

/** The file that a board's bootloader takes: Intel HEX for a micro:bit, UF2 for the others. */
export async function buildFirmware(project: Project, board: Board, progress: Progress): Promise<Firmware> {
    const options = await compileOptions(project, board.chip, realBase(board.chip, progress))
    progress(`Compiling for ${describeBoard(board)}...`)
    const { "binary.uf2": uf2, "binary.hex": hex } = compile(options).outfiles
    const name = `pocket-pac-${board.id}`
    return uf2
        ? { fileName: `${name}.uf2`, data: Buffer.from(uf2, "base64") }
        : { fileName: `${name}.hex`, data: Buffer.from(hex) }
}
