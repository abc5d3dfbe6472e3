// The maze in play. Columns and rows count from 1, and one that is outside the maze means the nearest inside.
namespace pac {
    function kindOf(tile: pocket.Tile): Tile {
        if (tile >= pocket.Tile.Teleporter) return Tile.Teleporter
        if (tile >= pocket.Tile.Wall) return Tile.Wall
        if (tile == pocket.Tile.Gate) return Tile.GhostWall
        // The first three have the same numbers. Starts and the ghost house are floor.
        return tile <= pocket.Tile.PowerPellet ? (tile as number) : Tile.Floor
    }

    /**
     * What is at a place in the maze now. With no game running it is floor.
     * @param column from 1 at the left, eg: 2
     * @param row from 1 at the top, eg: 2
     */
    //% blockId=pac_tile_at block="tile at column $column row $row"
    //% column.defl=2 row.defl=2
    //% subcategory="Mazes" color="#2f55d4" group="Tiles" weight=95
    //% help="github:Pocket Pac/docs/help/tiles"
    export function tileAt(column: number, row: number): number {
        const game = pocket.remix.played()
        return game ? kindOf(game.maze.tiles[pocket.remix.cellAt(game.maze, column, row)]) : Tile.Floor
    }

    /**
     * Change one tile of the maze: open a door, build a wall or drop a dot. Teleporters pair up as you put them.
     * @param column from 1 at the left, eg: 2
     * @param row from 1 at the top, eg: 2
     * @param tile what to put there
     */
    //% blockId=pac_set_tile block="set tile at column $column row $row to $tile"
    //% column.defl=2 row.defl=2 tile.shadow=pac_tile
    //% subcategory="Mazes" color="#2f55d4" group="Tiles" weight=100
    //% help="github:Pocket Pac/docs/help/tiles"
    export function setTile(column: number, row: number, tile: number): void {
        const kind = pocket.remix.within(tile, 0, Tile.Teleporter)
        pocket.remix.command(pocket.remix.Each.Level, session =>
            putTile(session, pocket.remix.cellAt(session.game.maze, column, row), kind)
        )
    }

    function putTile(session: pocket.remix.Session, cell: number, kind: Tile): void {
        const game = session.game
        if (kindOf(game.maze.tiles[cell]) == kind) return
        if (game.maze.exits !== undefined && pocket.remix.paintKind) return pocket.remix.paintKind(session, cell, kind)
        let tile: number = kind
        if (kind == Tile.Wall) tile = pocket.Tile.Wall
        if (kind == Tile.GhostWall) tile = pocket.Tile.Gate
        if (kind == Tile.Teleporter) tile = pocket.freeTeleporter(game.paths)
        pocket.remix.putTile(session, cell, tile)
        if (!pocket.remix.makesItsMazes(game.rules)) return
        pocket.remix.hook(pocket.remix.onTick, pocket.remix.settleItems)
        pocket.remix.hook(pocket.remix.onTick, freeActors)
    }

    /** Rush wakes its sleepers, and sends its ghosts home, on tiles where a remix may have built a wall. */
    function freeActors(session: pocket.remix.Session): void {
        const game = session.game
        pocket.leaveWall(game, game.pac)
        if (game.secondPac) pocket.leaveWall(game, game.secondPac)
        for (const ghost of game.ghosts) pocket.leaveWall(game, ghost)
    }

    /** The dots that Pac has yet to eat to clear the level, or 0 when no game is being played. */
    //% blockId=pac_dots_left block="dots left"
    //% subcategory="Mazes" color="#2f55d4" group="Tiles" weight=85
    //% help="github:Pocket Pac/docs/help/dots-left"
    export function dotsLeft(): number {
        const game = pocket.remix.played()
        return game ? game.dotsLeft : 0
    }

    /** How many columns the maze has, or 0 when no game is being played. */
    //% blockId=pac_maze_columns block="maze columns"
    //% subcategory="Mazes" color="#2f55d4" group="Tiles" weight=80
    //% help="github:Pocket Pac/docs/help/maze-size"
    export function mazeColumns(): number {
        const game = pocket.remix.played()
        return game ? game.maze.width : 0
    }

    /** How many rows the maze has, or 0 when no game is being played. */
    //% blockId=pac_maze_rows block="maze rows"
    //% subcategory="Mazes" color="#2f55d4" group="Tiles" weight=75
    //% help="github:Pocket Pac/docs/help/maze-size"
    export function mazeRows(): number {
        const game = pocket.remix.played()
        return game ? game.maze.height : 0
    }
}
