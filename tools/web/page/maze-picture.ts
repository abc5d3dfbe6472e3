// A small picture of a maze, for a list.
import { dataOf, type Maze } from "../protocol.ts"
import { element } from "./dom.ts"
import { Renderer } from "./studio/renderer.ts"

/** In pixels. A gallery keeps hundreds of pictures, so each stays under 200 KB. */
const LONGEST_SIDE = 220
const LARGEST_TILE = 24

/** One for each size of tile, so that the pictures share their drawn tiles. */
const renderers: Renderer[] = []

/** It has no words for a screen reader, so put the maze's name beside it. */
export function mazePicture(maze: Maze): HTMLCanvasElement {
    const size = Math.min(LARGEST_TILE, Math.floor(LONGEST_SIDE / Math.max(maze.width, maze.height)))
    const [width, height] = [maze.width * size, maze.height * size]
    const canvas = element("canvas", { className: "maze-picture", width, height })
    const renderer = (renderers[size] ??= new Renderer(size, false))
    renderer.draw(canvas.getContext("2d") as CanvasRenderingContext2D, new ImageData(width, height), dataOf(maze))
    return canvas
}
