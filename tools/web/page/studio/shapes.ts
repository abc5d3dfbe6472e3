// The cells that each tool covers.
import type { MazeData } from "../../../mazes/maze.ts"

export function placeOf({ width }: MazeData, cell: number): [column: number, row: number] {
    return [cell % width, Math.floor(cell / width)]
}

/** The cell at a place, or the nearest one if that is outside the maze. */
export function cellNear({ width, height }: MazeData, column: number, row: number): number {
    return clamp(0, height - 1, row) * width + clamp(0, width - 1, column)
}

export function clamp(least: number, most: number, value: number): number {
    return Math.min(most, Math.max(least, value))
}

/** Each cell shares a side with the one before, so a slanting wall is joined up and a slanting corridor can be walked. */
export function lineCells(maze: MazeData, from: number, to: number): number[] {
    const [fromX, fromY] = placeOf(maze, from)
    const [toX, toY] = placeOf(maze, to)
    const [columns, rows] = [Math.abs(toX - fromX), Math.abs(toY - fromY)]
    const cells = [from]
    for (let across = 0, down = 0; across < columns || down < rows;) {
        // The step goes the way that is further behind.
        if ((across + 0.5) * rows < (down + 0.5) * columns) across++
        else down++
        cells.push(from + across * Math.sign(toX - fromX) + down * Math.sign(toY - fromY) * maze.width)
    }
    return cells
}

/** The rectangle between two corners, or only its outline. */
export function boxCells(maze: MazeData, corner: number, opposite: number, isSolid: boolean): number[] {
    const [x1, y1] = placeOf(maze, corner)
    const [x2, y2] = placeOf(maze, opposite)
    const cells: number[] = []
    for (let y = Math.min(y1, y2); y <= Math.max(y1, y2); y++) {
        for (let x = Math.min(x1, x2); x <= Math.max(x1, x2); x++) {
            if (isSolid || x === x1 || x === x2 || y === y1 || y === y2) cells.push(y * maze.width + x)
        }
    }
    return cells
}

/** A cell, and all that join it and have the same tile. It does not go round the edge. */
export function fillCells({ width, tiles, secondStart }: MazeData, start: number): number[] {
    const cells = [start]
    const isSeen = new Uint8Array(tiles.length)
    isSeen[start] = 1
    // Like any other start, player 2's is not part of the floor around it.
    if (secondStart === start) return cells
    if (secondStart !== undefined) isSeen[secondStart] = 1
    const visit = (cell: number): void => {
        if (tiles[cell] !== tiles[start] || isSeen[cell]) return
        isSeen[cell] = 1
        cells.push(cell)
    }
    for (const cell of cells) {
        if (cell % width > 0) visit(cell - 1)
        if (cell % width < width - 1) visit(cell + 1)
        if (cell >= width) visit(cell - width)
        if (cell + width < tiles.length) visit(cell + width)
    }
    return cells
}
