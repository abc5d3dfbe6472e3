// A remixer's numbers, brought into range.
namespace pocket.remix {
    /** The nearest whole number within limits. Anything that is no number gives the lower one. */
    export function within(value: number, least: number, most: number): number {
        if (value >= most) return most
        // Rounding is slow on a handheld, and most numbers are whole.
        return value > least ? ((value | 0) === value ? value : Math.round(value)) : least
    }

    /** Seconds as ticks. The longest time is the most that the panel shows, 99:59. */
    export function ticksOf(seconds: number): number {
        return within(seconds * TICKS_PER_SECOND, 0, 5999 * TICKS_PER_SECOND)
    }

    /** The cell at a column and a row that count from 1, or the nearest one in the maze. */
    export function cellAt(maze: Maze, column: number, row: number): number {
        return (within(row, 1, maze.height) - 1) * maze.width + within(column, 1, maze.width) - 1
    }
}
