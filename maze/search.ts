// Searches of a maze: breadth-first along its paths, and outward from a cell.
namespace pocket {
    /**
     * Searches backwards from the cells in a queue. `claim` is asked about each cell from which one step leads to a
     * searched cell, and says whether to search on from there.
     */
    export function searchBack(
        paths: Paths,
        queue: CellQueue,
        crossesGates: boolean,
        claim: (cell: number, step: Dir) => boolean
    ): void {
        for (let cell = queue.take(); cell >= 0; cell = queue.take()) {
            // A teleporter is mostly reached from beside its other end, so that end is looked at first.
            const partner = paths.partner(cell)
            for (let entered = partner; ; entered = cell) {
                const open = paths.openings(entered, crossesGates)
                for (let dir = 3; dir >= 0; dir--) {
                    if (((open >> dir) & 1) == 0) continue
                    const from = paths.maze.beside(entered, dir)
                    const step = opposite(dir)
                    if (partner != cell) if (paths.step(from, step) != cell) continue
                    if (claim(from, step)) queue.add(from)
                }
                if (entered == cell) break
            }
        }
    }

    /** Visits a cell, and those that lead to it without a gate, as far as `claim` agrees. */
    export function flood(paths: Paths, start: number, claim: (cell: number) => boolean): void {
        const queue = new CellQueue()
        if (claim(start)) queue.add(start)
        searchBack(paths, queue, false, claim)
    }

    /** Gives false if the cell had the mark already. */
    export function addMark(paths: Paths, cell: number, mark: Mark): boolean {
        const marks = paths.marks
        if (marks[cell] & mark) return false
        marks[cell] |= mark
        return true
    }

    /** Pac can get to this cell, and so to all that join it. `onReach` is told of each that is new. */
    export function reachFrom(paths: Paths, start: number, onReach: (cell: number) => void): void {
        flood(paths, start, cell => {
            const isNew = addMark(paths, cell, Mark.Reached)
            if (isNew) onReach(cell)
            return isNew
        })
    }

    /** The nearest cell that `suits`, in columns plus rows, or NOWHERE. It looks no farther than it has to. */
    export function nearestCell(maze: Maze, from: number, suits: (cell: number) => boolean): number {
        const x = maze.column(from)
        const y = maze.row(from)
        for (let distance = 0; distance < maze.width + maze.height; distance++) {
            for (let column = Math.min(x + distance, maze.width - 1); column >= Math.max(0, x - distance); column--) {
                const rows = distance - Math.abs(column - x)
                const above = (y - rows) * maze.width + column
                const below = (y + rows) * maze.width + column
                if (above >= 0 && suits(above)) return above
                if (below < maze.cells && suits(below)) return below
            }
        }
        return NOWHERE
    }
}
