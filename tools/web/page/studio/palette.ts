// The tiles to paint with.
import { TELEPORTERS } from "../../../mazes/core/core.ts"
import { TILE } from "../../../mazes/maze.ts"
import { element } from "../dom.ts"
import { actorPicture } from "./actor-art.ts"
import { pictureButton, showPressed, toolbar } from "./buttons.ts"
import type { Editor } from "./editor.ts"
import { Renderer } from "./renderer.ts"
import { isPiece, letterOf, SECOND_START, TILE_NAMES } from "./tiles.ts"

/** A picture's side, in pixels. */
const SIDE = 78

const HINTS: Record<number, string | undefined> = {
    [TILE.floor]: "Floor. A gap in the border leads round to the other side",
    [TILE.powerPellet]: "A power pellet lets Pac eat the ghosts",
    [SECOND_START]: "Where a second player starts",
    [TILE.house]: "The house holds the pink, cyan and orange ghosts that have no start",
    [TILE.gate]: "Only ghosts can cross a gate",
    [TILE.houseWall]: "A purple wall, for the ghosts' house",
    [TILE.borderWall]: "A wall that is black inside",
    [TILE.teleporter]: "A teleporter. Paint its two ends"
}

/** Walls show best with neighbours. Each of these is a tiny square maze, in which a 1 is the tile. */
const SAMPLES: Record<number, string | undefined> = {
    [TILE.wall]: "111111111",
    [TILE.houseWall]: "111101111",
    [TILE.borderWall]: "111100100",
    [TILE.floor]: "1111"
}

function drawSample(canvas: HTMLCanvasElement, tile: number): void {
    const context = canvas.getContext("2d") as CanvasRenderingContext2D
    if (isPiece(tile) && tile < TILE.teleporter) {
        context.imageSmoothingEnabled = false
        return context.drawImage(actorPicture(tile), 0, 0, SIDE, SIDE)
    }
    const tiles = Uint8Array.from(SAMPLES[tile] ?? "1", digit => Number(digit) * tile)
    const side = Math.sqrt(tiles.length)
    const maze = { width: side, height: side, level: 1, fourGhosts: false, tiles }
    const image = new ImageData(SIDE, SIDE)
    new Renderer(SIDE / side, tile === TILE.floor).copyTiles(image, maze)
    context.putImageData(image, 0, 0)
}

export class Palette {
    readonly element: HTMLElement
    private readonly buttons = new Map<number, HTMLElement>()
    private readonly letters = element("select", { className: "pick", ariaLabel: "The teleporter's letter" })

    constructor(private readonly editor: Editor) {
        for (const [tile, name] of TILE_NAMES) {
            const picture = element("canvas", { width: SIDE, height: SIDE })
            drawSample(picture, tile)
            this.buttons.set(
                tile,
                pictureButton(picture, name, () => this.choose(tile), HINTS[tile])
            )
        }
        for (let tile = TILE.teleporter; tile < TILE.teleporter + TELEPORTERS; tile++) {
            this.letters.add(new Option(letterOf(tile), String(tile)))
        }
        this.letters.onchange = () => editor.chooseTile(Number(this.letters.value))
        this.element = toolbar("tiles", "Tiles", [...this.buttons.values()])
        this.element.append(this.letters)
    }

    /** Chooses the next tile, or the one before. */
    step(by: number): void {
        const tiles = [...TILE_NAMES.keys()]
        this.choose(tiles[(tiles.indexOf(this.chosen) + by + tiles.length) % tiles.length])
    }

    show(): void {
        const { tool, teleporter } = this.editor
        for (const [tile, button] of this.buttons) showPressed(button, tile === this.chosen && tool !== "Eraser")
        const picture = this.buttons.get(TILE.teleporter)?.firstChild as HTMLCanvasElement
        if (picture.dataset.letter === letterOf(teleporter)) return
        picture.dataset.letter = letterOf(teleporter)
        this.letters.value = String(teleporter)
        drawSample(picture, teleporter)
    }

    /** All the teleporters share one button. */
    private get chosen(): number {
        return Math.min(this.editor.tile, TILE.teleporter)
    }

    private choose(tile: number): void {
        this.editor.chooseTile(tile === TILE.teleporter ? this.editor.teleporter : tile)
    }
}
