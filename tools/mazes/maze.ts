// A maze as the tools hold it. Uses nothing of Node's, so that the web player can share it.

export const TEXT_FORMATS = ["console", "pacpac", "lay", "picture"] as const
export type TextFormat = (typeof TEXT_FORMATS)[number]

/** The numbers of pocket.Tile, which never change. Teleporter a is 16, and z is 41. */
export const TILE = {
    floor: 0,
    dot: 1,
    powerPellet: 2,
    pacStart: 3,
    redStart: 4,
    house: 8,
    gate: 9,
    wall: 10,
    houseWall: 11,
    borderWall: 12,
    teleporter: 16
} as const

export const MOST_SIDE = 64
/** Of a pack. */
export const MOST_LEVELS = 30

export function isTile(tile: number): boolean {
    return tile <= TILE.borderWall || (tile >= TILE.teleporter && tile < TILE.teleporter + 26)
}

export interface MazeData {
    width: number
    height: number
    level: number
    fourGhosts: boolean
    /** The cell where player 2 starts, if the maze names one. */
    secondStart?: number
    /** Row by row. */
    tiles: Uint8Array
}

export function countTiles({ tiles }: MazeData, tile: number): number {
    return tiles.filter(each => each === tile).length
}

export function teleporterPairs({ tiles }: MazeData): number {
    return new Set(tiles.filter(tile => tile >= TILE.teleporter)).size
}

/** The cells that hold a tile. */
export function cellsOf({ tiles }: MazeData, tile: number): number[] {
    return [...tiles.keys()].filter(cell => tiles[cell] === tile)
}

export function isGhostStart(tile: number): boolean {
    return tile >= TILE.redStart && tile < TILE.house
}

/** "1 dot", "2 dots". */
export function counted(count: number, thing: string): string {
    return `${count} ${thing}${count === 1 ? "" : "s"}`
}
