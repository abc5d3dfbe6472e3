// Mazes for ready files, and the emulated Meowbit as the handheld that such a file is copied to.
import { boardBase } from "../../tools/board/base.ts"
import { compileForBoard, flashOf, withTableFor } from "../../tools/board/program.ts"
import { compileOptions, intelHex } from "../../tools/makecode/compile.ts"
import type { Project } from "../../tools/makecode/project.ts"
import { TILE } from "../../tools/mazes/maze.ts"
import { mazeOf, type Maze } from "../../tools/web/protocol.ts"

/** A playable maze of dots and pillars, with this many pairs of teleporters in its last rows. */
export function sampleMaze(name: string, width: number, height: number, teleporters = 0): Maze {
    const tiles = Uint8Array.from({ length: width * height }, (_, cell) =>
        (cell % width) % 2 && Math.floor(cell / width) % 2 ? TILE.wall : TILE.dot
    )
    tiles.set([TILE.pacStart, TILE.dot, TILE.redStart])
    for (let end = 0; end < 2 * teleporters; end++) tiles[tiles.length - 1 - end] = TILE.teleporter + (end >> 1)
    return mazeOf({ width, height, level: 1, fourGhosts: false, tiles }, name)
}

const EMPTY: Project = {
    "pxt.json": JSON.stringify({ name: "empty", dependencies: { device: "*" }, files: ["main.ts"] }),
    "main.ts": ""
}

/** The emulated Meowbit's base firmware, as a service sends one. Unlike a real Meowbit's, it starts at address 0. */
export async function emulatedBase(): Promise<string> {
    const { extinfo } = await compileOptions(EMPTY, "stm32f401")
    return intelHex(withTableFor(extinfo, await boardBase()), 0).join("\r\n") + "\r\n"
}

/** A project to give the emulated Meowbit, which then runs this file. The board keeps its last program, so that is replaced. */
export async function flashed(uf2: Buffer): Promise<Project> {
    Object.assign(await compileForBoard(EMPTY, "stm32f401"), { flash: flashOf(uf2), functions: [] })
    return EMPTY
}
