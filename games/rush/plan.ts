// Rush's maze, with every street that its halves may have. A half closes some of them: see maze/lattice.ts.
namespace pocket.course {
    export const COLUMNS = 39
    /** Columns in each half. The next one is a corridor of the middle, from top to bottom. */
    export const HALF_COLUMNS = 15
    /** The cell above the ghosts' gate, and the middle of their house. */
    export const PORCH = 10 * COLUMNS + 19
    export const HOME = PORCH + 2 * COLUMNS

    export const enum Side {
        Left,
        Right
    }

    /** The columns and the rows in which streets run, from 1. Whatever the halves are, they cross on floor. */
    export function streetColumns(): Buffer {
        return hex`00 01 05 08 0c 0f 13 17 1a 1e 21 25`
    }

    export function streetRows(): Buffer {
        return hex`00 01 04 07 0a 0e 11 14 17 1a`
    }

    /** A cell of the left half as it is on this side, and the other way round. */
    export function onSide(side: Side, cell: number): number {
        return side == Side.Left ? cell : cell + COLUMNS - 1 - 2 * (cell % COLUMNS)
    }

    /** How many columns a cell is from this side's edge. */
    export function fromEdge(side: Side, cell: number): number {
        return onSide(side, cell) % COLUMNS
    }

    /** From a cell to the next. */
    export function stepOf(dir: Dir): number {
        return stepIn(COLUMNS, dir)
    }

    /** The key is at the top of levels.ts. */
    export function plan(): Image {
        return img`
            8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8
            8 1 1 1 1 1 1 1 1 1 1 1 1 1 1 . . . . . . . . . 1 1 1 1 1 1 1 1 1 1 1 1 1 1 8
            8 1 8 8 8 1 8 8 1 8 8 8 1 8 8 . 8 8 8 8 8 8 8 . 8 8 1 8 8 8 1 8 8 1 8 8 8 1 8
            8 1 8 8 8 1 8 8 1 8 8 8 1 8 8 . 8 8 8 8 8 8 8 . 8 8 1 8 8 8 1 8 8 1 8 8 8 1 8
            8 1 1 1 1 1 1 1 1 1 1 1 1 1 1 . . . . . . . . . 1 1 1 1 1 1 1 1 1 1 1 1 1 1 8
            8 1 8 8 8 1 8 8 1 8 8 8 1 8 8 . 8 8 8 . 8 8 8 . 8 8 1 8 8 8 1 8 8 1 8 8 8 1 8
            8 1 8 8 8 1 8 8 1 8 8 8 1 8 8 . 8 8 8 . 8 8 8 . 8 8 1 8 8 8 1 8 8 1 8 8 8 1 8
            . 1 1 1 1 1 1 1 1 1 1 1 1 1 1 . 8 8 8 . 8 8 8 . 1 1 1 1 1 1 1 1 1 1 1 1 1 1 .
            8 1 8 8 8 1 8 8 1 8 8 8 1 8 8 . 8 8 8 . 8 8 8 . 8 8 1 8 8 8 1 8 8 1 8 8 8 1 8
            8 1 8 8 8 1 8 8 1 8 8 8 1 8 8 . 8 8 8 . 8 8 8 . 8 8 1 8 8 8 1 8 8 1 8 8 8 1 8
            8 1 1 1 1 1 1 1 1 1 1 1 1 1 1 . . . . 2 . . . . 1 1 1 1 1 1 1 1 1 1 1 1 1 1 8
            8 1 8 8 8 1 8 8 1 8 8 8 1 8 8 . d d b b b d d . 8 8 1 8 8 8 1 8 8 1 8 8 8 1 8
            8 1 8 8 8 1 8 8 1 8 8 8 1 8 8 . d 9 c 3 c 4 d . 8 8 1 8 8 8 1 8 8 1 8 8 8 1 8
            8 1 8 8 8 1 8 8 1 8 8 8 1 8 8 . d d d d d d d . 8 8 1 8 8 8 1 8 8 1 8 8 8 1 8
            8 1 1 1 1 1 1 1 1 1 1 1 1 1 1 . . . . . . . . . 1 1 1 1 1 1 1 1 1 1 1 1 1 1 8
            8 1 8 8 8 1 8 8 1 8 8 8 1 8 8 . 8 8 8 8 8 8 8 . 8 8 1 8 8 8 1 8 8 1 8 8 8 1 8
            8 1 8 8 8 1 8 8 1 8 8 8 1 8 8 . 8 8 8 8 8 8 8 . 8 8 1 8 8 8 1 8 8 1 8 8 8 1 8
            8 1 1 1 1 1 1 1 1 1 1 1 1 1 1 . . . . . . . . . 1 1 1 1 1 1 1 1 1 1 1 1 1 1 8
            8 1 8 8 8 1 8 8 1 8 8 8 1 8 8 . 8 8 8 8 8 8 8 . 8 8 1 8 8 8 1 8 8 1 8 8 8 1 8
            8 1 8 8 8 1 8 8 1 8 8 8 1 8 8 . 8 8 8 8 8 8 8 . 8 8 1 8 8 8 1 8 8 1 8 8 8 1 8
            . 1 1 1 1 1 1 1 1 1 1 1 1 1 1 . . . . 5 . . . . 1 1 1 1 1 1 1 1 1 1 1 1 1 1 .
            8 1 8 8 8 1 8 8 1 8 8 8 1 8 8 . 8 8 8 . 8 8 8 . 8 8 1 8 8 8 1 8 8 1 8 8 8 1 8
            8 1 8 8 8 1 8 8 1 8 8 8 1 8 8 . 8 8 8 . 8 8 8 . 8 8 1 8 8 8 1 8 8 1 8 8 8 1 8
            8 1 1 1 1 1 1 1 1 1 1 1 1 1 1 . 8 8 8 . 8 8 8 . 1 1 1 1 1 1 1 1 1 1 1 1 1 1 8
            8 1 8 8 8 1 8 8 1 8 8 8 1 8 8 . 8 8 8 . 8 8 8 . 8 8 1 8 8 8 1 8 8 1 8 8 8 1 8
            8 1 8 8 8 1 8 8 1 8 8 8 1 8 8 . 8 8 8 . 8 8 8 . 8 8 1 8 8 8 1 8 8 1 8 8 8 1 8
            8 1 1 1 1 1 1 1 1 1 1 1 1 1 1 . . . . . . . . . 1 1 1 1 1 1 1 1 1 1 1 1 1 1 8
            8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8
        `
    }
}
