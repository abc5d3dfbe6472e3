/*
 * The marked space for mazes in a ready file. docs/flashing.md has its format, and tools/add-ons/maze-space.ts reads it
 * on the handheld. Uses nothing of Node's, so that the web page can share it.
 */
import type { MazeData } from "../mazes/maze.ts"

export type NamedMaze = MazeData & { name: string }

/** The page finds the space by this. It and the version after it never move, so that any page can tell any file's. */
export const MARK = new TextEncoder().encode("Pac maze space:\0")
/** Raise it when anything after it changes. */
export const VERSION = 1
export const SPACE_AT = { version: 16, count: 17, room: 18, mazes: 20 }
const MAZE_AT = { length: 0, width: 2, secondStart: 6, nameLength: 8, name: 9, tiles: 25 }

/** The menu makes its whole list after each press, and a Meowbit's heap has to hold that. */
export const MOST_MAZES = 50
/** What a line of the menu has room for. */
const NAME_LENGTH = MAZE_AT.tiles - MAZE_AT.name
/** A tile is a half-byte. A teleporter is too large for one, so it is this and then two more. */
const WIDE_TILE = 15
const TELEPORTER_ENDS = 2 * 26
const NOWHERE = -1

/** The most that a playable maze of 28 x 31 can take. Room is told in these, as bytes mean little to a player. */
export const USUAL_BYTES = MAZE_AT.tiles + (28 * 31) / 2 + TELEPORTER_ENDS

function halfBytesOf({ tiles }: MazeData): number[] {
    return [...tiles].flatMap(tile => (tile < WIDE_TILE ? [tile] : [WIDE_TILE, tile & 15, tile >> 4]))
}

/** The room that a maze takes. */
export function bytesFor(maze: MazeData): number {
    return MAZE_AT.tiles + Math.ceil(halfBytesOf(maze).length / 2)
}

/** How many more mazes of 28 x 31 are sure to fit in these bytes, beside `count` others. */
export function usualMazesIn(bytes: number, count = 0): number {
    return Math.min(Math.floor(bytes / USUAL_BYTES), MOST_MAZES - count)
}

/** The names as the handheld's menu can show them: in ASCII, no longer than a line, and no two the same. */
export function menuNames(names: string[]): string[] {
    const taken = new Set<string>()
    for (const name of names) {
        const unaccented = name.normalize("NFKD").replace(/\p{M}/gu, "").replace(/[‘’]/g, "'")
        const plain = unaccented.replace(/[^!-~]+/g, " ").trim() || "My maze"
        const ending = (end: string): string => plain.slice(0, NAME_LENGTH - end.length).trim() + end
        let shown = ending("")
        for (let number = 2; taken.has(shown); number++) shown = ending(` ${number}`)
        taken.add(shown)
    }
    return [...taken]
}

function encode(maze: MazeData, name: string): Uint8Array {
    const bytes = new Uint8Array(bytesFor(maze))
    const view = new DataView(bytes.buffer)
    view.setUint16(MAZE_AT.length, bytes.length, true)
    bytes.set([maze.width, maze.height, maze.level, +maze.fourGhosts], MAZE_AT.width)
    view.setInt16(MAZE_AT.secondStart, maze.secondStart ?? NOWHERE, true)
    bytes[MAZE_AT.nameLength] = name.length
    bytes.set(new TextEncoder().encode(name), MAZE_AT.name)
    halfBytesOf(maze).forEach((half, i) => (bytes[MAZE_AT.tiles + (i >> 1)] |= half << (i % 2 ? 4 : 0)))
    return bytes
}

export function fitIn(room: number, mazes: MazeData[]): boolean {
    return mazes.length <= MOST_MAZES && mazes.reduce((sum, maze) => sum + bytesFor(maze), 0) <= room
}

/** The whole space, with `room` bytes after its header. The mazes must fit. */
export function spaceWith(room: number, mazes: NamedMaze[]): Uint8Array {
    const space = new Uint8Array(SPACE_AT.mazes + room)
    space.set([...MARK, VERSION, mazes.length])
    new DataView(space.buffer).setUint16(SPACE_AT.room, room, true)
    const names = menuNames(mazes.map(({ name }) => name))
    let next = SPACE_AT.mazes
    mazes.forEach((maze, i) => {
        const bytes = encode(maze, names[i])
        space.set(bytes, next)
        next += bytes.length
    })
    return space
}
