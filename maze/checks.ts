namespace pocket {
    /** What can be wrong with a maze, whatever it came from. Those before OutOfReach make it unplayable. */
    export const enum Problem {
        NoPac,
        SecondPac,
        NoDots,
        LoneTeleporter,
        ThirdTeleporter,
        TooManyGhosts,
        OutOfReach,
        ShutTeleporter,
        NoGhosts
    }

    export function isFatal(problem: Problem): boolean {
        return problem < Problem.OutOfReach
    }

    /** In words that fit one line of the screen. */
    export function describeProblem(problem: Problem): string {
        const descriptions = `Pac has no start
A second start for Pac
There are no dots
Teleporter has no partner
A third teleporter end
More than 16 ghosts
Pac cannot reach this
Teleporter is walled in
There are no ghosts`
        return nthLine(descriptions, problem)
    }

    /** What to paint to mend a problem, for an editor that has room to say it. */
    export function adviceFor(problem: Problem): string {
        const advice = `Paint Pac where he should start
Paint floor over one of them
Paint some dots for Pac to eat
Paint its other end, with the same letter
Paint floor over one of its ends
Paint floor over a ghost
Paint floor to open a way to it
Paint floor beside both of its ends
Paint a ghost to chase Pac`
        return nthLine(advice, problem)
    }

    /** Where a problem is, to go before its description. Rows and columns count from 1. */
    export function describePlace(maze: Maze, cell: number): string {
        return cell < 0 ? "" : "Row " + (maze.row(cell) + 1) + ", column " + (maze.column(cell) + 1) + ": "
    }

    /** Reports what makes a maze unplayable. It looks for no paths, and takes no more memory for a larger maze. */
    export function findFaults(maze: Maze, report: (problem: Problem, cell: number) => void): void {
        const tiles = maze.tiles
        const start = maze.find(Tile.PacStart)
        if (start < 0) report(Problem.NoPac, NOWHERE)
        for (let cell = start; (cell = maze.find(Tile.PacStart, cell + 1)) >= 0;) report(Problem.SecondPac, cell)
        if (maze.find(Tile.Dot) < 0) report(Problem.NoDots, NOWHERE)

        const seen = Buffer.create(Tile.Teleporter + TELEPORTERS)
        for (let cell = 0; cell < maze.cells; cell++) {
            const tile = tiles[cell]
            if (tile < Tile.Teleporter) continue
            if (seen[tile] == 2) report(Problem.ThirdTeleporter, cell)
            else if (seen[tile]++ == 0 && maze.find(tile, cell + 1) < 0) report(Problem.LoneTeleporter, cell)
        }
        const ghosts = ghostStarts(maze)
        if (ghosts.length > MAX_GHOSTS) report(Problem.TooManyGhosts, ghosts[MAX_GHOSTS].cell)
    }

    /**
     * Reports each problem with its cell, or with NOWHERE if it is the whole maze's. Fatal ones come first.
     * `onStep` runs for each cell of the slow parts, so that the caller can let a frame be drawn now and then.
     */
    export function checkMaze(maze: Maze, report: (problem: Problem, cell: number) => void, onStep: () => void): void {
        findFaults(maze, report)
        const tiles = maze.tiles
        const hasPac = maze.find(Tile.PacStart) >= 0
        const paths = new Paths(maze, onStep)
        for (let cell = 0; cell < maze.cells; cell++) {
            const tile = tiles[cell]
            if (tile == Tile.Floor) continue
            if (tile <= Tile.PowerPellet) {
                onStep()
                if (paths.pacReaches(cell)) continue
                if (hasPac) report(Problem.OutOfReach, cell)
            } else if (tile >= Tile.Teleporter) {
                if (paths.partner(cell) == cell && cellsWith(maze, tile, 3).length == 2)
                    report(Problem.ShutTeleporter, cell)
            }
        }
        if (ghostStarts(maze).length == 0) report(Problem.NoGhosts, NOWHERE)
    }

    /** Why a maze cannot be played, with the place, or "" if it can. */
    export function firstFault(maze: Maze, needsDots: boolean): string {
        if (maze.mistake) return maze.mistake
        let fault = ""
        findFaults(maze, (problem, cell) => {
            if (fault) return
            fault = describePlace(maze, cell) + describeProblem(problem)
            if (problem == Problem.NoDots)
                fault = needsDots && maze.exits === undefined ? fault + ".\n\nSurvival needs none" : ""
            // The usual cause is walls that are painted in the colour of a ghost.
            if (problem == Problem.TooManyGhosts) fault += ".\n\nIn a picture, a wall is blue: colour 8"
        })
        return fault
    }
}
