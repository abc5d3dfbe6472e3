// A maze as the bytes that pocket.host sends and receives: api/host/maze.ts has their order. Uses nothing of Node's.
import type { MazeData } from "../mazes/maze.ts"

const HEADER_BYTES = 6
const NOWHERE = -1

export function encodeMaze(maze: MazeData & { name?: string }): Uint8Array {
    const { width, height, level, fourGhosts, secondStart = NOWHERE, tiles, name = "" } = maze
    const header = [width, height, level, +fourGhosts, secondStart & 255, secondStart >> 8]
    return Uint8Array.from([...header, ...tiles, ...new TextEncoder().encode(name)])
}

export function decodeMaze(bytes: Uint8Array): MazeData & { name: string } {
    const [width, height, level, fourGhosts] = bytes
    const secondStart = new DataView(bytes.buffer, bytes.byteOffset).getInt16(4, true)
    const tilesEnd = HEADER_BYTES + width * height
    return {
        name: new TextDecoder().decode(bytes.subarray(tilesEnd)),
        width,
        height,
        level,
        fourGhosts: fourGhosts > 0,
        tiles: bytes.slice(HEADER_BYTES, tilesEnd),
        ...(secondStart !== NOWHERE && { secondStart })
    }
}
