// Reads a painted maze from one of Arcade's tilemaps, and finds what is wrong with it.
namespace pocket.painted {
    /** @param meaningFor says what each of the tilemap's pictures means */
    export function readTilemap(
        tilemap: tiles.TileMapData,
        meaningFor: (image: Image) => pac.Meaning,
        isNeon: boolean
    ): Maze {
        const maze = new PaintedMaze(tilemap ? tilemap.width : 1, tilemap ? tilemap.height : 1)
        maze.isNeon = isNeon
        const blank = image.create(1, 1)
        if (!tilemap || maze.mistake) {
            maze.mistake = tilemap
                ? maze.mistake + ". Make the tilemap smaller"
                : "The block has no tilemap. Put one in, and paint it"
            stackFor(maze, addPicture(maze, blank, pac.Meaning.Floor), pac.Meaning.Floor, NOWHERE)
            return maze
        }
        maze.side = 1 << tilemap.scale
        const pictures = tilemap.getTileset().map(tile => {
            return knownPicture(maze, tile) || addPicture(maze, tile || blank, meaningFor(tile || blank))
        })
        const bare = knownPicture(maze, blank) || addPicture(maze, blank, meaningFor(blank))
        readArt(maze, tilemap, pictures, bare)
        layFloors(maze, bare)
        setTiles(maze)
        closeOpenEdges(maze, Dir.Up, maze.width, 1, maze.cells - maze.width)
        closeOpenEdges(maze, Dir.Left, maze.height, maze.width, maze.width - 1)
        if (!maze.mistake && maze.find(Tile.PacStart) < 0) findStart(maze)
        return maze
    }

    /** Keeps the first mistake. */
    function refuse(maze: PaintedMaze, cell: number, what: string): void {
        if (maze.mistake) return
        maze.mistake = what
        maze.faultyCell = cell
    }

    /** A marked wall is a wall whatever its picture, but for the walls that open, move or let ghosts through. */
    function markedMeaning(meaning: pac.Meaning): pac.Meaning {
        return isMovableWall(meaning) || meaning == pac.Meaning.GhostWall ? meaning : pac.Meaning.Wall
    }

    /** Gives each cell a stack of its own picture alone. */
    function readArt(maze: PaintedMaze, tilemap: tiles.TileMapData, pictures: Picture[], bare: Picture): void {
        // By a tile's number, twice that plus 1 if it is marked as a wall.
        const places: number[] = []
        let cell = 0
        for (let y = 0; y < maze.height; y++) {
            for (let x = 0; x < maze.width; x++, cell++) {
                const key = 2 * tilemap.getTile(x, y) + (tilemap.isWall(x, y) ? 1 : 0)
                if (places[key] === undefined) {
                    const picture = pictures[key >> 1] || bare
                    const isLost =
                        key & 1 &&
                        !maze.isNeon &&
                        (picture.meaning == pac.Meaning.PacStart || picture.meaning == pac.Meaning.Exit)
                    if (isLost) refuse(maze, cell, "This tile is marked as a wall. Rub that off with the wall tool")
                    places[key] = addStack(
                        maze,
                        cell,
                        picture,
                        key & 1 ? markedMeaning(picture.meaning) : picture.meaning,
                        NOWHERE
                    )
                }
                maze.art[cell] = places[key]
            }
        }
        for (let tile = 0; tile < pictures.length; tile++) {
            pictures[tile].isAlwaysWall = places[2 * tile] === undefined && places[2 * tile + 1] !== undefined
        }
    }

    function addStack(maze: PaintedMaze, cell: number, picture: Picture, meaning: pac.Meaning, under: number): number {
        const place = stackFor(maze, picture, meaning, under)
        if (place < 0) refuse(maze, cell, "The maze has too many kinds of tile. Paint it with fewer")
        return Math.max(0, place)
    }

    /** Puts a floor under each tile that shows one, or will leave one behind. */
    function layFloors(maze: PaintedMaze, bare: Picture): void {
        const counts = maze.stacks.map(() => 0)
        for (let cell = 0; cell < maze.cells; cell++) counts[maze.art[cell]]++
        const floors = maze.stacks.filter(stack => stack.isFloor).length
        let most = 0
        for (let place = 0; place < counts.length; place++) {
            const stack = maze.stacks[place]
            if (!stack.isFloor || stack.meaning != pac.Meaning.Floor || counts[place] <= most) continue
            most = counts[place]
            maze.usualFloor = place
        }
        if (most == 0) maze.usualFloor = addStack(maze, 0, bare, pac.Meaning.Floor, NOWHERE)
        // With only one floor to choose from, no tile has to look round.
        const hasChoice = floors > (most > 0 ? 1 : 0)
        const onUsual = maze.stacks.map(() => NOWHERE)
        const needs = maze.stacks.map(stack => needsFloor(stack.picture, stack.meaning))
        for (let cell = 0; cell < maze.cells; cell++) {
            const place = maze.art[cell]
            if (!needs[place]) continue
            const stack = maze.stacks[place]
            const floor = hasChoice ? floorAround(maze, cell, isStart(stack.meaning)) : maze.usualFloor
            const isUsual = floor == maze.usualFloor
            const laid =
                isUsual && onUsual[place] >= 0
                    ? onUsual[place]
                    : addStack(maze, cell, stack.picture, stack.meaning, floor)
            if (isUsual) onUsual[place] = laid
            maze.art[cell] = laid
        }
    }

    /** Doors and crates are floor for now, so that the dots behind them count. The level's start shuts them. */
    function setTiles(maze: PaintedMaze): void {
        const plain = maze.stacks.map(stack => (isMovableWall(stack.meaning) ? Tile.Floor : tileFor(stack.meaning)))
        // The first end of each teleporter, and whether it has its second.
        const ends: number[] = []
        const isPaired: boolean[] = []
        let ghosts = 0
        for (let cell = 0; cell < maze.cells; cell++) {
            const stack = maze.stacks[maze.art[cell]]
            let tile = plain[maze.art[cell]]
            if (stack.meaning == pac.Meaning.Exit) countExits(maze, 1)
            else if (stack.meaning == pac.Meaning.PacStart) tile = placePac(maze, cell)
            else if (stack.meaning == pac.Meaning.Teleporter) tile = pairUp(maze, cell, ends, isPaired)
            else if (stack.meaning == pac.Meaning.GhostStart) {
                if (ghosts == MAX_GHOSTS) refuse(maze, cell, "This is ghost number 17. Paint floor over all but 16")
                tile = Tile.RedStart + (ghosts++ & 3)
            }
            maze.tiles[cell] = tile
        }
        const lone = isPaired.indexOf(false)
        if (lone >= 0) refuse(maze, ends[lone], "This teleporter leads nowhere. Paint one more just like it")
    }

    function placePac(maze: PaintedMaze, cell: number): Tile {
        if (maze.find(Tile.PacStart) < 0) return Tile.PacStart
        if (maze.secondStart !== undefined) refuse(maze, cell, "This is a third start for Pac. Paint floor over it")
        maze.secondStart = cell
        return Tile.Floor
    }

    /** Teleporters with the same picture pair up in the order of reading. */
    function pairUp(maze: PaintedMaze, cell: number, ends: number[], isPaired: boolean[]): Tile {
        const picture = maze.stacks[maze.art[cell]].picture
        for (let pair = 0; pair < ends.length; pair++) {
            if (isPaired[pair] || maze.stacks[maze.art[ends[pair]]].picture != picture) continue
            isPaired[pair] = true
            return Tile.Teleporter + pair
        }
        if (ends.length == TELEPORTERS) {
            refuse(maze, cell, "This teleporter is more than 26 pairs. Paint floor over it")
            return Tile.Floor
        }
        ends.push(cell)
        isPaired.push(false)
        return Tile.Teleporter + ends.length - 1
    }

    /** For a tilemap whose old game placed the player by code. Only plain floor and dots will do. */
    function findStart(maze: PaintedMaze): void {
        const hidden = newBits(maze.cells)
        for (let cell = 0; cell < maze.cells; cell++) {
            if (maze.tiles[cell] != Tile.Floor || maze.stacks[maze.art[cell]].meaning == pac.Meaning.Floor) continue
            setBit(hidden, cell)
            maze.tiles[cell] = Tile.Wall
        }
        addStarts(maze, maze.isNeon)
        for (let cell = 0; cell < maze.cells; cell++) if (hasBit(hidden, cell)) maze.tiles[cell] = Tile.Floor
        if (maze.find(Tile.PacStart) < 0)
            refuse(maze, NOWHERE, "Pac has nowhere to stand. Paint his tile from the gallery")
        else if (!maze.isNeon) maze.advice = "Paint Pac from the\ngallery where he starts"
    }

    /**
     * In Arcade, a tilemap's edge stops a sprite. So two opposite edges lead round only through the gaps in a painted border.
     * @param step from one cell of an edge to the next
     * @param across from one edge to the other
     */
    function closeOpenEdges(maze: Maze, dir: Dir, length: number, step: number, across: number): void {
        if (isMostlyOpen(maze, 0, length, step) && isMostlyOpen(maze, across, length, step))
            maze.closedEdges |= (1 << dir) | (1 << opposite(dir))
    }

    /** The corners belong to the other edges too, so they are left out. */
    function isMostlyOpen(maze: Maze, first: number, length: number, step: number): boolean {
        let open = 0
        for (let i = 1; i < length - 1; i++) if (maze.tiles[first + i * step] != Tile.Wall) open++
        return open > 1 && 2 * open > length - 2
    }
}
