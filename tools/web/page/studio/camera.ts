// Which part of the maze is in view, and how large. Everything here is in the display's own pixels.
import { clamp } from "./shapes.ts"

interface Size {
    width: number
    height: number
}

/** In CSS pixels: a tile that any finger can hit. */
const LARGEST_TILE = 64

export class Camera {
    /** A tile's side, and the place of the maze's top left corner in the view. All are whole numbers. */
    size = 1
    left = 0
    top = 0
    private view: Size = { width: 0, height: 0 }
    private maze: Size = { width: 1, height: 1 }
    /** 1 shows the whole maze. */
    private zoom = 1

    get canZoomIn(): boolean {
        return this.size < this.largest
    }

    get canZoomOut(): boolean {
        return this.size > this.fitting
    }

    private get largest(): number {
        return Math.round(LARGEST_TILE * devicePixelRatio)
    }

    private get fitting(): number {
        const { view, maze } = this
        return clamp(1, this.largest, Math.floor(Math.min(view.width / maze.width, view.height / maze.height)))
    }

    /** Takes the sizes of the view in pixels and of the maze in tiles. A maze of a new size is shown whole. */
    frame(view: Size, maze: Size): void {
        if (maze.width !== this.maze.width || maze.height !== this.maze.height) this.zoom = 1
        this.view = { width: view.width, height: view.height }
        this.maze = maze
        this.zoomBy(1)
    }

    /** The point x, y of the view stays on the same tile. */
    zoomBy(factor: number, x = this.view.width / 2, y = this.view.height / 2): void {
        this.zoom = clamp(1, this.largest / this.fitting, this.zoom * factor)
        const size = Math.round(this.fitting * this.zoom)
        const growth = size / this.size - 1
        this.size = size
        this.panBy((this.left - x) * growth, (this.top - y) * growth)
    }

    /** The maze never leaves the view, and is in its middle where it fits. */
    panBy(across: number, down: number): void {
        const place = (wanted: number, spare: number): number =>
            Math.round(spare >= 0 ? spare / 2 : clamp(spare, 0, wanted))
        this.left = place(this.left + across, this.view.width - this.maze.width * this.size)
        this.top = place(this.top + down, this.view.height - this.maze.height * this.size)
    }

    /** Pans just far enough to show a tile and those beside it. */
    reveal(column: number, row: number): void {
        const { size, view } = this
        const shift = (at: number, room: number): number => clamp(size, room - 2 * size, at) - at
        this.panBy(shift(this.left + column * size, view.width), shift(this.top + row * size, view.height))
    }
}
