// A ghost's shortest way to a place, such as its home.
namespace pocket {
    /** On a route, in place of a direction: this cell is the end of it, or no way leads from it. */
    export const ARRIVED = 4
    export const NO_WAY = 5

    /**
     * For each cell, a ghost's first step on the shortest way to the nearest goal, or with no goals to anywhere that
     * Pac can reach. The search stops early once it has found the way from `from`.
     *
     * Read it with `halfByteAt`. In the middle of a game a handheld may have no block free for a byte a cell.
     */
    export function packedRoute(paths: Paths, goals: number[] | undefined, from: number): Buffer {
        const marks = paths.marks
        const cells = paths.maze.cells
        const steps = newBlock(Block.Search, (cells + 1) >> 1)
        const queue = new CellQueue()
        steps.fill((NO_WAY << 4) | NO_WAY)
        if (goals) {
            for (const goal of goals) {
                setHalfByte(steps, goal, ARRIVED)
                queue.add(goal)
            }
        } else {
            for (let cell = 0; cell < cells; cell++) {
                if ((marks[cell] & Mark.Reached) == 0) continue
                setHalfByte(steps, cell, ARRIVED)
                // The search leads on only from the cells beside a gate.
                if (paths.marksOf(cell) & Mark.BesideGate) queue.add(cell)
            }
        }
        let found = false
        searchBack(paths, queue, true, (cell, step) => {
            if (found) return false
            if (halfByteAt(steps, cell) != NO_WAY) return false
            setHalfByte(steps, cell, step)
            found = cell == from
            return true
        })
        return steps
    }
}
