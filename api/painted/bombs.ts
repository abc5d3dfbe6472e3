// Bombs, whose flames run along the corridors of a painted maze.
namespace pocket.bombs {
    const MOST_BOMBS = 3
    const FLAME_TICKS = 24

    class Bomb {
        /** The tiles that its flames reach. */
        cells: number[] = []

        /** @param dueAt the tick of play at which it goes off */
        constructor(
            public cell: number,
            public reach: number,
            public dueAt: number
        ) {}
    }

    let bombs: Bomb[]

    export function add(session: remix.Session, cell: number, reach: number, ticks: number): void {
        const maze = painted.paintedMazeOf(session.game)
        if (!maze) return remix.warn("A bomb needs a painted maze")
        if (!bombs) clear()
        if (bombs.length >= MOST_BOMBS || bombs.some(bomb => bomb.cell == cell)) return
        const bomb = new Bomb(cell, reach, session.game.playTicks + Math.max(1, ticks))
        aim(maze, bomb)
        bombs.push(bomb)
        remix.hook(remix.onLevel, clear)
        remix.hook(remix.onTick, burn)
        remix.drawOverActors(draw)
        sound.play(sounds.push)
    }

    function clear(): void {
        bombs = []
    }

    /** A crate, a nest, or another wall or danger that stands on a floor. */
    function breaks(stack: painted.Stack): boolean {
        const meaning = stack.meaning
        const isInWay = meaning == pac.Meaning.Crate || meaning == pac.Meaning.Deadly || meaning == pac.Meaning.Wall
        return isInWay && stack.under >= 0
    }

    /** Flames stop before a wall or the maze's edge, and at the first thing that they break. */
    function aim(maze: painted.PaintedMaze, bomb: Bomb): void {
        bomb.cells = [bomb.cell]
        for (let dir = 0; dir < 4; dir++) {
            let cell = bomb.cell
            for (let far = 0; far < bomb.reach && !has(bordersAt(maze, cell), dir); far++) {
                cell = maze.beside(cell, dir)
                const isBroken = breaks(painted.stackAt(maze, cell))
                if (isBroken || !isWall(maze.tiles[cell])) bomb.cells.push(cell)
                if (isBroken || isWall(maze.tiles[cell])) break
            }
        }
    }

    function burn(session: remix.Session): void {
        const game = session.game
        if (bombs.length == 0) return
        // Flames stay through a death, to show what caused it.
        if (game.phase == Phase.Dying ? game.phaseLeft == 1 : game.phase >= Phase.Cleared) return clear()
        if (game.phase != Phase.Playing) return
        bombs = bombs.filter(bomb => game.playTicks < bomb.dueAt + FLAME_TICKS)
        for (const bomb of bombs) {
            if (game.playTicks == bomb.dueAt) goOff(session, bomb)
            if (game.playTicks >= bomb.dueAt) hurt(game, bomb.cells)
        }
    }

    function goOff(session: remix.Session, bomb: Bomb): void {
        const maze = session.game.maze as painted.PaintedMaze
        aim(maze, bomb)
        sound.play(sounds.powerPellet)
        for (const cell of bomb.cells) {
            const stack = painted.stackAt(maze, cell)
            if (breaks(stack) && painted.putStack(session, cell, stack.under)) reward(session.game, cell)
        }
    }

    function reward(game: Game, cell: number): void {
        award(game, game.rules.scores[Scores.Ghost], cell)
    }

    function hurt(game: Game, flames: number[]): void {
        for (const actor of actorsOf(game)) {
            if (flames.indexOf(actor.cell) < 0 || actor.state != GhostState.Roaming) continue
            if (!actor.isPac) {
                game.ghosts.removeElement(actor)
                reward(game, actor.cell)
                sound.play(sounds.ghostEaten)
            } else if (game.safe == 0 && game.phase == Phase.Playing) loseLife(game)
        }
    }

    /** While the fuse burns, sparks mark the tiles to keep away from. */
    function draw(session: remix.Session): void {
        const ticks = session.game.playTicks
        for (const bomb of bombs) {
            for (const cell of bomb.cells) {
                if (ticks >= bomb.dueAt) drawOn(cell, pacTiles.blast)
                else if (cell == bomb.cell) drawOn(cell, pacTiles.bomb)
                else box(camera.xOf(cell) - 1, camera.yOf(cell) - 1, 2, 2, ticks & 8 ? Colour.Red : Colour.Orange)
            }
        }
    }

    function drawOn(cell: number, picture: Image): void {
        const side = camera.tileSize
        const own = picture.width
        const x = camera.xOf(cell)
        const y = camera.yOf(cell)
        if (side == own) stamp(picture, x, y)
        else display.blit(x - (side >> 1), y - (side >> 1), side, side, picture, 0, 0, own, own, true, false)
    }
}
