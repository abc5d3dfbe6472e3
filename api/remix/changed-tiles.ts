// Changes a tile for a remix, and keeps the picture up to date without stopping it for long.
namespace pocket.remix {
    /** In one frame, so few changes are drawn one by one. After more, the maze is drawn again, row by row. */
    const MOST_DRAWN_AT_ONCE = 4
    const TILES_A_FRAME = 100
    /** A frame with more changes than this leaves the drawing to the next. */
    const MANY_CHANGES = 50
    /** New wall colours sweep down the maze slowly enough to keep the frame rate. */
    const SWEPT_TILES_A_FRAME = 32

    /** Puts a kind of tile in a painted maze. It is set with the first, so that other programs go without its code. */
    export let paintKind: ((session: Session, cell: number, kind: pac.Tile) => void) | undefined

    let changesInFrame: number
    let tilesAFrame: number
    let isDrawingPutOff: boolean
    let isWatching: boolean

    /** Gives false, and says why, if the tile cannot be put there. A teleporter of NOWHERE is one too many. */
    export function putTile(session: Session, cell: number, tile: number): boolean {
        const game = session.game
        if (tile < 0) {
            warn("A maze holds at most 26 pairs of teleporters")
            return false
        }
        const dots = game.dotsLeft
        const drawChange = game.onTileChanged
        game.onTileChanged = undefined
        const isPut = changeTile(game, cell, tile)
        game.onTileChanged = drawChange
        if (isPut) redrawTile(session, cell)
        else warn("That wall would leave no room to stand")
        if (game.dotsLeft < dots) session.lostADot = true
        return isPut
    }

    export function redrawTile(session: Session, cell: number): void {
        if (!isWatching) watchChanges()
        if (session.game != playView.game) return
        if (++changesInFrame > MOST_DRAWN_AT_ONCE) return repaint(session, TILES_A_FRAME)
        drawOnBackdrop()
        if (camera.hasFullTiles()) board.drawRound(cell, 0)
        else board.drawChanged(cell)
    }

    export function sweepWalls(session: Session): void {
        hook(onFrame, repaintRows)
        if (session.game == playView.game) repaint(session, SWEPT_TILES_A_FRAME)
    }

    function repaint(session: Session, pace: number): void {
        if (session.rowsToRepaint == 0 || pace > tilesAFrame) tilesAFrame = pace
        session.rowsToRepaint = session.game.maze.height
    }

    function watchChanges(): void {
        isWatching = true
        changesInFrame = 0
        hook(onFrame, repaintRows)
        hook(onTick, checkDots)
    }

    function repaintRows(): void {
        isDrawingPutOff = changesInFrame > MANY_CHANGES && !isDrawingPutOff
        changesInFrame = 0
        const game = playView.game
        if (isDrawingPutOff || !game || !game.mod || sessionOf(game).rowsToRepaint == 0) return
        const session = sessionOf(game)
        const maze = game.maze
        drawOnBackdrop()
        for (let tiles = 0; tiles < tilesAFrame && session.rowsToRepaint > 0; session.rowsToRepaint--) {
            const row = (session.nextRow %= maze.height)
            const y = camera.yOf(row * maze.width)
            board.drawRow(row)
            if (y >= 0 && y < HEIGHT) tiles += Math.min(maze.width, Math.idiv(WIDTH, camera.tileSize))
            session.nextRow++
        }
        if (session.rowsToRepaint == 0) session.nextRow = 0
        canvas = display
    }

    /** Not before the next tick of play, so that a handler can take dots away and then put others down. */
    function checkDots(session: Session): void {
        const game = session.game
        if (!session.lostADot || game.phase != Phase.Playing) return
        session.lostADot = false
        if (game.dotsLeft == 0 && game.rules.needsDots) game.clearLevel()
    }
}
