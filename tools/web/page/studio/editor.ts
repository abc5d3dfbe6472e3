// The state of the editing: the maze, the chosen tool and tile, the cursor and the stroke. It knows nothing of the page.
import { problemsOf, TELEPORTERS, type Finding } from "../../../mazes/core/core.ts"
import { countTiles, TILE } from "../../../mazes/maze.ts"
import { History } from "./history.ts"
import { cellNear, placeOf } from "./shapes.ts"
import { Stroke, type Tool } from "./stroke.ts"
import type { Draft } from "./tiles.ts"

export interface EditorListener {
    /** Something is different that the page shows. */
    show(): void
    /** The maze has a new step, or has gone back or forward to one. */
    changed(): void
}

export class Editor {
    tool: Tool = "Pencil"
    tile: number = TILE.wall
    /** The pair that the palette's teleporter paints. */
    teleporter: number = TILE.teleporter
    mirror = false
    cursor: number
    stroke?: Stroke
    readonly history: History
    /** The maze with the stroke so far, and its problems. */
    shown: Draft
    problems: Finding[]
    private newestEnd = -1

    constructor(
        maze: Draft,
        private readonly listener: EditorListener
    ) {
        this.history = new History(maze)
        this.shown = maze
        this.problems = problemsOf(maze)
        this.cursor = cellNear(maze, maze.width >> 1, maze.height >> 1)
        this.offerNextTeleporter()
    }

    /** Without the stroke that is being drawn. */
    get maze(): Draft {
        return this.history.now
    }

    chooseTool(tool: Tool): void {
        this.tool = tool
        this.cancel()
    }

    /** Whoever picks a tile wants to paint with it, so a tool that paints none gives way to the pencil. */
    chooseTile(tile: number): void {
        this.tile = tile
        if (tile >= TILE.teleporter) this.teleporter = tile
        this.chooseTool(this.tool === "Eraser" || this.tool === "Move" ? "Pencil" : this.tool)
    }

    switchMirror(): void {
        this.mirror = !this.mirror
        this.cancel()
    }

    /** Begins a stroke. */
    press(cell: number, tool = this.tool): void {
        if (tool === "Move") return
        this.cursor = cell
        this.stroke = new Stroke(this.maze, tool, this.tile, cell, { mirror: this.mirror, newestEnd: this.newestEnd })
        this.show(this.stroke.result())
    }

    moveTo(cell: number): void {
        if (cell === this.cursor) return
        this.cursor = cell
        this.stroke?.moveTo(cell)
        this.show(this.stroke?.result() ?? this.shown)
    }

    /** Ends the stroke, and makes it an undo step. */
    release(): void {
        if (!this.stroke) return
        const { tile, end } = this.stroke
        const before = this.maze
        this.stroke = undefined
        const isNew = this.history.add(this.shown)
        if (isNew && tile >= TILE.teleporter) {
            this.newestEnd = end
            if (countTiles(before, tile) < 2 && countTiles(this.maze, tile) === 2) this.offerNextTeleporter()
        }
        this.settle(isNew)
    }

    /** Drops the stroke, if there is one. */
    cancel(): void {
        this.settle(false)
    }

    /** Makes another maze the next step. See History.add. */
    change(next: Draft, joinsLast = false): boolean {
        const isNew = this.history.add(next, joinsLast)
        this.settle(isNew)
        return isNew
    }

    /** In the middle of a stroke, it takes back only that. */
    undo(): void {
        this.settle(!this.stroke && this.history.undo())
    }

    redo(): void {
        this.settle(this.history.redo())
    }

    /** A pair that lacks an end, or else an unused one. So every two taps make a new pair. */
    private offerNextTeleporter(): void {
        const ends = Array.from({ length: TELEPORTERS }, (_, pair) => countTiles(this.maze, TILE.teleporter + pair))
        const pair = ends.indexOf(ends.includes(1) ? 1 : 0)
        if (pair >= 0) this.teleporter = TILE.teleporter + pair
        if (this.tile >= TILE.teleporter) this.tile = this.teleporter
    }

    private settle(hasChanged: boolean): void {
        this.stroke = undefined
        this.cursor = cellNear(this.maze, ...placeOf(this.shown, this.cursor))
        this.show(this.maze)
        if (hasChanged) this.listener.changed()
    }

    private show(maze: Draft): void {
        if (maze !== this.shown) this.problems = problemsOf(maze)
        this.shown = maze
        this.listener.show()
    }
}
