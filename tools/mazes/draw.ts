// Draws a maze for a person to look at or print: dark on white, and each kind of tile told by its shape.
import { PNG } from "pngjs"
import { ghostsOf } from "./core/core.ts"
import { TILE, type MazeData } from "./maze.ts"

export const TILE_PIXELS = 32
/** Each pixel is the mean of this many samples each way, which smooths the curves. */
const SAMPLES = 2

const PAPER = 0xffffff
const GRID = 0xe4e6ee
const INK = 0x202028
const WALL = 0x2438a8
const HOUSE_WALL = 0x5c406c
const HOUSE = 0xeadff2
const GATE = 0xd8488c
const PAC = 0xffc800
const TELEPORTER = 0x14747a
const GHOSTS = [0xff2121, 0xff93c4, 0x2cc4dc, 0xff8135]

/** The letters A to Z, 3 x 5: an octal digit for each row. */
const LETTERS = (
    "25755 65656 34443 65556 74647 74644 34553 55755 72227 11152 55655 44447 57755 " +
    "65555 25552 65644 25563 65655 34216 72222 55557 55552 55775 55255 55222 71247"
).split(" ")

// In these, x and y run from -1 to 1 across the tile.

function ghostColour(personality: number, x: number, y: number): number | undefined {
    const hem = 0.7 + 0.15 * Math.cos(x * 4 * Math.PI)
    if (y < 0 ? Math.hypot(x, y) > 0.8 : Math.abs(x) > 0.8 || y > hem) return undefined
    const fromEye = Math.hypot(Math.abs(x) - 0.33, y + 0.15)
    return fromEye < 0.12 ? INK : fromEye < 0.26 ? PAPER : GHOSTS[personality]
}

function teleporterColour(letter: number, x: number, y: number): number | undefined {
    if (Math.hypot(x, y) > 0.9) return undefined
    const column = Math.floor(x * 4 + 1.5)
    const row = LETTERS[letter][Math.floor(y * 4 + 2.5)] ?? "0"
    return column >= 0 && column < 3 && (+row >> (2 - column)) & 1 ? PAPER : TELEPORTER
}

function tileColour(tile: number, x: number, y: number): number | undefined {
    const radius = Math.hypot(x, y)
    if (tile >= TILE.teleporter) return teleporterColour(tile - TILE.teleporter, x, y)
    switch (tile) {
        case TILE.wall:
        case TILE.borderWall:
            return WALL
        case TILE.houseWall:
            return HOUSE_WALL
        case TILE.house:
            return HOUSE
        case TILE.gate:
            return Math.floor((x + y + 2) * 2) % 2 ? GATE : undefined
        case TILE.dot:
            return radius < 0.2 ? INK : undefined
        case TILE.powerPellet:
            return radius < 0.55 ? INK : undefined
        case TILE.pacStart:
            if (radius > 0.85 || Math.abs(y) < x * 0.7) return undefined
            return radius > 0.75 || Math.abs(y) < x * 0.7 + 0.12 ? INK : PAC
    }
    return undefined
}

function colourAt(tile: number, ghost: number | undefined, x: number, y: number): number {
    const figure = ghost === undefined ? undefined : ghostColour(ghost, x, y)
    return figure ?? tileColour(tile, x, y) ?? (Math.min(x, y) < 2 / TILE_PIXELS - 1 ? GRID : PAPER)
}

function drawTile(tile: number, ghost: number | undefined): PNG {
    const png = new PNG({ width: TILE_PIXELS, height: TILE_PIXELS })
    const across = (pixel: number, sample: number): number => (2 * (pixel + (sample + 0.5) / SAMPLES)) / TILE_PIXELS - 1
    for (let pixel = 0; pixel < TILE_PIXELS ** 2; pixel++) {
        const colours = Array.from({ length: SAMPLES ** 2 }, (_, sample) => {
            const x = across(pixel % TILE_PIXELS, sample % SAMPLES)
            const y = across(Math.floor(pixel / TILE_PIXELS), Math.floor(sample / SAMPLES))
            return colourAt(tile, ghost, x, y)
        })
        const mean = (shift: number): number =>
            colours.reduce((sum, colour) => sum + ((colour >> shift) & 255), 0) / colours.length
        png.data.set([mean(16), mean(8), mean(0), 255], 4 * pixel)
    }
    return png
}

export function drawMaze(maze: MazeData): Buffer {
    const { width, height, tiles } = maze
    const ghosts = ghostsOf(maze)
    const png = new PNG({ width: width * TILE_PIXELS, height: height * TILE_PIXELS })
    const drawn = new Map<string, PNG>()
    tiles.forEach((tile, cell) => {
        const ghost = ghosts.find(start => start.cell === cell)?.personality
        const key = `${tile} ${ghost}`
        const stamp = drawn.get(key) ?? drawTile(tile, ghost)
        drawn.set(key, stamp)
        const [left, top] = [(cell % width) * TILE_PIXELS, Math.floor(cell / width) * TILE_PIXELS]
        PNG.bitblt(stamp, png, 0, 0, TILE_PIXELS, TILE_PIXELS, left, top)
    })
    return PNG.sync.write(png)
}
