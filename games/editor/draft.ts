/*
 * The maze being edited, and its undo steps. The rules of painting are in maze/painting.ts.
 *
 * Packed, it is its width, its height, and half a byte for each of 28 x 31 cells, the low half first. That half byte,
 * the brush, is the tile's number, except that teleporters a to c are 13 to 15.
 */
namespace pocket.draft {
    export const PACKED_BYTES = 436
    /** The half bytes before it hold the width and the height. */
    const FIRST_CELL = 4
    const FIRST_TELEPORTER = 13
    const LAST_TILE = Tile.Teleporter + 2
    const UNDO_STEPS = 10

    export let maze: Maze
    let history: Buffer[]

    export function tileOf(brush: number): Tile {
        return brush < FIRST_TELEPORTER ? brush : brush + Tile.Teleporter - FIRST_TELEPORTER
    }

    function brushAt(cell: number): number {
        const tile = maze.tiles[cell]
        return tile < Tile.Teleporter ? tile : tile - Tile.Teleporter + FIRST_TELEPORTER
    }

    export function pack(): Buffer {
        const packed = Buffer.create(PACKED_BYTES)
        packed.setUint8(0, maze.width)
        packed.setUint8(1, maze.height)
        for (let cell = maze.cells - 1; cell >= 0; cell--) setHalfByte(packed, FIRST_CELL + cell, brushAt(cell))
        return packed
    }

    /** Buffer.equals would take 400 bytes of flash. */
    function same(one: Buffer, other: Buffer): boolean {
        return one.toHex() == other.toHex()
    }

    export function unpack(packed: Buffer): Maze {
        const unpacked = new Maze(packed[0], packed[1])
        for (let cell = unpacked.cells - 1; cell >= 0; cell--) {
            unpacked.tiles.setUint8(cell, tileOf(halfByteAt(packed, FIRST_CELL + cell)))
        }
        return unpacked
    }

    /** Takes a maze's tiles, and nothing else of it: a saved maze has no name, colours or level. */
    export function copyFrom(other: Maze): void {
        maze = new Maze(other.width, other.height)
        maze.tiles.write(0, other.tiles)
    }

    export function begin(first: Maze): void {
        copyFrom(first)
        history = []
    }

    /** The draft and its undo steps take some 8 KB, which the games need. */
    export function end(): void {
        maze = history = null as never
    }

    /** Whether the editor has room for a maze, and a brush for each of its tiles. */
    export function canHold(other: Maze): boolean {
        for (let cell = other.cells - 1; cell >= 0; cell--) if (other.tiles[cell] > LAST_TILE) return false
        if (other.mistake) return false
        return other.width <= EDITOR_COLUMNS && other.height <= EDITOR_ROWS
    }

    /** Makes the maze as it is now a step that `undo` returns to. */
    export function remember(): void {
        const now = pack()
        if (history.length > 0 && same(history[history.length - 1], now)) return
        history.push(now)
        if (history.length > UNDO_STEPS) history.removeAt(0)
    }

    /** Takes back the last step that changed anything. */
    export function undo(): boolean {
        const now = pack()
        while (history.length > 0) {
            const before = history.pop()
            if (same(before, now)) continue
            maze = unpack(before)
            return true
        }
        return false
    }
}
