// Painted mazes, and their tiles by picture.
namespace pac {
    /**
     * Add a level that looks just as you paint it. Keys, doors, lava and more are in the tile gallery, and work at once.
     * @param tilemap the maze
     */
    //% blockId=pac_add_painted_maze block="add painted maze $tilemap"
    //% tilemap.shadow=tiles_tilemap_editor
    //% tilemap.defl="tiles.createTilemap(hex`0a000700010101010101010101010102020203030303040101030101030101010301010305010303060303010103010103010701080101090303030a02010b0101010101010101010101`,img`\n..........\n..........\n..........\n..........\n..........\n..........\n..........\n`,[myTiles.transparency16,pacTiles.dungeonWall,pacTiles.dungeonFloor,pacTiles.dot,pacTiles.key,pacTiles.powerPellet,pacTiles.ghostStart,pacTiles.lava,pacTiles.door,pacTiles.pacStart,pacTiles.button,pacTiles.exit],TileScale.Sixteen)"
    //% snippet="pac.addPaintedMaze(tilemap` `)"
    //% group="Maze" weight=100
    //% help="github:Pocket Pac/docs/help/painted-maze"
    export function addPaintedMaze(tilemap: tiles.TileMapData): void {
        pocket.painted.addLevel(tilemap, pocket.painted.meaningOf, false)
    }

    /**
     * Say what a tile does in a painted maze. Any tile that is not from the Pac gallery is floor until you do.
     * @param picture the tile
     * @param meaning what it does
     */
    //% blockId=pac_set_tile_meaning block="make tile $picture mean $meaning"
    //% picture.shadow=tileset_tile_picker picture.decompileIndirectFixedInstances=true meaning.defl=pac.Meaning.Dot
    //% group="Maze" weight=95
    //% help="github:Pocket Pac/docs/help/tile-meanings"
    export function setTileMeaning(picture: Image, meaning: Meaning): void {
        const known: Meaning = pocket.remix.within(meaning, 0, Meaning.Wall)
        pocket.painted.setMeaning(picture, known)
        const session = pocket.remix.current()
        const maze = pocket.painted.paintedMazeOf(session ? session.game : undefined)
        const painted = maze ? pocket.painted.knownPicture(maze, picture) : undefined
        if (!session || !maze || !painted || painted.meaning == known) return
        pocket.painted.changeMeaning(session, painted, known)
    }

    /** The pictures that have a handler. A handler's key is its place here. */
    const watched: Image[] = []

    /**
     * Run some code each time that Pac steps on to a tile with this picture.
     * @param picture the tile
     */
    //% blockId=pac_on_tile_entered block="on Pac enters tile $picture"
    //% picture.shadow=pac_gallery_tile picture.defl=pacTiles.button
    //% group="Events" weight=100
    //% help="github:Pocket Pac/docs/help/tile-pictures"
    export function onTileEntered(picture: Image, handler: () => void): void {
        let place = pocket.painted.findPicture(watched, picture)
        if (place < 0) place = pocket.placeIn(watched, picture)
        pocket.remix.listen("tile " + place, handler)
        pocket.painted.onEnter = tellOfTile
    }

    function tellOfTile(session: pocket.remix.Session, picture: pocket.painted.Picture): void {
        const place = pocket.painted.findPicture(watched, picture.image)
        if (place >= 0) pocket.remix.tell(session, "tile " + place)
    }

    /** A command for a level that is painted. Any other level is left as it is. */
    function withPainting(change: (session: pocket.remix.Session, maze: pocket.painted.PaintedMaze) => void): void {
        pocket.remix.command(pocket.remix.Each.Level, session => {
            const maze = pocket.painted.paintedMazeOf(session.game)
            if (maze) change(session, maze)
            else pocket.remix.warn("Tile pictures need a painted maze")
        })
    }

    /**
     * Run some code once for each tile that has this picture. In "on start", it runs as each level starts.
     * @param picture the tile
     */
    //% blockId=pac_for_each_tile block="for each tile $picture at $column $row"
    //% picture.shadow=pac_gallery_tile picture.defl=pacTiles.button
    //% handlerStatement=1 draggableParameters="reporter"
    //% subcategory="Mazes" color="#2f55d4" group="Painted tiles" weight=80
    //% help="github:Pocket Pac/docs/help/painting"
    export function forEachTile(picture: Image, handler: (column: number, row: number) => void): void {
        pocket.remix.watchRuns()
        withPainting((session, maze) =>
            pocket.remix.callInGame(session, () =>
                pocket.painted.forEachCell(maze, picture, cell => {
                    // The handler may pause, and its level be over by now.
                    if (handler && session.game.maze == maze) handler(maze.column(cell) + 1, maze.row(cell) + 1)
                })
            )
        )
    }

    /**
     * Paint one tile of the maze. It does what its picture means, and the empty tile rubs out what is there.
     * @param column from 1 at the left, eg: 2
     * @param row from 1 at the top, eg: 2
     * @param picture the tile to paint
     */
    //% blockId=pac_paint_tile block="paint column $column row $row with $picture"
    //% column.defl=2 row.defl=2
    //% picture.shadow=pac_gallery_tile picture.defl=pacTiles.powerPellet
    //% subcategory="Mazes" color="#2f55d4" group="Painted tiles" weight=90
    //% help="github:Pocket Pac/docs/help/painting"
    export function paintTile(column: number, row: number, picture: Image): void {
        withPainting((session, maze) => {
            const painted = pocket.painted.pictureFor(session, picture)
            if (painted) pocket.painted.paint(session, pocket.remix.cellAt(maze, column, row), painted)
        })
    }

    /**
     * Paint over every tile that has one picture, as when a button opens all the gates.
     * @param from the tiles to paint over
     * @param to the tile to paint
     */
    //% blockId=pac_replace_tiles block="replace all $from with $to"
    //% from.shadow=pac_gallery_tile from.defl=pacTiles.lava
    //% to.shadow=pac_gallery_tile to.defl=pacTiles.dungeonFloor
    //% group="Actions" weight=100
    //% help="github:Pocket Pac/docs/help/painting"
    export function replaceTiles(from: Image, to: Image): void {
        withPainting((session, maze) => {
            const painted = pocket.painted.pictureFor(session, to)
            if (painted) pocket.painted.forEachCell(maze, from, cell => pocket.painted.paint(session, cell, painted))
        })
    }

    /**
     * Paint over one tile that has this picture, picked by chance. Nobody is standing on it.
     * @param from the tiles to pick from
     * @param to the tile to paint
     */
    //% blockId=pac_paint_random_tile block="replace a random $from with $to"
    //% from.shadow=pac_gallery_tile from.defl=pacTiles.dungeonFloor
    //% to.shadow=pac_gallery_tile to.defl=pacTiles.powerPellet
    //% subcategory="Mazes" color="#2f55d4" group="Painted tiles" weight=85
    //% help="github:Pocket Pac/docs/help/painting"
    export function paintRandomTile(from: Image, to: Image): void {
        withPainting((session, maze) => {
            const taken = pocket.actorsOf(session.game).map(actor => actor.cell)
            let picked = pocket.NOWHERE
            let seen = 0
            // Each takes the place of the last with a chance that leaves all equally likely.
            pocket.painted.forEachCell(maze, from, cell => {
                if (taken.indexOf(cell) < 0 && session.game.random.below(++seen) == 0) picked = cell
            })
            const painted = pocket.painted.pictureFor(session, to)
            if (painted && picked >= 0) pocket.painted.paint(session, picked, painted)
        })
    }

    /**
     * True if the tile at a place in the maze has this picture now.
     * @param column from 1 at the left, eg: 2
     * @param row from 1 at the top, eg: 2
     * @param picture the tile
     */
    //% blockId=pac_tile_is block="column $column row $row is $picture"
    //% column.defl=2 row.defl=2
    //% picture.shadow=pac_gallery_tile picture.defl=pacTiles.dungeonFloor
    //% subcategory="Mazes" color="#2f55d4" group="Painted tiles" weight=75
    //% help="github:Pocket Pac/docs/help/tile-pictures"
    export function tileIs(column: number, row: number, picture: Image): boolean {
        const maze = pocket.painted.paintedMazeOf(pocket.remix.played())
        if (!maze) return false
        return pocket.painted.isSame(
            pocket.painted.stackAt(maze, pocket.remix.cellAt(maze, column, row)).picture.image,
            picture
        )
    }

    /**
     * How many tiles have this picture now. One that is under a crate does not count.
     * @param picture the tile
     */
    //% blockId=pac_count_tiles block="number of tiles $picture"
    //% picture.shadow=pac_gallery_tile picture.defl=pacTiles.dot
    //% subcategory="Mazes" color="#2f55d4" group="Painted tiles" weight=70
    //% help="github:Pocket Pac/docs/help/tile-pictures"
    export function countTiles(picture: Image): number {
        const maze = pocket.painted.paintedMazeOf(pocket.remix.played())
        let count = 0
        if (maze) pocket.painted.forEachCell(maze, picture, () => count++)
        return count
    }

    /** How many keys Pac holds. Each level starts with none. */
    //% blockId=pac_keys block="keys"
    //% subcategory="Mazes" color="#2f55d4" group="Painted tiles" weight=65
    //% help="github:Pocket Pac/docs/help/painted-maze"
    export function keys(): number {
        const maze = pocket.painted.paintedMazeOf(pocket.remix.played())
        return maze ? maze.keys : 0
    }
}
