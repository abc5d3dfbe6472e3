// What can be painted, and what each thing is called.
import { isStart } from "../../../mazes/core/painting.ts"
import { TILE, type MazeData } from "../../../mazes/maze.ts"

/** The maze being edited. An edit makes a new one, so that the old one can be an undo step. */
export type Draft = MazeData & { name: string }

/** Player 2's start is painted like a tile, though a maze holds it apart from its tiles. No tile has this number. */
export const SECOND_START = 15

/** In the order of the palette. */
export const TILE_NAMES = new Map<number, string>([
    [TILE.wall, "Wall"],
    [TILE.floor, "Floor"],
    [TILE.dot, "Dot"],
    [TILE.powerPellet, "Power"],
    [TILE.pacStart, "Pac"],
    [SECOND_START, "Player 2"],
    [TILE.redStart, "Red"],
    [TILE.redStart + 1, "Pink"],
    [TILE.redStart + 2, "Cyan"],
    [TILE.redStart + 3, "Orange"],
    [TILE.house, "House"],
    [TILE.gate, "Gate"],
    [TILE.houseWall, "Pen"],
    [TILE.borderWall, "Border"],
    [TILE.teleporter, "Teleport"]
])

export function letterOf(teleporter: number): string {
    return String.fromCharCode("A".charCodeAt(0) + teleporter - TILE.teleporter)
}

export function nameAt({ tiles, secondStart }: MazeData, cell: number): string {
    const tile = cell === secondStart ? SECOND_START : tiles[cell]
    return tile >= TILE.teleporter ? `Teleporter ${letterOf(tile)}` : (TILE_NAMES.get(tile) ?? "")
}

/** A start or a teleporter's end is put down one at a time, whatever the tool. Nobody wants a box full of them. */
export function isPiece(tile: number): boolean {
    return isStart(tile) || tile === SECOND_START || tile >= TILE.teleporter
}
