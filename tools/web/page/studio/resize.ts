// Changes a maze's size at the right and at the bottom. A wall along either edge moves with that edge.
import { isWall } from "../../../mazes/core/core.ts"
import { TILE, type MazeData } from "../../../mazes/maze.ts"
import { placeOf } from "./shapes.ts"

const NEW = -1

/** A border may have gaps for tunnels. */
function isBorder(edge: number[]): boolean {
    return 2 * edge.filter(isWall).length > edge.length
}

/** For each column of the new maze, the old column that it is, or NEW. The same serves for rows. */
function sources(oldCount: number, count: number, hasBorder: boolean): number[] {
    const movesBorder = hasBorder && oldCount > 1 && count > 1
    const kept = movesBorder ? oldCount - 1 : oldCount
    return Array.from({ length: count }, (_, i) => (movesBorder && i === count - 1 ? oldCount - 1 : i < kept ? i : NEW))
}

export function resized<M extends MazeData>(maze: M, width: number, height: number): M {
    const row = (y: number): number[] => [...maze.tiles.subarray(y * maze.width, (y + 1) * maze.width)]
    const column = (x: number): number[] => [...maze.tiles.filter((_, cell) => cell % maze.width === x)]
    const edges = [row(0), row(maze.height - 1), column(0), column(maze.width - 1)]
    const [top, bottom, left, right] = edges.map(edge => (isBorder(edge) ? edge.find(isWall) : undefined))
    const columns = sources(maze.width, width, right !== undefined)
    const rows = sources(maze.height, height, bottom !== undefined)

    const tiles = new Uint8Array(width * height).map((_, cell) => {
        const [x, y] = [cell % width, Math.floor(cell / width)]
        if (columns[x] !== NEW && rows[y] !== NEW) return maze.tiles[rows[y] * maze.width + columns[x]]
        // New room is floor, and the border goes on round it.
        const above = y === 0 ? top : y === height - 1 ? bottom : undefined
        const beside = x === 0 ? left : x === width - 1 ? right : undefined
        return above ?? beside ?? TILE.floor
    })

    const result = { ...maze, width, height, tiles }
    delete result.secondStart
    if (maze.secondStart !== undefined) {
        const [oldX, oldY] = placeOf(maze, maze.secondStart)
        const [x, y] = [columns.indexOf(oldX), rows.indexOf(oldY)]
        if (x >= 0 && y >= 0) result.secondStart = y * width + x
    }
    return result
}
