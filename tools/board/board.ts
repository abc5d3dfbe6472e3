// The emulated handheld: a project's real Thumb code on pxt's real C++ runtime, under QEMU.
import { readFile, writeFile } from "node:fs/promises"
import { join } from "node:path"
import { InputError } from "../errors.ts"
import type { Project } from "../makecode/project.ts"
import { memoryFor } from "./input.ts"
import { BOARD_NAMES, BOARDS } from "./models.ts"
import { readOutput } from "./output.ts"
import { compileForBoard } from "./program.ts"
import { inScratchFolder, QEMU, requireBoardTools, runTool } from "./toolchain.ts"
import type { BoardOptions, BoardRun } from "./types.ts"

export { panicMeaning } from "./endings.ts"
export { BOARD_NAMES, BOARDS, type BoardName } from "./models.ts"
export { hasBoardTools } from "./toolchain.ts"
export type * from "./types.ts"

const QEMU_ARGUMENTS = [
    ...["-machine", "mps2-an386", "-display", "none", "-serial", "none", "-monitor", "none", "-nic", "none"],
    // QEMU's time follows the instructions alone, so runs repeat exactly. layer/timer.h depends on the shift.
    ...["-icount", "shift=7,align=off,sleep=off"],
    ...["-semihosting-config", "enable=on,target=native"],
    ...["-device", "loader,file=memory.bin,addr=0,force-raw=on"]
]

/** Runs a project from power-on. A panic, a fault or a hang does not throw: it is the run's `ending`. */
export async function runOnBoard(project: Project, options: BoardOptions): Promise<BoardRun> {
    const { board = "meowbit", signal } = options
    if (!BOARD_NAMES.includes(board)) {
        throw new InputError(`there is no emulated ${board}: choose ${BOARD_NAMES.join(" or ")}`)
    }
    const memoryWith = memoryFor(BOARDS[board], options)
    requireBoardTools()
    const program = await compileForBoard(project, BOARDS[board].chip)
    const output = await inScratchFolder(async folder => {
        await writeFile(join(folder, "memory.bin"), memoryWith(program.flash))
        await runTool(QEMU, QEMU_ARGUMENTS, folder, signal)
        return readFile(join(folder, "output.bin"))
    })
    return readOutput(output, program, options)
}
