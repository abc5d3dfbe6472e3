// Draws a maze. Each different tile is drawn once and then copied as pixels, so that 4,096 of them fit in a frame.
import { ghostsOf, type Finding } from "../../../mazes/core/core.ts"
import { isStart } from "../../../mazes/core/painting.ts"
import { TILE, type MazeData } from "../../../mazes/maze.ts"
import { element } from "../dom.ts"
import { actorPicture } from "./actor-art.ts"
import { COLOUR, css } from "./colours.ts"
import { placeOf } from "./shapes.ts"
import { AROUND, drawProblemMark, drawTile, joinsWalls } from "./tile-art.ts"
import { SECOND_START } from "./tiles.ts"

const GRID_LINE = "#1a1d45"
/** On the grid, this shows which whole tiles a wall's thin line takes up. */
const UNDER_WALL = "#0b0e30"
/** An actor's side, in tiles. As in the game, it reaches over its neighbours. */
const ACTOR_SIDE = 1.4

/** A bit for each neighbour that joins walls. A corner counts only between two sides, which leaves 47 kinds of wall. */
function wallsRound({ width, height, tiles }: MazeData, column: number, row: number): number {
    let walls = 0
    for (let i = 0; i < AROUND.length; i++) {
        const x = column + AROUND[i][0]
        const y = row + AROUND[i][1]
        if (x >= 0 && x < width && y >= 0 && y < height && joinsWalls(tiles[y * width + x])) walls |= 1 << i
    }
    const sides = walls & 0b01010101
    return sides | (walls & (sides << 1) & ((sides >> 1) | (sides << 7)))
}

export class Renderer {
    /** The pixels of each tile that has been needed so far. */
    private readonly stamps = new Map<number, Uint32Array>()
    private readonly pen: CanvasRenderingContext2D

    /** `size` is a tile's side in pixels, and a whole number. */
    constructor(
        readonly size: number,
        private readonly hasGrid: boolean
    ) {
        const canvas = element("canvas", { width: size, height: size })
        this.pen = canvas.getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D
    }

    /** Draws a maze with its top left corner at `left`, `top`. `image` is as large as the canvas, and is drawn over. */
    draw(
        context: CanvasRenderingContext2D,
        image: ImageData,
        maze: MazeData,
        { left = 0, top = 0, problems = [] as Finding[] } = {}
    ): void {
        const isMarked = new Uint8Array(maze.tiles.length)
        for (const { cell } of problems) if (cell >= 0) isMarked[cell] = 1
        this.copyTiles(image, maze, left, top, isMarked)
        context.putImageData(image, 0, 0)
        context.save()
        context.translate(left, top)
        context.scale(this.size, this.size)
        this.drawActors(context, maze, isMarked)
        context.restore()
    }

    /** The tiles alone, without the actors. */
    copyTiles(image: ImageData, maze: MazeData, left = 0, top = 0, isMarked = new Uint8Array(maze.tiles.length)): void {
        const { size } = this
        const { width, height } = image
        const pixels = new Uint32Array(image.data.buffer).fill(0)
        for (let cell = 0; cell < maze.tiles.length; cell++) {
            const column = cell % maze.width
            const row = (cell - column) / maze.width
            const x = left + column * size
            const y = top + row * size
            if (x <= -size || x >= width || y <= -size || y >= height) continue
            const tile = maze.tiles[cell]
            const stamp = this.stampOf(tile, joinsWalls(tile) ? wallsRound(maze, column, row) : 0, isMarked[cell])
            // A tile at the edge of the canvas is only partly on it.
            const firstX = Math.max(0, -x)
            const endX = Math.min(size, width - x)
            const endY = Math.min(size, height - y)
            for (let down = Math.max(0, -y); down < endY; down++) {
                const from = down * size
                const to = (y + down) * width + x
                for (let across = firstX; across < endX; across++) pixels[to + across] = stamp[from + across]
            }
        }
    }

    private stampOf(tile: number, walls: number, mark: number): Uint32Array {
        const key = (mark << 16) | (walls << 8) | tile
        let stamp = this.stamps.get(key)
        if (!stamp) this.stamps.set(key, (stamp = this.makeStamp(tile, walls, mark > 0)))
        return stamp
    }

    private makeStamp(tile: number, walls: number, isMarked: boolean): Uint32Array {
        const { pen, size, hasGrid } = this
        pen.resetTransform()
        pen.fillStyle = hasGrid && joinsWalls(tile) ? UNDER_WALL : css(COLOUR.black)
        pen.fillRect(0, 0, size, size)
        if (hasGrid) {
            const thickness = Math.ceil(size / 32)
            pen.fillStyle = GRID_LINE
            pen.fillRect(0, 0, size, thickness)
            pen.fillRect(0, 0, thickness, size)
        }
        pen.setTransform(size, 0, 0, size, size / 2, size / 2)
        drawTile(pen, tile, walls)
        if (isMarked) drawProblemMark(pen)
        return new Uint32Array(pen.getImageData(0, 0, size, size).data.buffer)
    }

    private drawActors(context: CanvasRenderingContext2D, maze: MazeData, isMarked: Uint8Array): void {
        const drawActor = (cell: number, start: number, opacity: number): void => {
            const [column, row] = placeOf(maze, cell)
            context.save()
            context.translate(column + 0.5, row + 0.5)
            context.globalAlpha = opacity
            context.drawImage(actorPicture(start), -ACTOR_SIDE / 2, -ACTOR_SIDE / 2, ACTOR_SIDE, ACTOR_SIDE)
            context.scale(ACTOR_SIDE, ACTOR_SIDE)
            if (isMarked[cell]) drawProblemMark(context)
            context.restore()
        }
        // The ghosts that a house holds have no tile to rub out, so on the grid they are faint.
        for (const { cell, personality } of ghostsOf(maze)) {
            if (maze.tiles[cell] === TILE.house) drawActor(cell, TILE.redStart + personality, this.hasGrid ? 0.5 : 1)
        }
        maze.tiles.forEach((tile, cell) => isStart(tile) && drawActor(cell, tile, 1))
        if (maze.secondStart !== undefined) drawActor(maze.secondStart, SECOND_START, 1)
    }
}
