// The cartridge's rules of painting (maze/painting.ts), for mazes as the tools hold them. Each gives a new maze.
import { isGhostStart, type MazeData } from "../maze.ts"
import { painting, tilesWithStarts, toCartridge } from "./core.ts"

export const { isStart } = painting

/** Floor with a wall round it, Pac, and as many ghosts as suit its size. */
export function blankMaze(width: number, height: number): MazeData {
    const maze = { width, height, level: 1, fourGhosts: false, tiles: painting.blank(width, height).tiles }
    return { ...maze, tiles: tilesWithStarts(maze) }
}

export function mirroredCell(maze: MazeData, cell: number): number {
    return painting.mirrored(toCartridge(maze), cell)
}

export interface PaintOptions {
    mirror: boolean
    /** The cell of the teleporter end that was painted last, which stays when a third is painted. */
    newestEnd: number
}

/**
 * Unlike the handheld's editor, this adds a ghost beside those of its colour. Painting over player 2's start removes
 * it, but the mirror spares it.
 */
export function painted<M extends MazeData>(maze: M, cells: Iterable<number>, tile: number, options: PaintOptions): M {
    const draft = toCartridge(maze)
    const result = { ...maze }
    painting.newestEnd = options.newestEnd
    for (const cell of cells) {
        if (cell === result.secondStart) delete result.secondStart
        if (isGhostStart(tile)) draft.tiles[cell] = tile
        else painting.paint(draft, cell, tile)
        const twin = painting.mirrored(draft, cell)
        if (options.mirror && twin !== result.secondStart && !painting.mirrorSpares(tile, draft.tiles[twin])) {
            painting.paint(draft, twin, tile)
        }
    }
    return { ...result, tiles: new Uint8Array(draft.tiles) }
}

export function filledWithDots<M extends MazeData>(maze: M): M {
    const draft = toCartridge(maze)
    painting.fillWithDots(draft)
    // A file can name player 2's start only where there is no dot.
    if (maze.secondStart !== undefined) draft.tiles[maze.secondStart] = maze.tiles[maze.secondStart]
    return { ...maze, tiles: new Uint8Array(draft.tiles) }
}

export function withoutDots<M extends MazeData>(maze: M): M {
    const draft = toCartridge(maze)
    painting.clearDots(draft)
    return { ...maze, tiles: new Uint8Array(draft.tiles) }
}
