// Each maze that is added is one level. The first one takes the place of the game's own mazes.
namespace pac {
    /**
     * Add a maze that is painted with one pixel for each tile: blue for walls, white for dots, green for power pellets,
     * yellow for Pac, and red, pink, light blue or orange for ghosts.
     * @param picture the maze
     */
    //% blockId=pac_add_picture_maze block="add maze from picture $picture"
    //% picture.shadow=screen_image_picker
    //% picture.defl="img`\n888888888\n871121178\n818818818\n811111118\n818818818\n811151118\n888888888\n`"
    //% group="Maze" weight=90
    //% help="github:Pocket Pac/docs/help/picture-maze"
    export function addPictureMaze(picture: Image): void {
        pocket.remix.addMaze(picture ? picture.width * picture.height : 0, () =>
            pocket.mazeFromPicture(picture || image.create(1, 1))
        )
    }

    /**
     * Add a maze that is written as text: % for walls, . for dots, o for power pellets, P for Pac and G for ghosts.
     * A new line or a / ends a row.
     * @param text the maze, eg: "%%%%%%%/%P..oG%/%.%%%.%/%.....%/%%%%%%%"
     */
    //% blockId=pac_add_text_maze block="add maze from text $text"
    //% subcategory="Mazes" color="#2f55d4" group="Other mazes" weight=95
    //% help="github:Pocket Pac/docs/help/text-maze"
    export function addTextMaze(text: string): void {
        // The text is read anew for each level, since a handheld's heap holds only one large maze.
        pocket.remix.addMaze(0, () => pocket.mazeFromText(text || ""))
    }

    /**
     * Add a new maze that the computer draws. The same seed always gives the same maze.
     * @param seed any whole number from 0 to 536870911, eg: 1
     */
    //% blockId=pac_add_random_maze block="add random maze from seed $seed"
    //% seed.defl=1
    //% subcategory="Mazes" color="#2f55d4" group="Other mazes" weight=90
    //% help="github:Pocket Pac/docs/help/random-maze"
    export function addRandomMaze(seed: number): void {
        const whole = pocket.remix.within(seed, 0, pocket.MOST_SEED)
        pocket.remix.addMaze(0, () => pocket.randomMaze(whole))
    }

    /**
     * Add a maze from a tilemap. Its walls are the walls, and four of its tiles stand for the rest.
     * Left blank, they are the empty tile, the red crystal, the insignia and the hole, as in a new block's tilemap.
     * With no tile for Pac, he and the ghosts get starts of their own.
     * @param tilemap the maze
     * @param dot the tile for a dot
     * @param powerPellet the tile for a power pellet
     * @param pacStart the tile that Pac starts on
     * @param ghostStart the tile that ghosts start on
     */
    //% blockId=pac_add_tilemap_maze
    //% block="add maze from $tilemap dot $dot power pellet $powerPellet Pac $pacStart ghost $ghostStart"
    //% tilemap.shadow=tiles_tilemap_editor dot.shadow=tileset_tile_picker powerPellet.shadow=tileset_tile_picker
    //% pacStart.shadow=tileset_tile_picker ghostStart.shadow=tileset_tile_picker
    //% dot.decompileIndirectFixedInstances=true powerPellet.decompileIndirectFixedInstances=true
    //% pacStart.decompileIndirectFixedInstances=true ghostStart.decompileIndirectFixedInstances=true
    //% tilemap.defl="tiles.createTilemap(hex`070005000101010101010101020004000001010001010100010100000300000101010101010101`,img`\n2222222\n2.....2\n2.222.2\n2.....2\n2222222\n`,[myTiles.transparency16,sprites.builtin.brick,sprites.dungeon.collectibleRedCrystal,sprites.dungeon.collectibleInsignia,sprites.dungeon.hazardHole],TileScale.Sixteen)"
    //% snippet="pac.addTilemapMaze(tilemap` `, sprites.dungeon.collectibleBlueCrystal, sprites.dungeon.collectibleRedCrystal, sprites.dungeon.collectibleInsignia, sprites.dungeon.hazardHole)"
    //% subcategory="Mazes" color="#2f55d4" group="Other mazes" weight=100
    //% help="github:Pocket Pac/docs/help/tilemap-maze"
    export function addTilemapMaze(
        tilemap: tiles.TileMapData,
        dot: Image,
        powerPellet: Image,
        pacStart: Image,
        ghostStart: Image
    ): void {
        const key = [
            dot,
            unlessBlank(powerPellet, sprites.dungeon.collectibleRedCrystal),
            unlessBlank(pacStart, sprites.dungeon.collectibleInsignia),
            unlessBlank(ghostStart, sprites.dungeon.hazardHole)
        ]
        const meanings = [Meaning.Dot, Meaning.PowerPellet, Meaning.PacStart, Meaning.GhostStart]
        const meaningFor = (tile: Image): Meaning => {
            const place = pocket.painted.findPicture(key, tile)
            return place < 0 ? pocket.painted.meaningOf(tile) : meanings[place]
        }
        pocket.painted.addLevel(tilemap, meaningFor, true)
    }

    /** The editor blanks every tile of a new block, which still has to play with the tilemap that it comes with. */
    function unlessBlank(tile: Image, usual: Image): Image {
        return pocket.painted.isBlank(tile) ? usual : tile
    }
}
