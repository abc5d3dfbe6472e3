namespace pocket {
    /** What Paths knows of a cell. The lowest four bits are its exits, gates included. */
    export const enum Mark {
        Exits = 15,
        BesideGate = 16,
        BesideFloor = 32,
        /** The marks above, which follow from the four tiles beside it. They are worked out when first needed. */
        Survey = 63,
        /** Pac can get here. */
        Reached = 64,
        /** In the corridor from an exit or a teleporter on the border to its first junction. */
        Tunnel = 128
    }

    /** The directions that have no wall, and with `crossesGates` false no gate either. */
    function survey(maze: Maze, cell: number, crossesGates: boolean): number {
        let marks = 0
        for (let dir = 0; dir < 4; dir++) {
            const tile = maze.tiles[maze.beside(cell, dir)]
            if (tile < Tile.Gate) marks |= (1 << dir) | Mark.BesideFloor
            else if (tile >= Tile.Teleporter) marks |= 1 << dir
            else if (tile == Tile.Gate) if (crossesGates) marks |= (1 << dir) | Mark.BesideGate
        }
        return maze.closedEdges == 0 ? marks : marks & ~(bordersAt(maze, cell) & maze.closedEdges)
    }

    export function addEnd(paths: Paths, cell: number): void {
        const ends = paths.ends
        const first = (paths.maze.tiles[cell] - Tile.Teleporter) << 1
        ends[ends[first] === undefined ? first : first + 1] = cell
    }

    /** Where one can go in a maze. Wrap, teleporters and ghosts-only walls are settled here and nowhere else. */
    export class Paths {
        marks: Buffer
        /** The two ends of each teleporter. */
        ends: number[] = []

        /** `onReach` is told of each cell that Pac can get to. */
        constructor(
            public maze: Maze,
            onReach: (cell: number) => void
        ) {
            const tiles = maze.tiles
            this.marks = newBlock(Block.Marks, maze.cells)
            for (let cell = maze.cells - 1; cell >= 0; cell--) if (tiles[cell] >= Tile.Teleporter) addEnd(this, cell)
            const start = maze.find(Tile.PacStart)
            if (start >= 0) reachFrom(this, start, onReach)
        }

        marksOf(cell: number): number {
            const marks = this.marks
            if ((marks[cell] & Mark.Survey) == 0) marks[cell] |= survey(this.maze, cell, true)
            return marks[cell]
        }

        /** A bit for each direction that is open from this cell. */
        openings(cell: number, crossesGates: boolean): number {
            const marks = this.marksOf(cell)
            if (crossesGates) return marks & Mark.Exits
            return (marks & Mark.BesideGate ? survey(this.maze, cell, false) : marks) & Mark.Exits
        }

        /** As `openings`, but whoever cannot cross gates has none outside Pac's part of the maze. */
        exits(cell: number, crossesGates: boolean): number {
            if (crossesGates) return this.openings(cell, true)
            return this.marks[cell] & Mark.Reached ? this.openings(cell, false) : 0
        }

        pacReaches(cell: number): boolean {
            return (this.marks[cell] & Mark.Reached) != 0
        }

        /** The other end of a working teleporter; for any other cell, the cell itself. */
        partner(cell: number): number {
            const first = (this.maze.tiles[cell] - Tile.Teleporter) << 1
            if (first < 0) return cell
            const other = this.ends[this.ends[first] === cell ? first + 1 : first]
            if (other === undefined) return cell
            // An end with no floor beside it would be a trap, so its pair does not teleport.
            return this.marksOf(cell) & this.marksOf(other) & Mark.BesideFloor ? other : cell
        }

        /** Where a step ends, teleporting included. A step from a teleporter onto its own partner does not teleport. */
        step(cell: number, dir: Dir): number {
            const next = this.maze.beside(cell, dir)
            if (this.maze.tiles[next] < Tile.Teleporter) return next
            const far = this.partner(next)
            return far == cell ? next : far
        }
    }
}
