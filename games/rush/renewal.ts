/*
 * Puts a new half into the maze. That is 250 tiles in one tick, which is too many for Game.setTile and changeTile. It can
 * do without their searches, since all the floor of a half is joined to the middle.
 */
namespace pocket.course {
    /** No street has more tiles. */
    const LONGEST_STREET = 4

    export function renew(game: Game, half: Half): void {
        while (prepare(half)) continue
        const tiles = game.maze.tiles
        const marks = game.paths.marks
        const side = half.side
        lattice.lay(half.streets, (leftCell, isOpen) => {
            const cell = onSide(side, leftCell)
            const before = tiles[cell]
            if (before == Tile.Dot) game.countDot(Tile.Dot, -1)
            // A remix's teleporter stays, or its other end would lead into a wall.
            if (before < Tile.Teleporter) tiles[cell] = isOpen ? Tile.Floor : Tile.Wall
            marks[cell] = isOpen ? Mark.Reached : 0
        })
        for (const cell of half.trail) if (tiles[cell] == Tile.Floor) tiles[cell] = Tile.Dot
        game.countDot(Tile.Dot, half.trail.length)
        if (half.pellet >= 0) tiles.setUint8(half.pellet, Tile.PowerPellet)
        for (const actor of actorsOf(game)) if (fromEdge(side, actor.cell) <= HALF_COLUMNS) stepOutOfWall(game, actor)
    }

    /** Whoever is in a street that has closed goes on to its end. All go to the centre of a tile, to choose a way anew. */
    function stepOutOfWall(game: Game, actor: Actor): void {
        let cell = actor.cell
        for (let steps = 0; !game.paths.pacReaches(cell); steps++) {
            cell = steps < LONGEST_STREET ? game.maze.beside(cell, actor.dir) : PORCH
            if (cell == PORCH) break
        }
        actor.putAt(cell)
    }
}
