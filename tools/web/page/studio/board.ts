// The maze on the page: a canvas, and over it the cursor and the mirror's line, which move without redrawing it.
import { mirroredCell } from "../../../mazes/core/painting.ts"
import { element } from "../dom.ts"
import { Camera } from "./camera.ts"
import type { Editor } from "./editor.ts"
import { Renderer } from "./renderer.ts"
import { placeOf } from "./shapes.ts"
import { nameAt, type Draft } from "./tiles.ts"

export interface Point {
    clientX: number
    clientY: number
}

export class Board {
    readonly camera = new Camera()
    private readonly canvas = element("canvas", {})
    private readonly cursor = element("div", { className: "cursor" })
    private readonly twin = element("div", { className: "cursor twin" })
    /** Lies exactly over the maze. */
    private readonly sheet = element("div", { className: "sheet" }, this.twin, this.cursor)
    private readonly spoken = element("p", { className: "unseen", ariaLive: "polite" })
    readonly element = element("div", { className: "board", tabIndex: 0 }, this.canvas, this.sheet, this.spoken)
    private renderer?: Renderer
    private image?: ImageData
    /** What the canvas shows now. */
    private drawn?: { maze: Draft; left: number; top: number }

    /** `show` shows the whole studio again, this board included. */
    constructor(
        private readonly editor: Editor,
        private readonly show: () => void
    ) {
        this.element.setAttribute("role", "application")
        this.element.setAttribute("aria-label", "The maze. The arrows move, and Space paints.")
        new ResizeObserver(() => this.fitCanvas()).observe(this.element)
    }

    /** The column and row at a point of the page. They may be outside the maze. */
    placeAt(point: Point): [column: number, row: number] {
        const { left, top, size } = this.camera
        const [x, y] = this.pixelAt(point)
        return [Math.floor((x - left) / size), Math.floor((y - top) / size)]
    }

    /** Zooms about a point of the page, or else about the cursor. */
    zoomBy(factor: number, point?: Point): void {
        const { left, top, size } = this.camera
        const [column, row] = placeOf(this.editor.shown, this.editor.cursor)
        const [x, y] = point ? this.pixelAt(point) : [left + (column + 0.5) * size, top + (row + 0.5) * size]
        this.camera.zoomBy(factor, x, y)
        this.show()
    }

    /** In CSS pixels. */
    panBy(across: number, down: number): void {
        this.camera.panBy(across * devicePixelRatio, down * devicePixelRatio)
        this.show()
    }

    /** Brings the cursor into view, and tells a screen reader what is under it. */
    revealCursor(): void {
        const { shown, cursor } = this.editor
        const [column, row] = placeOf(shown, cursor)
        this.camera.reveal(column, row)
        this.spoken.textContent = `Row ${row + 1}, column ${column + 1}: ${nameAt(shown, cursor)}`
        this.show()
    }

    draw(): void {
        const { shown, cursor, mirror, tool } = this.editor
        this.camera.frame(this.canvas, shown)
        this.drawMaze()
        const { left, top, size } = this.camera
        this.place(this.sheet, left, top, shown.width * size, shown.height * size)
        this.placeOn(this.cursor, cursor)
        this.placeOn(this.twin, mirroredCell(shown, cursor))
        this.element.classList.toggle("mirrored", mirror)
        this.element.classList.toggle("moving", tool === "Move")
    }

    private drawMaze(): void {
        const { shown: maze, problems } = this.editor
        const { left, top, size } = this.camera
        const { drawn, image } = this
        const isDrawn = drawn?.maze === maze && drawn.left === left && drawn.top === top && this.renderer?.size === size
        if (isDrawn || !image) return
        if (this.renderer?.size !== size) this.renderer = new Renderer(size, true)
        const context = this.canvas.getContext("2d") as CanvasRenderingContext2D
        this.renderer.draw(context, image, maze, { left, top, problems })
        this.drawn = { maze, left, top }
    }

    private fitCanvas(): void {
        const width = Math.round(this.element.clientWidth * devicePixelRatio)
        const height = Math.round(this.element.clientHeight * devicePixelRatio)
        // While it is hidden, the board keeps its zoom for when it comes back.
        if (width === 0 || height === 0) return
        Object.assign(this.canvas, { width, height })
        this.image = new ImageData(width, height)
        this.drawn = undefined
        this.show()
    }

    private pixelAt({ clientX, clientY }: Point): [x: number, y: number] {
        const { left, top } = this.canvas.getBoundingClientRect()
        return [(clientX - left) * devicePixelRatio, (clientY - top) * devicePixelRatio]
    }

    private placeOn(box: HTMLElement, cell: number): void {
        const { size } = this.camera
        const [column, row] = placeOf(this.editor.shown, cell)
        this.place(box, column * size, row * size, size, size)
    }

    private place({ style }: HTMLElement, ...pixels: number[]): void {
        const [left, top, width, height] = pixels.map(count => `${count / devicePixelRatio}px`)
        Object.assign(style, { left, top, width, height })
    }
}
