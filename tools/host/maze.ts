// A maze as the bytes that pocket.host takes: api/host/maze.ts has their order. Uses nothing of Node's.
import type { MazeData } from "../mazes/maze.ts"

const NOWHERE = -1

export function encodeMaze(maze: MazeData & { name?: string }): Uint8Array {
    const { width, height, level, fourGhosts, secondStart = NOWHERE, tiles, name = "" } = maze
    const header = [width, height, level, +fourGhosts, secondStart & 255, secondStart >> 8]
    return Uint8Array.from([...header, ...tiles, ...new TextEncoder().encode(name)])
}

/** Pieces of bytes one after another, each behind two bytes that give its length. */
export function joinWithLengths(pieces: Uint8Array[]): Uint8Array {
    return Uint8Array.from(pieces.flatMap(piece => [piece.length & 255, piece.length >> 8, ...piece]))
}

/** The pieces again, or undefined if the last is cut short. */
export function splitByLengths(bytes: Uint8Array): Uint8Array[] | undefined {
    const pieces: Uint8Array[] = []
    for (let at = 0; at < bytes.length; at += 2 + pieces[pieces.length - 1].length) {
        const end = at + 2 + bytes[at] + 256 * bytes[at + 1]
        if (!(end <= bytes.length)) return undefined
        pieces.push(bytes.subarray(at + 2, end))
    }
    return pieces
}
