// Adds a painted maze as a level, and gets it ready when its turn comes.
namespace pocket.painted {
    export function addLevel(
        tilemap: tiles.TileMapData,
        meaningFor: (image: Image) => pac.Meaning,
        isNeon: boolean
    ): void {
        remix.join()
        // The maze has to be ready before anything else that a remix does to a level.
        if (remix.onLevel.indexOf(startLevel) < 0) remix.onLevel.unshift(startLevel)
        if (remix.onTick.indexOf(keepUp) < 0) remix.onTick.unshift(keepUp)
        remix.hook(remix.onTick, advise)
        remix.hook(remix.onTick, finishPush)
        remix.addScale(weighPainting)
        remix.paintKind = paintKind
        board.afterOpen = openView
        board.drawTiles = drawTiles
        play.explainMistake = explainMistake
        play.listOptions = listOptions
        remix.addMaze(tilemap ? tilemap.width * tilemap.height : 0, () => readTilemap(tilemap, meaningFor, isNeon))
    }

    function startLevel(session: remix.Session): void {
        const game = session.game
        const maze = paintedMazeOf(game)
        if (session.guide) session.guide.terrain = undefined
        if (!maze) return
        remix.guideOf(session).terrain = new PaintedTerrain(session)
        session.scoreAtLevel = game.score
        // Survival has put a crowd of its own in place of the painted ghosts.
        if (!maze.isNeon && !game.rules.needsDots) {
            game.ghosts = ghostStarts(maze).map(start => new Actor(start.cell, start.personality))
            for (const ghost of game.ghosts) ghost.backToStart()
        }
        for (const ghost of game.ghosts) dressAsTile(maze, ghost, stackAt(maze, ghost.start).picture)
        const toSettle = maze.stacks.map(stack => isStart(stack.meaning) || isMovableWall(stack.meaning))
        for (let cell = 0; cell < maze.cells; cell++) {
            if (!toSettle[maze.art[cell]]) continue
            const stack = stackAt(maze, cell)
            if (isStart(stack.meaning)) maze.art[cell] = stack.under
            else changeTile(game, cell, Tile.Wall)
        }
        if (maze.secondStart === undefined) maze.secondStart = plainFloorNear(game, maze)
    }

    function keepUp(session: remix.Session): void {
        const game = session.game
        // Points that the game began with do not belong to the first attempt.
        if (game.playTicks == 0 && !session.levelIsTold) session.scoreAtLevel = game.score
        // A stage with an exit outlasts its minute, and its bar must not grow over the rest of the footer.
        const stage = remix.survivalOf(game)
        if (stage && stage.ticksLeft < -TICKS_PER_SECOND) stage.ticksLeft += TICKS_PER_SECOND
    }

    /** For player 2, who must not start in lava or on a key. */
    function plainFloorNear(game: Game, maze: PaintedMaze): number {
        const start = game.pac.start
        const isPlain = (cell: number): boolean =>
            game.paths.pacReaches(cell) &&
            maze.tiles[cell] <= Tile.Dot &&
            stackAt(maze, cell).meaning <= pac.Meaning.Dot
        const cell = nearestCell(maze, start, near => isPlain(near) && squaredDistance(maze, near, start) > 2)
        return cell < 0 ? start : cell
    }

    function listOptions(): void {
        const maze = paintedMazeOf(play.game)
        if (maze) menu.item("Start level again", startAgain)
        // A painting has one look, and one view.
        if (maze && !maze.isNeon) menu.toggle("Sound   ", Option.Silent, "On", "Off")
        else play.listUsualOptions()
    }

    /** A crate can be pushed where it will never come out. The points of the attempt go too. */
    function startAgain(): void {
        const session = remix.sessionOf(play.game)
        play.game.score = session.scoreAtLevel as number
        remix.goToLevel(session, play.game.level)
        play.resume()
    }

    /** A ghost looks like the tile that it was painted with, unless that is our own. */
    export function dressAsTile(maze: PaintedMaze, ghost: Actor, picture: Picture): void {
        if (maze.isNeon || picture.meaning != pac.Meaning.GhostStart || picture.image.equals(pacTiles.ghostStart))
            return
        if (!picture.look) picture.look = new remix.Look([picture.image], 1)
        remix.dress(ghost, picture.look)
    }

    export function countMeaning(maze: PaintedMaze, meaning: pac.Meaning): number {
        if (!maze.stacks.some(stack => stack.meaning == meaning)) return 0
        let count = 0
        for (let cell = 0; cell < maze.cells; cell++) if (stackAt(maze, cell).meaning == meaning) count++
        return count
    }

    /** Just before the first move, when the start's handlers have added what they will. */
    function advise(session: remix.Session): void {
        const maze = paintedMazeOf(session.game)
        if (session.levelIsChecked || session.isStarting || !maze) return
        session.levelIsChecked = true
        const advice = whatIsMissing(session.game, maze) || maze.advice
        if (advice) remix.warn(advice)
    }

    function whatIsMissing(game: Game, maze: PaintedMaze): string {
        if (maze.find(Tile.Wall) < 0) return "The tilemap has no walls\nUse its wall tool"
        if (maze.isNeon && game.ghosts.length == 0) return "There are no ghosts.\nPaint the ghost tile"
        // A program with handlers may have a goal of its own, or hand out keys later.
        if (remix.hasHandlers()) return ""
        if (game.rules.needsDots && game.dots == 0 && !maze.exits)
            return "There is no way to win.\nPaint an exit, or dots"
        const isLocked = countMeaning(maze, pac.Meaning.Door) > 0 && countMeaning(maze, pac.Meaning.Key) == 0
        return isLocked ? "A door needs a key.\nPaint one in the maze" : ""
    }
}
