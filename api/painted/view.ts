// Draws a painted maze with its own art or, in the neon look, the tiles that neon has no picture for.
namespace pocket.painted {
    const CLOSE_SIDE = 16
    /** The heap that pictures at another size than their own may take. Past it, all are dropped and made again. */
    const MOST_FITTED_BYTES = 3000

    export function openView(shown: Maze): void {
        if (!(shown instanceof PaintedMaze)) return
        const maze = shown as PaintedMaze
        remix.drawOverActors(drawSlidingCrate)
        remix.drawOverActors(drawFooter, true)
        remix.hook(remix.overlays, drawKeys)
        dropFitted(maze)
        if (maze.isNeon) return
        camera.useFullTiles(tileSide(maze))
        // The usual one goes first, so that the heap does not have to hold both.
        board.skin = null as never
        const sheet = camera.tileSize == CLOSE_SIDE ? art.largeActors() : art.smallActors()
        board.skin = withOutlinedPac(new Skin(sheet, false))
    }

    /** Close up, unless the maze is all in view at its own small size, or two players both have to see it. */
    function tileSide(maze: PaintedMaze): number {
        const hasTwo = !!playView.game && !!playView.game.secondPac
        if (camera.hasRoomFor(CLOSE_SIDE)) return CLOSE_SIDE
        if (camera.hasRoomFor(8) && (hasTwo || maze.side <= 8)) return 8
        return hasTwo ? 4 : CLOSE_SIDE
    }

    /** Draws the tiles that reach into a rectangle of the screen. */
    export function drawTiles(x: number, y: number, width: number, height: number, pelletsOnly: boolean): void {
        const maze = board.maze instanceof PaintedMaze ? (board.maze as PaintedMaze) : undefined
        if (!maze || maze.isNeon) board.drawNeon(x, y, width, height, pelletsOnly)
        if (!maze || pelletsOnly) return
        const side = camera.tileSize
        const shift = side == CLOSE_SIDE ? 4 : side == 8 ? 3 : 2
        // The corner of the first tile.
        const left = camera.originX - (side >> 1)
        const top = camera.originY - (side >> 1)
        // Neon draws a tile further on each side, and would leave its walls over a picture there.
        const more = maze.isNeon ? 1 : 0
        const first = Math.max(0, ((x - left) >> shift) - more)
        const last = Math.min(maze.width - 1, ((x + width - 1 - left) >> shift) + more)
        const bottom = Math.min(maze.height - 1, ((y + height - 1 - top) >> shift) + more)
        for (let row = Math.max(0, ((y - top) >> shift) - more); row <= bottom; row++) {
            for (let column = first; column <= last; column++) {
                drawTile(maze, row * maze.width + column, left + column * side, top + row * side)
            }
        }
    }

    function drawTile(maze: PaintedMaze, cell: number, x: number, y: number): void {
        let stack = stackAt(maze, cell)
        if (cell == maze.slidingTo) stack = maze.stacks[stack.under]
        const isWall = stack.meaning == pac.Meaning.Wall
        if (!maze.isNeon) {
            drawStack(maze, stack, x, y)
            // The empty tile can mean a dot, and a dot has to be seen.
            if (stack.meaning == pac.Meaning.Dot && stack.picture.isBlank) {
                const side = camera.tileSize >> 2
                box(x + ((3 * side) >> 1), y + ((3 * side) >> 1), side, side, Colour.Cream)
            }
            if (isWall && board.flash > 0) canvas.drawRect(x, y, camera.tileSize, camera.tileSize, board.flash)
        } else if (stack.meaning >= pac.Meaning.Exit && !isWall) {
            canvas.drawTransparentImage(fitted(maze, stack.picture), x, y)
        }
    }

    function drawStack(maze: PaintedMaze, stack: Stack, x: number, y: number): void {
        const picture = stack.picture
        if (stack.under < 0 || !picture.hasGaps) return canvas.drawImage(fitted(maze, picture), x, y)
        drawStack(maze, maze.stacks[stack.under], x, y)
        canvas.drawTransparentImage(fitted(maze, picture), x, y)
    }

    /** A picture at the size that is on view. */
    function fitted(maze: PaintedMaze, picture: Picture): Image {
        if (picture.fitted) return picture.fitted
        const side = camera.tileSize
        const own = picture.image
        if (own.width == side && own.height == side) return (picture.fitted = own)
        if (maze.fittedBytes > MOST_FITTED_BYTES) dropFitted(maze)
        const made = image.create(side, side)
        if (!picture.isBlank) made.blit(0, 0, side, side, own, 0, 0, own.width, own.height, true, false)
        maze.fittedBytes += remix.bytesOf(made)
        return (picture.fitted = made)
    }

    function dropFitted(maze: PaintedMaze): void {
        for (const picture of maze.pictures) picture.fitted = undefined
        maze.fittedBytes = 0
    }

    /** Pac gets a dark rim, as the ghosts have, or he would be lost on sand. */
    function withOutlinedPac(skin: Skin): Skin {
        for (let frame = 0; frame < Frame.Body; frame++) {
            const plain = skin.frames[frame]
            const outlined = image.create(plain.width + 2, plain.height + 2)
            for (let dir = 0; dir < 4; dir++) outlined.drawTransparentImage(plain, 1 + stepX(dir), 1 + stepY(dir))
            outlined.replace(Colour.Yellow, Colour.Night)
            outlined.drawTransparentImage(plain, 1, 1)
            skin.frames[frame] = outlined
        }
        return skin
    }

    function drawSlidingCrate(session: remix.Session): void {
        const maze = paintedMazeOf(session.game)
        if (!maze || !maze.pusher || maze.slidingTo < 0) return
        const pusher = maze.pusher
        if (isMidPush(maze, pusher)) actors.locate(pusher)
        const x = isMidPush(maze, pusher) ? actors.x + stepX(pusher.dir) * camera.tileSize : camera.xOf(maze.slidingTo)
        const y = isMidPush(maze, pusher) ? actors.y + stepY(pusher.dir) * camera.tileSize : camera.yOf(maze.slidingTo)
        stamp(fitted(maze, stackAt(maze, maze.slidingTo).picture), x, y)
    }

    /** In a maze that scrolls, ghosts walk on under Survival's footer. */
    function drawFooter(session: remix.Session): void {
        if (camera.areaBottom < HEIGHT && camera.scrolls()) playView.view.updateStill(session.game)
    }

    /** In the top right corner of the maze. */
    function drawKeys(session: remix.Session): void {
        const maze = paintedMazeOf(session.game)
        if (!maze || maze.keys == 0) return
        const right = camera.areaWidth
        const width = 13 + 6 * digitCount(maze.keys)
        box(right - width, camera.areaTop, width, 9, Colour.Night)
        stamp(art.key, right - width + 6, camera.areaTop + 4)
        drawNumber(maze.keys, right - 4, camera.areaTop + 4, digits)
    }
}
