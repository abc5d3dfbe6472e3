// A small picture of a maze, for a list.
import { TILE } from "../../mazes/maze.ts"
import { tilesOf, type Maze } from "../protocol.ts"
import { element } from "./dom.ts"

/** It has no words for a screen reader, so put the maze's name beside it. */
export function mazePicture(maze: Maze): HTMLCanvasElement {
    const canvas = element("canvas", { className: "maze-picture", width: maze.width, height: maze.height })
    const context = canvas.getContext("2d") as CanvasRenderingContext2D
    context.fillStyle = "#2f55ff"
    tilesOf(maze).forEach((tile, cell) => {
        if (tile === TILE.wall) context.fillRect(cell % maze.width, Math.floor(cell / maze.width), 1, 1)
    })
    return canvas
}
