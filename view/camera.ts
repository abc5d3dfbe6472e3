// Where the maze is on the screen: how large its tiles are, and which part is in view.
namespace pocket {
    export const enum Zoom {
        /** All of the maze, as large as fits. */
        Whole,
        Close,
        /** All of the maze, as large as leaves room for a panel beside it. */
        BesidePanel
    }
}

namespace pocket.camera {
    /** Where a panel beside the maze begins, and the height of a bar above it. */
    export const PANEL_X = 112
    export const BAR_HEIGHT = 9
    /** Pixels a tick. */
    const SPEED = 8

    /** The rows at the top that the HUD leaves to Arcade's own score, lives and countdown. */
    export let hudTop = 0
    /** A tile's side in pixels: 4 or 8, or in a painted maze 16. */
    export let tileSize: number
    /** The maze fits beside a panel. Otherwise it has the screen's width, under a bar, and may scroll. */
    export let hasPanel: boolean
    /** The area that the maze has. It begins at the left edge. */
    export let areaWidth: number
    export let areaTop: number
    export let areaBottom: number
    /** Where the centre of the first tile is on the backdrop, and where the camera wants it. */
    export let originX = 0
    export let originY = 0
    export let wantedX = 0
    export let wantedY = 0
    /** What `pinToEdge` found. */
    export let edgeX: number
    export let edgeY: number
    /** Some of the maze is out of sight. */
    let isScrolling: boolean
    /** From this line of the screen down, tiles are drawn one pixel higher. */
    let squeezeY: number
    /** How far from the screen's edge the centre of the outermost tile comes to rest. */
    let margin: number
    let columns: number
    let rows: number

    function fits(side: number, width: number, height: number): boolean {
        return (columns - 1) * side < width ? (rows - 1) * side <= height : false
    }

    /** Chooses the size and place of a maze, leaving `footer` pixels free below it. */
    export function fit(maze: Maze, zoom: Zoom, footer: number): void {
        columns = maze.width
        rows = maze.height
        areaBottom = HEIGHT - footer
        areaTop = footer > 0 ? 0 : hudTop + BAR_HEIGHT
        tileSize = fits(8, zoom == Zoom.Whole ? WIDTH : PANEL_X, areaBottom - areaTop) ? 8 : 4
        if (zoom == Zoom.Close) tileSize = 8
        margin = tileSize
        hasPanel = footer > 0 ? false : fits(tileSize, PANEL_X, HEIGHT)
        if (hasPanel) areaTop = 0
        areaWidth = hasPanel ? PANEL_X : WIDTH
        isScrolling = !fits(tileSize, areaWidth, areaBottom - areaTop)
        // Thirty-one rows need 121 pixels. The wall above the last corridor gives up one, so that Pac has his room.
        squeezeY = ENDLESS
        if (hasPanel) if ((rows - 1) * tileSize == HEIGHT) squeezeY = HEIGHT - 2 * tileSize
    }

    /** Whether the fitted maze would all be in view with tiles of this side, under a bar. Half of its border may be cut off. */
    export function hasRoomFor(side: number): boolean {
        return fits(side, WIDTH + 1, areaBottom - barBottom())
    }

    function barBottom(): number {
        return hasPanel ? hudTop + BAR_HEIGHT : areaTop
    }

    /** For a painted maze, whose tiles fill their squares. It has the screen's width. */
    export function useFullTiles(side: number): void {
        isScrolling = !hasRoomFor(side)
        areaTop = barBottom()
        hasPanel = false
        areaWidth = WIDTH
        tileSize = side
        margin = side >> 1
        squeezeY = ENDLESS
    }

    export function hasFullTiles(): boolean {
        return margin < tileSize
    }

    /** Where the first tile goes on one axis, to have `focus` in the middle as far as the maze's edges allow. */
    function place(focus: number, tiles: number, from: number, to: number): number {
        const spare = to - from - (tiles - 1) * tileSize
        if (spare >= 0) return from + (Math.max(0, spare - (tileSize >> 3)) >> 1)
        return Math.clamp(from + spare - margin, from + margin, ((from + to) >> 1) - focus)
    }

    /** Moves toward a point of the maze, in pixels from the first tile: a little, or all the way. */
    export function look(x: number, y: number, atOnce: boolean): void {
        const most = atOnce ? 1000 : SPEED
        wantedX += Math.clamp(-most, most, place(x, columns, 0, areaWidth) - wantedX)
        wantedY += Math.clamp(-most, most, place(y, rows, areaTop, areaBottom) - wantedY)
    }

    /** The backdrop is about to be drawn where the camera wants it. */
    export function arrive(): void {
        originX = wantedX
        originY = wantedY
    }

    export function xOf(cell: number): number {
        return originX + (cell % columns) * tileSize
    }

    export function yOf(cell: number): number {
        const y = originY + Math.idiv(cell, columns) * tileSize
        return y < squeezeY ? y : y - 1
    }

    /** Gives true if a point is out of sight. `edgeX` and `edgeY` are then the nearest point that is `margin` inside. */
    export function pinToEdge(x: number, y: number, margin: number): boolean {
        edgeX = Math.clamp(margin, WIDTH - 1 - margin, x)
        edgeY = Math.clamp(areaTop + margin, areaBottom - 1 - margin, y)
        return Math.abs(edgeX - x) + Math.abs(edgeY - y) > 6
    }

    export function scrolls(): boolean {
        return isScrolling
    }
}
