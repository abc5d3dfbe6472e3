// Draws one tile in the game's look, at any size. Here a tile runs from -0.5 to 0.5, with its centre at 0.
import { TILE } from "../../../mazes/maze.ts"
import { COLOUR, css } from "./colours.ts"
import { letterOf } from "./tiles.ts"

type Pen = CanvasRenderingContext2D

/** The steps to a cell's eight neighbours, clockwise from the one above. The even ones share a side with it. */
export const AROUND = [
    [0, -1],
    [1, -1],
    [1, 0],
    [1, 1],
    [0, 1],
    [-1, 1],
    [-1, 0],
    [-1, -1]
]
const SIDES = [0, 2, 4, 6]
const TELEPORTER_COLOURS = [COLOUR.green, COLOUR.pink, COLOUR.orange, COLOUR.cyan, COLOUR.yellow, COLOUR.red]

/** Whether a wall's line runs on into this tile. */
export function joinsWalls(tile: number): boolean {
    return tile >= TILE.gate && tile < TILE.teleporter
}

function disc(pen: Pen, radius: number, colour: string): void {
    pen.fillStyle = colour
    pen.beginPath()
    pen.arc(0, 0, radius, 0, 2 * Math.PI)
    pen.fill()
}

function stroke(pen: Pen, width: number, colour: string, opacity = 1): void {
    Object.assign(pen, { lineWidth: width, strokeStyle: colour, globalAlpha: opacity })
    pen.stroke()
    pen.globalAlpha = 1
}

/** Strokes the path as a neon tube: a glow, the tube, and a bright core. */
function neon(pen: Pen, colour: string): void {
    stroke(pen, 0.8, colour, 0.14)
    stroke(pen, 0.5, colour, 0.22)
    stroke(pen, 0.26, colour)
    stroke(pen, 0.08, css(COLOUR.white), 0.4)
}

/** As in view/walls.ts, lines run through the centres of wall tiles, and inner edges are left out. */
function drawWall(pen: Pen, tile: number, walls: number): void {
    const has = (...neighbours: number[]): boolean => neighbours.every(i => walls & (1 << (i & 7)))
    pen.fillStyle = css(tile === TILE.borderWall ? COLOUR.black : COLOUR.night)
    for (const side of SIDES) {
        const [x, y] = AROUND[side + 1]
        if (has(side, side + 1, side + 2)) pen.fillRect(0, 0, x, y)
    }
    if (walls === 0xff) return pen.fillRect(-1, -1, 2, 2)
    const lines = SIDES.filter(side => has(side) && !has(side + 6, side + 7, side + 1, side + 2)).map(i => AROUND[i])
    pen.beginPath()
    if (lines.length === 0) pen.rect(-0.22, -0.22, 0.44, 0.44)
    else if (lines.length === 2) {
        const [[fromX, fromY], [toX, toY]] = lines
        pen.moveTo(fromX, fromY)
        pen.arcTo(0, 0, toX, toY, 0.4)
        pen.lineTo(toX, toY)
    } else {
        for (const [x, y] of lines) {
            pen.moveTo(0, 0)
            pen.lineTo(x, y)
        }
    }
    neon(pen, css(tile === TILE.houseWall ? COLOUR.purple : COLOUR.blue))
}

/** Striped, so that it is not told by its colour alone. */
function drawGate(pen: Pen, walls: number): void {
    const [above, right, below, left] = SIDES.map(side => walls & (1 << side))
    if ((above || below) && !(left && right)) pen.rotate(Math.PI / 2)
    pen.fillStyle = css(COLOUR.pink)
    for (const x of [-1 / 3, 0, 1 / 3]) pen.fillRect(x - 0.09, -0.22, 0.18, 0.44)
}

function drawHouse(pen: Pen): void {
    pen.beginPath()
    pen.moveTo(0, -0.3)
    pen.lineTo(0.28, -0.02)
    pen.lineTo(0.28, 0.28)
    pen.lineTo(-0.28, 0.28)
    pen.lineTo(-0.28, -0.02)
    pen.closePath()
    stroke(pen, 0.1, css(COLOUR.grey))
}

function drawTeleporter(pen: Pen, tile: number): void {
    disc(pen, 0.48, css(TELEPORTER_COLOURS[(tile - TILE.teleporter) % TELEPORTER_COLOURS.length]))
    // Browsers have a least size for a font, so the letter is drawn large and scaled down.
    pen.scale(1 / 32, 1 / 32)
    Object.assign(pen, { font: "bold 25px sans-serif", textAlign: "center", fillStyle: css(COLOUR.black) })
    pen.fillText(letterOf(tile), 0, 9)
}

/** `walls` has a bit for each neighbour in AROUND that joins walls. Actors are larger than a tile, and drawn apart. */
export function drawTile(pen: Pen, tile: number, walls: number): void {
    pen.save()
    pen.lineCap = pen.lineJoin = "round"
    if (tile === TILE.dot) disc(pen, 0.14, css(COLOUR.cream))
    else if (tile === TILE.powerPellet) disc(pen, 0.4, css(COLOUR.cream))
    else if (tile === TILE.house) drawHouse(pen)
    else if (tile === TILE.gate) drawGate(pen, walls)
    else if (tile >= TILE.teleporter) drawTeleporter(pen, tile)
    else if (joinsWalls(tile)) drawWall(pen, tile, walls)
    pen.restore()
}

/** A red frame with a cross in its corner, which leaves the tile in view. */
export function drawProblemMark(pen: Pen): void {
    pen.beginPath()
    pen.rect(-0.44, -0.44, 0.88, 0.88)
    stroke(pen, 0.12, css(COLOUR.red))
    pen.fillStyle = css(COLOUR.red)
    pen.fillRect(0.06, -0.5, 0.44, 0.44)
    pen.beginPath()
    pen.moveTo(0.15, -0.41)
    pen.lineTo(0.41, -0.15)
    pen.moveTo(0.41, -0.41)
    pen.lineTo(0.15, -0.15)
    stroke(pen, 0.08, css(COLOUR.white))
}
