// Writes a maze as text. What a format cannot hold is replaced by the nearest thing that it can, and listed.
import { CONSOLE_HEIGHT, CONSOLE_WIDTH, ghostsOf, isWall, legendOf, nearestGoal } from "./core/core.ts"
import { cellsOf, counted, isGhostStart, TILE, type MazeData, type TextFormat } from "./maze.ts"
import { CONSOLE_TILES, PACPAC_LEAST_SIDE } from "./text/digits.ts"

export interface Writing {
    /** Null when the format cannot hold the maze at all. The one loss then says why. */
    text: string | null
    /** A sentence for each thing that the text does not hold as it was. */
    losses: string[]
}

/** A maze of only such tiles as a format has, and a sentence for each thing that had to change. */
export interface Fitted {
    maze: MazeData
    losses: string[]
}

export const PICTURE_TELEPORTERS = 3

export function writeMaze(original: MazeData, format: TextFormat): Writing {
    const refusal = refusalOf(original, format)
    if (refusal) return { text: null, losses: [refusal] }
    const { maze, losses } = fitTo(original, format)
    const legend = legendOf(format)
    if (format === "lay") return { text: layText(maze, losses), losses }
    if (format === "picture") return { text: `img\`\n${rowsText(maze, legend, " ", "    ")}\`\n`, losses }
    return { text: rowsText(maze, legend, " ") + (format === "console" ? `${maze.level}\n` : ""), losses }
}

/** In the first format that loses least. */
export function writeBest(maze: MazeData): { text: string; losses: string[] } {
    const writings = (["picture", "pacpac", "console", "lay"] as const).flatMap(format => {
        const { text, losses } = writeMaze(maze, format)
        return text === null ? [] : [{ text, losses }]
    })
    return writings.sort((a, b) => a.losses.length - b.losses.length)[0]
}

export function fitTo(original: MazeData, format: TextFormat): Fitted {
    const maze = { ...original, tiles: original.tiles.slice() }
    const losses = format === "pacpac" ? gatherGhosts(maze) : placeGhosts(maze, format)
    if (format === "picture") reletterTeleporters(maze)
    losses.push(...replaceUnheld(maze, legendOf(format)))
    if (format !== "console" && maze.level !== 1) losses.push(`The level number, ${maze.level}, is left out`)
    if (maze.secondStart !== undefined) {
        if (format === "lay" && maze.tiles[maze.secondStart] === TILE.floor)
            maze.tiles[maze.secondStart] = TILE.pacStart
        else losses.push("Player 2's start is left out")
    }
    if (format !== "console") return { maze, losses }
    if (maze.tiles.length < CONSOLE_TILES) {
        losses.push(`A console maze is 28 x 29, so walls are added round these ${maze.width} x ${maze.height} tiles`)
    }
    if ([0, 1, 2, 3].some(who => cellsOf(maze, TILE.redStart + who).length !== 1)) {
        losses.push("pacman4console always plays one ghost of each colour, and this maze does not have that")
    }
    return { maze: padForConsole(maze), losses }
}

function rowsText({ width, height, tiles }: MazeData, legend: string, gap: string, indent = ""): string {
    const row = (y: number): string[] => Array.from(tiles.subarray(y * width, (y + 1) * width), tile => legend[tile])
    return Array.from({ length: height }, (_, y) => `${indent}${row(y).join(gap)}\n`).join("")
}

function refusalOf(maze: MazeData, format: TextFormat): string {
    const size = `The maze is ${maze.width} x ${maze.height} tiles`
    if (format === "console" && (maze.width > CONSOLE_WIDTH || maze.height > CONSOLE_HEIGHT)) {
        return `${size}, and a console maze is 28 x 29`
    }
    if (format !== "pacpac") return ""
    if (Math.min(maze.width, maze.height) < PACPAC_LEAST_SIDE) return `${size}, and a PacPac maze is at least 4 x 4`
    return ghostsOf(maze).length > 0 ? "" : "The maze has no ghosts, and a PacPac maze always has four"
}

/** PacPac has a start for Blinky alone: the others begin in the house. */
function gatherGhosts(maze: MazeData): string[] {
    const ghosts = ghostsOf(maze)
    const [first] = ghosts
    const moved = [...maze.tiles.keys()].filter(cell => isGhostStart(maze.tiles[cell]) && cell !== first.cell)
    for (const cell of moved) maze.tiles[cell] = TILE.house
    maze.tiles[first.cell] = TILE.redStart
    const losses = first.personality === 0 ? [] : ["The first ghost becomes Blinky"]
    if (moved.length > 0) {
        losses.push(`Only Blinky has a start of his own: ghost house replaces ${counted(moved.length, "ghost start")}`)
    }
    if (ghosts.length !== 4) losses.push(`A PacPac maze always has four ghosts, and this one had ${ghosts.length}`)
    return losses
}

/** Gives a start of its own to each ghost that would otherwise go missing with the house, or with PacPac's rule. */
function placeGhosts(maze: MazeData, format: TextFormat): string[] {
    const hasHouse = maze.tiles.includes(TILE.house)
    if (hasHouse && format === "picture") return []
    let dropped = 0
    let moved = 0
    for (const ghost of ghostsOf(maze)) {
        const start = TILE.redStart + ghost.personality
        if (maze.tiles[ghost.cell] === start) continue
        const cell = nearestGoal(maze, [...cellsOf(maze, TILE.floor), ...cellsOf(maze, TILE.house)], ghost.cell)
        if (cell === undefined) dropped++
        else maze.tiles[cell] = start
        if (cell !== undefined && cell !== ghost.cell) moved++
    }
    const losses = hasHouse ? ["There is no ghost house in this format, so its ghosts get starts of their own"] : []
    if (moved) losses.push(`Ghosts cannot share a start: the nearest free tiles take ${counted(moved, "ghost")}`)
    if (dropped) losses.push(`Ghosts cannot share a start, and there is no free tile for ${counted(dropped, "ghost")}`)
    return losses
}

/** The picture key has the first three letters, and which letter a pair has makes no difference to play. */
function reletterTeleporters(maze: MazeData): void {
    const used = [...new Set(maze.tiles)].filter(tile => tile >= TILE.teleporter).sort((a, b) => a - b)
    if (used.every(tile => tile < TILE.teleporter + PICTURE_TELEPORTERS)) return
    maze.tiles = maze.tiles.map(tile => (tile < TILE.teleporter ? tile : TILE.teleporter + used.indexOf(tile)))
}

const SUBSTITUTES = [
    { first: TILE.house, last: TILE.house, name: "ghost house tile" },
    { first: TILE.gate, last: TILE.gate, name: "ghosts-only wall" },
    { first: TILE.houseWall, last: TILE.borderWall, name: "house or border wall" },
    { first: TILE.teleporter, last: Infinity, name: "teleporter end" }
]

function replaceUnheld({ tiles }: MazeData, legend: string): string[] {
    return SUBSTITUTES.flatMap(({ first, last, name }) => {
        const isUnheld = (tile: number): boolean => tile >= first && tile <= last && (legend[tile] ?? "\n") === "\n"
        const cells = [...tiles.keys()].filter(cell => isUnheld(tiles[cell]))
        for (const cell of cells) tiles[cell] = isWall(first) ? TILE.wall : TILE.floor
        return cells.length > 0
            ? [`${isWall(first) ? "Plain wall" : "Floor"} replaces ${counted(cells.length, name)}`]
            : []
    })
}

function rowWraps({ tiles, width }: MazeData, y: number): boolean {
    return !isWall(tiles[y * width]) && !isWall(tiles[(y + 1) * width - 1])
}

function columnWraps({ tiles, width }: MazeData, x: number): boolean {
    return !isWall(tiles[x]) && !isWall(tiles[tiles.length - width + x])
}

/** Centres a small maze in walls. A way round the border is carried on through them, so that it still wraps. */
function padForConsole(maze: MazeData): MazeData {
    const { width, height } = maze
    const tiles = Uint8Array.from({ length: CONSOLE_TILES }, (_, cell) => {
        const x = (cell % CONSOLE_WIDTH) - ((CONSOLE_WIDTH - width) >> 1)
        const y = Math.floor(cell / CONSOLE_WIDTH) - ((CONSOLE_HEIGHT - height) >> 1)
        const [inColumns, inRows] = [x >= 0 && x < width, y >= 0 && y < height]
        if (inColumns && inRows) return maze.tiles[y * width + x]
        return (inRows && rowWraps(maze, y)) || (inColumns && columnWraps(maze, x)) ? TILE.floor : TILE.wall
    })
    return { ...maze, width: CONSOLE_WIDTH, height: CONSOLE_HEIGHT, tiles }
}

function layText(maze: MazeData, losses: string[]): string {
    const upTo = (count: number): number[] => [...Array(count).keys()]
    if (upTo(maze.height).some(y => rowWraps(maze, y)) || upTo(maze.width).some(x => columnWraps(maze, x))) {
        losses.push("The ways round the border work in Pocket Pac, but the lay format has no wrap-around")
    }
    // G is the usual mark, and is read as each colour in turn. Numbers keep any other order.
    const inTurn = maze.tiles.filter(isGhostStart).every((tile, i) => tile === TILE.redStart + (i % 4))
    return rowsText(maze, inTurn ? legendOf("lay").replace("1234", "GGGG") : legendOf("lay"), "")
}
