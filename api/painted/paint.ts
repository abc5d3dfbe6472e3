// Changes the tiles of a painted maze in play.
namespace pocket.painted {
    const NEW_PICTURE_BYTES = 100

    /** Gives a cell this stack, and the engine the tile that goes with it. Gives false if that cannot be done. */
    export function putStack(session: remix.Session, cell: number, place: number): boolean {
        const maze = session.game.maze as PaintedMaze
        if (place < 0) {
            remix.warn("The maze has too many kinds of tile")
            return false
        }
        const before = stackAt(maze, cell)
        const after = maze.stacks[place]
        if (after == before) return true
        const tile =
            after.meaning == pac.Meaning.Teleporter
                ? teleporterFor(session.game, after.picture)
                : tileFor(after.meaning)
        const placeBefore = maze.art[cell]
        maze.art[cell] = place
        if (cell == maze.slidingTo) maze.slidingTo = NOWHERE
        if (!remix.putTile(session, cell, tile)) {
            maze.art[cell] = placeBefore
            return false
        }
        if (before.meaning == pac.Meaning.Exit) countExits(maze, -1)
        if (after.meaning == pac.Meaning.Exit) countExits(maze, 1)
        return true
    }

    /** One with the same picture that lacks its partner, or else a new one, or NOWHERE if all are in use. */
    function teleporterFor(game: Game, picture: Picture): number {
        const ends = game.paths.ends
        let unused = NOWHERE
        for (let pair = TELEPORTERS - 1; pair >= 0; pair--) {
            const hasFirst = ends[2 * pair] !== undefined
            if (hasFirst == (ends[2 * pair + 1] !== undefined)) {
                if (!hasFirst) unused = Tile.Teleporter + pair
            } else if (stackAt(game.maze as PaintedMaze, ends[2 * pair + (hasFirst ? 0 : 1)]).picture == picture) {
                return Tile.Teleporter + pair
            }
        }
        return unused
    }

    /** The floor that a tile lies on, or would. */
    function floorAt(maze: PaintedMaze, cell: number): number {
        let place = maze.art[cell]
        while (place >= 0 && !maze.stacks[place].isFloor) place = maze.stacks[place].under
        return place >= 0 ? place : floorAround(maze, cell, false)
    }

    /** The maze's Picture for an image, which is added if it is new and there is room. */
    export function pictureFor(session: remix.Session, image: Image): Picture | undefined {
        const maze = session.game.maze as PaintedMaze
        const known = knownPicture(maze, image)
        if (known || !remix.hasRoom(session, NEW_PICTURE_BYTES + remix.bytesOf(image), "another tile")) return known
        // A copy, since the remixer may draw on the image again for the next tile.
        return addPicture(maze, image.clone(), meaningOf(image))
    }

    /** The blank picture rubs a tile out, down to its floor. A start becomes floor, and puts a ghost or Pac's start there. */
    export function paint(session: remix.Session, cell: number, picture: Picture): void {
        const maze = session.game.maze as PaintedMaze
        const isMarked = picture.isAlwaysWall && tileFor(picture.meaning) < Tile.Gate
        const meaning = isMarked ? pac.Meaning.Wall : picture.meaning
        if (isStart(meaning) || (picture.isBlank && meaning == pac.Meaning.Floor)) {
            if (!putStack(session, cell, floorAt(maze, cell))) return
            if (meaning == pac.Meaning.PacStart) session.game.pac.start = cell
            if (meaning == pac.Meaning.GhostStart) hatch(session, cell, picture)
        } else {
            const under = needsFloor(picture, meaning) ? floorAt(maze, cell) : NOWHERE
            putStack(session, cell, stackFor(maze, picture, meaning, under))
        }
    }

    /** For `pac.setTileMeaning` in play. */
    export function changeMeaning(session: remix.Session, picture: Picture, meaning: pac.Meaning): void {
        const maze = session.game.maze as PaintedMaze
        const before = picture.meaning
        picture.meaning = meaning
        // A floor also lies under dots and keys. A stack comes after the one under it, so one pass is enough.
        if (isGround(before) && isGround(meaning)) {
            for (const stack of maze.stacks) {
                if (stack.picture == picture && stack.meaning == before) stack.meaning = meaning
                stack.settle(maze.stacks[stack.under])
            }
            return
        }
        forEachCell(maze, picture.image, cell => {
            const isMarked = stackAt(maze, cell).meaning == pac.Meaning.Wall && before != pac.Meaning.Wall
            if (!isMarked || isMovableWall(meaning)) paint(session, cell, picture)
        })
    }

    /** It is like a ghost that was painted before the game, and becomes "this ghost". */
    function hatch(session: remix.Session, cell: number, picture: Picture): void {
        const game = session.game
        if (game.ghosts.length >= MAX_GHOSTS) return remix.warn("A maze holds at most 16 ghosts")
        const ghost = new Actor(cell, game.ghosts.length & 3)
        game.ghosts.push(ghost)
        ghost.backToStart()
        moveActor(game, ghost, cell)
        dressAsTile(game.maze as PaintedMaze, ghost, picture)
        remix.applyTraits(game, ghost)
        remix.chooseGhost(session, ghost)
    }

    /** For `pac.setTile`: paints with the maze's own picture for that meaning, or else with the gallery's. */
    export function paintKind(session: remix.Session, cell: number, kind: pac.Tile): void {
        const meaning = [
            pac.Meaning.Floor,
            pac.Meaning.Dot,
            pac.Meaning.PowerPellet,
            pac.Meaning.Wall,
            pac.Meaning.GhostWall,
            pac.Meaning.Teleporter
        ][kind]
        const maze = session.game.maze as PaintedMaze
        const own = maze.stacks.find(stack => stack.meaning == meaning)
        const picture = own ? own.picture : pictureFor(session, galleryPicture(meaning))
        if (meaning == pac.Meaning.Floor) putStack(session, cell, floorAt(maze, cell))
        else if (picture) {
            putStack(
                session,
                cell,
                stackFor(maze, picture, meaning, needsFloor(picture, meaning) ? floorAt(maze, cell) : NOWHERE)
            )
        }
    }

    function galleryPicture(meaning: pac.Meaning): Image {
        if (meaning == pac.Meaning.Dot) return pacTiles.dot
        if (meaning == pac.Meaning.PowerPellet) return pacTiles.powerPellet
        if (meaning == pac.Meaning.GhostWall) return pacTiles.ghostWall
        return meaning == pac.Meaning.Teleporter ? pacTiles.teleporter : pacTiles.dungeonWall
    }

    /** Visits the cells that have this picture now. What `visit` paints makes no difference to which those are. */
    export function forEachCell(maze: PaintedMaze, image: Image, visit: (cell: number) => void): void {
        const picture = knownPicture(maze, image)
        if (!picture) return
        const found = newBits(maze.cells)
        const mayHave = maze.stacks.map(
            stack =>
                stack.picture == picture || stack.meaning == pac.Meaning.Dot || stack.meaning == pac.Meaning.PowerPellet
        )
        for (let cell = 0; cell < maze.cells; cell++) {
            if (mayHave[maze.art[cell]]) if (stackAt(maze, cell).picture == picture) setBit(found, cell)
        }
        for (let byte = 0; byte < found.length; byte++) {
            if (found[byte] != 0)
                for (let cell = 8 * byte; cell < 8 * byte + 8; cell++) if (hasBit(found, cell)) visit(cell)
        }
    }
}
