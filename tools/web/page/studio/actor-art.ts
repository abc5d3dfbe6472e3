// Pac and the ghosts, cut from the game's own sheet in sprites.ts.
import builtIn from "../../../mazes/core/built-in.ts"
import { TILE } from "../../../mazes/maze.ts"
import { element } from "../dom.ts"
import { COLOUR, css } from "./colours.ts"
import { SECOND_START } from "./tiles.ts"

/** The numbers of pocket.Frame. The sheet has four frames in a row. */
const FRAME = { pac: 1, body: 7, eyesRight: 13 }
const GHOST_COLOURS = [COLOUR.red, COLOUR.pink, COLOUR.cyan, COLOUR.orange]
/** Each pixel is drawn this large, so that the picture stays crisp when it is scaled to a tile. */
const SCALE = 4

const pictures = new Map<number, HTMLCanvasElement>()

/** Draws frames on top of each other, with one colour in place of another. */
function drawFrames(frames: number[], usual: number, wanted: number): HTMLCanvasElement {
    const sheet = builtIn().actors
    const side = sheet.length >> 2
    const canvas = element("canvas", { width: SCALE * side || 1, height: SCALE * side || 1 })
    const context = canvas.getContext("2d") as CanvasRenderingContext2D
    // If sprites.ts could not be read, an actor is a square of its colour.
    context.fillStyle = css(wanted)
    if (side === 0) context.fillRect(0, 0, 1, 1)
    for (const frame of frames) {
        for (let y = 0; y < side; y++) {
            for (let x = 0; x < side; x++) {
                const colour = sheet[(frame >> 2) * side + y][(frame & 3) * side + x]
                if (!colour) continue
                context.fillStyle = css(colour === usual ? wanted : colour)
                context.fillRect(SCALE * x, SCALE * y, SCALE, SCALE)
            }
        }
    }
    return canvas
}

function drawActor(start: number): HTMLCanvasElement {
    if (start === TILE.pacStart) return drawFrames([FRAME.pac], COLOUR.yellow, COLOUR.yellow)
    if (start === SECOND_START) return drawFrames([FRAME.pac], COLOUR.yellow, COLOUR.green)
    return drawFrames([FRAME.body, FRAME.eyesRight], COLOUR.red, GHOST_COLOURS[start - TILE.redStart])
}

/** Whoever begins on this kind of start. */
export function actorPicture(start: number): HTMLCanvasElement {
    if (!pictures.has(start)) pictures.set(start, drawActor(start))
    return pictures.get(start) as HTMLCanvasElement
}
