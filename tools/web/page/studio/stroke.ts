// One use of a tool, from pressing to letting go. Until then it is worked out afresh from the maze that it began on.
import { painted, type PaintOptions } from "../../../mazes/core/painting.ts"
import { TILE } from "../../../mazes/maze.ts"
import { boxCells, fillCells, lineCells } from "./shapes.ts"
import { isPiece, SECOND_START, type Draft } from "./tiles.ts"

export type Tool = "Pencil" | "Line" | "Box" | "Block" | "Fill" | "Eraser" | "Move"

export class Stroke {
    readonly tile: number
    /** The cell that it has got to. */
    end: number
    private readonly trail: Set<number>

    constructor(
        private readonly before: Draft,
        private readonly tool: Tool,
        tile: number,
        readonly start: number,
        private readonly options: PaintOptions
    ) {
        this.tile = tool === "Eraser" ? TILE.floor : tile
        this.end = start
        this.trail = new Set([start])
    }

    /** Whether it is drawn between two cells. */
    get isShape(): boolean {
        return ["Line", "Box", "Block"].includes(this.tool) && !isPiece(this.tile)
    }

    moveTo(cell: number): void {
        // A quick hand skips cells.
        for (const passed of lineCells(this.before, this.end, cell)) this.trail.add(passed)
        this.end = cell
    }

    result(): Draft {
        const { before, tile, end, options } = this
        if (tile !== SECOND_START) return painted(before, this.cells(), tile, options)
        return { ...painted(before, [end], TILE.floor, { ...options, mirror: false }), secondStart: end }
    }

    private cells(): Iterable<number> {
        const { before, tool, start, end } = this
        if (isPiece(this.tile)) return [end]
        if (tool === "Line") return lineCells(before, start, end)
        if (tool === "Box" || tool === "Block") return boxCells(before, start, end, tool === "Block")
        return tool === "Fill" ? fillCells(before, start) : this.trail
    }
}
