/*
 * Puts a new half into the maze. That is 400 tiles in one tick, which is too many for Game.setTile and changeTile. It can
 * do without their searches, since all the floor of a half is joined to the middle.
 */
namespace pocket.course {
    /** Whether a cell is in the half on this side, or within `beyond` columns of it. */
    export function isOn(side: Side, cell: number, beyond: number): boolean {
        return columnOn(side, cell % COLUMNS) < HALF_COLUMNS + beyond
    }

    /** For a maze that is not in play yet. */
    export function copyInto(maze: Maze, half: Half): void {
        const tiles = maze.tiles
        const plan = half.plan.tiles
        const step = half.side == Side.Left ? 1 : -1
        for (let row = 0; row < ROWS; row++) {
            let cell = row * COLUMNS + columnOn(half.side, 0)
            const end = row * half.plan.width + HALF_COLUMNS
            for (let from = end - HALF_COLUMNS; from < end; from++) {
                // A remix's teleporter stays, or its other end would lead into a wall.
                if (tiles[cell] < Tile.Teleporter) tiles[cell] = plan[from]
                cell += step
            }
        }
    }

    export function renew(game: Game, half: Half): void {
        const left = half.side == Side.Left ? 0 : COLUMNS - HALF_COLUMNS
        countDots(game, left, -1)
        copyInto(game.maze, half)
        const tiles = game.maze.tiles
        const marks = game.paths.marks
        const beside = columnOn(half.side, HALF_COLUMNS)
        for (let first = left; first < game.maze.cells; first += COLUMNS) {
            for (let cell = first + HALF_COLUMNS - 1; cell >= first; cell--) {
                marks[cell] = isWall(tiles[cell]) ? 0 : Mark.Reached
            }
            marks[first - left + beside] &= ~Mark.Survey
        }
        countDots(game, left, 1)
        makeRoom(game, half.side)
    }

    function countDots(game: Game, left: number, change: number): void {
        const tiles = game.maze.tiles
        for (let first = left; first < game.maze.cells; first += COLUMNS) {
            for (let cell = first + HALF_COLUMNS - 1; cell >= first; cell--) {
                if (tiles[cell] == Tile.Dot) if (game.paths.pacReaches(cell)) game.countDot(Tile.Dot, change)
            }
        }
    }

    /** Whoever is under a new wall steps out of it. The others go to the centre of their tile, to choose a way anew. */
    function makeRoom(game: Game, side: Side): void {
        const outOfWall = (cell: number): number => (isWall(game.maze.tiles[cell]) ? nearestReached(game, cell) : cell)
        for (const actor of actorsOf(game)) {
            if (isOn(side, actor.cell, 1)) actor.putAt(outOfWall(actor.cell))
            actor.start = outOfWall(actor.start)
        }
        for (const item of game.items) item.cell = outOfWall(item.cell)
    }
}
