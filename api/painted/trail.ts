// A trail of tiles behind Pac, as a snake or a snail has.
namespace pocket.trail {
    export const LONGEST = 200

    let tile: Image
    let length: number
    /** The tiles of the trail, the oldest first, and the tile that Pac was last seen on. */
    let cells: number[]
    /** For each of those tiles, the stack that was laid there. */
    let laid: number[]
    let head: number

    export function set(picture: Image, tiles: number): void {
        if (!cells) begin()
        tile = picture
        length = picture ? tiles : 0
        remix.hook(remix.onLevel, begin)
        remix.hook(remix.onTick, follow)
        remix.drawOverActors(drawNeck)
    }

    function begin(): void {
        cells = []
        laid = []
        head = NOWHERE
    }

    function follow(session: remix.Session): void {
        const game = session.game
        const maze = painted.paintedMazeOf(game)
        if (!maze || game.phase > Phase.Ready) return
        // Under READY there is no trail, so a new life does not start on the last one's.
        const isReady = game.phase == Phase.Ready
        if (!isReady && head != NOWHERE && head != game.pac.cell && length > 0) lay(session, maze, head)
        head = game.pac.cell
        while (cells.length > (isReady ? 0 : length))
            lift(session, maze, cells.shift() as number, laid.shift() as number)
        const isDeadly =
            cells.length > 0 && painted.stackAt(maze, cells[cells.length - 1]).meaning == pac.Meaning.Deadly
        remix.guideOf(session).neverTurnsBack = isDeadly ? game.pac : undefined
    }

    /** Only on bare floor, so that it hides nothing. */
    function lay(session: remix.Session, maze: painted.PaintedMaze, cell: number): void {
        const picture = painted.pictureFor(session, tile)
        if (!picture || !painted.stackAt(maze, cell).isFloor || cells.indexOf(cell) >= 0) return
        const stack = painted.stackFor(maze, picture, picture.meaning, maze.art[cell])
        if (!painted.putStack(session, cell, stack)) return
        cells.push(cell)
        laid.push(stack)
    }

    /** A tile is laid once Pac has left it. Until then it is only drawn, or a gap would open behind him. */
    function drawNeck(session: remix.Session): void {
        const game = session.game
        const maze = painted.paintedMazeOf(game)
        const cell = game.pac.cell
        if (!maze || cells.length == 0 || game.pac.along <= 0 || game.phase > Phase.Frozen) return
        const picture = painted.knownPicture(maze, tile)
        if (!picture || !picture.fitted || !painted.stackAt(maze, cell).isFloor) return
        stamp(picture.fitted, camera.xOf(cell), camera.yOf(cell))
        actors.draw(game, game.pac)
    }

    /** What has been pushed or painted on to the trail stays. */
    function lift(session: remix.Session, maze: painted.PaintedMaze, cell: number, place: number): void {
        const top = painted.stackAt(maze, cell)
        const floor = maze.stacks[place].under
        if (top == maze.stacks[place]) painted.putStack(session, cell, floor)
        else if (top.under == place)
            painted.putStack(session, cell, painted.stackFor(maze, top.picture, top.meaning, floor))
    }
}
