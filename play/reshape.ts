/*
 * Changes a tile in play, and keeps all that follows from the walls true: the paths, the dots that count, the tunnels,
 * and where everyone stands. It looks only at the tile, its neighbours, and whatever the change opens up.
 */
namespace pocket {
    /** Gives false, and changes nothing, if that would leave someone nowhere to stand. */
    export function changeTile(game: Game, cell: number, tile: Tile): boolean {
        const before = game.maze.tiles[cell]
        if (tile == before) return true
        if (Math.max(tile, before) < Tile.Gate) {
            game.setTile(cell, tile)
            return true
        }
        const isInTheWay = isNearAnyone(game, cell)
        if (isInTheWay && !canWalkOn(tile) && !clearTile(game, cell)) return false
        if (tile >= Tile.Teleporter || !changeWithoutSearch(game, cell, tile)) changeWithSearch(game, cell, tile)
        else if (isInTheWay) rethink(game, withNeighbours(game.maze, cell))
        for (const item of game.items) if (item.cell == cell) clearBlockedItems(game)
        return true
    }

    /**
     * Most changes concern the four neighbours alone, and this way is many times as fast. Gives false, and changes
     * nothing, at the maze's edge, by a teleporter or a tunnel, or if the change opens up more than this tile.
     */
    function changeWithoutSearch(game: Game, cell: number, tile: Tile): boolean {
        const maze = game.maze
        const width = maze.width
        const column = cell % width
        const above = cell - width
        const below = cell + width
        if (column == 0 || column == width - 1 || above < 0 || below >= maze.cells) return false
        const tiles = maze.tiles
        const marks = game.paths.marks
        // Only a teleporter has a bit this high.
        if ((tiles[cell] | tiles[above] | tiles[below] | tiles[cell - 1] | tiles[cell + 1]) >= Tile.Teleporter)
            return false
        const allMarks = marks[cell] | marks[above] | marks[below] | marks[cell - 1] | marks[cell + 1]
        if (allMarks & Mark.Tunnel) return false
        if (tile < Tile.Gate && allMarks & Mark.Reached) {
            if (isSealed(tiles, marks, above) || isSealed(tiles, marks, below)) return false
            if (isSealed(tiles, marks, cell - 1) || isSealed(tiles, marks, cell + 1)) return false
            marks[cell] = Mark.Reached
            game.setTile(cell, tile)
        } else {
            game.setTile(cell, tile)
            marks[cell] = 0
        }
        marks[above] &= ~Mark.Survey
        marks[below] &= ~Mark.Survey
        marks[cell - 1] &= ~Mark.Survey
        marks[cell + 1] &= ~Mark.Survey
        // A neighbour on the edge may have become the mouth of a tunnel.
        if (column == 1) markTunnel(game.paths, cell - 1)
        if (column == width - 2) markTunnel(game.paths, cell + 1)
        if (above < width) markTunnel(game.paths, above)
        if (below + width >= maze.cells) markTunnel(game.paths, below)
        return true
    }

    /** Floor that Pac cannot reach. */
    function isSealed(tiles: Buffer, marks: Buffer, cell: number): boolean {
        return tiles[cell] < Tile.Gate ? (marks[cell] & Mark.Reached) == 0 : false
    }

    /** The cell, and then its neighbours in the order of Dir. */
    function withNeighbours(maze: Maze, cell: number): number[] {
        const cells = [cell]
        for (let dir = 0; dir < 4; dir++) cells.push(maze.beside(cell, dir))
        return cells
    }

    function changeWithSearch(game: Game, cell: number, tile: Tile): void {
        const paths = game.paths
        // Everything whose ways may change: the tile, its neighbours, and the far ends of any teleporters among them.
        const touched = withNeighbours(game.maze, cell)
        addOtherEnds(paths, touched)
        const tunnels = unmarkTunnels(paths, touched)

        if (game.maze.tiles[cell] >= Tile.Teleporter) paths.ends[paths.ends.indexOf(cell)] = undefined as never
        game.setTile(cell, tile)
        if (tile >= Tile.Teleporter) addEnd(paths, cell)
        if (!canWalkOn(tile)) paths.marks[cell] &= ~Mark.Reached
        addOtherEnds(paths, touched)
        for (const near of touched) paths.marks[near] &= ~Mark.Survey

        // A new wall opens nothing up, unless a teleporter now leads elsewhere.
        if (canWalkOn(tile) || paths.ends.length > 0)
            for (const near of touched) if (paths.pacReaches(near)) reachBeside(game, near)
        for (const mouth of tunnels) markTunnel(paths, mouth)
        for (const near of touched) markTunnel(paths, near)
        rethink(game, touched)
    }

    /** The teleporter that a new end gets: one that lacks its partner, or else a new one, or NOWHERE if all are in use. */
    export function freeTeleporter(paths: Paths): number {
        let unused = NOWHERE
        for (let pair = TELEPORTERS - 1; pair >= 0; pair--) {
            const hasFirst = paths.ends[2 * pair] !== undefined
            if (hasFirst != (paths.ends[2 * pair + 1] !== undefined)) return Tile.Teleporter + pair
            if (!hasFirst) unused = Tile.Teleporter + pair
        }
        return unused
    }

    function addOtherEnds(paths: Paths, cells: number[]): void {
        for (let i = 0; i < 5; i++) {
            const cell = cells[i]
            if (paths.maze.tiles[cell] < Tile.Teleporter) continue
            // The two ends of a pair are side by side in the list.
            const other = paths.ends[paths.ends.indexOf(cell) ^ 1]
            if (other !== undefined) cells.push(other)
        }
    }

    /** False only if no actor stands on or beside this cell, starts there, or has planned a way through it. */
    function isNearAnyone(game: Game, cell: number): boolean {
        const width = game.maze.width
        for (const ghost of game.ghosts) if (isNear(ghost, cell, width)) return true
        return isNear(game.pac, cell, width) || (!!game.secondPac && isNear(game.secondPac, cell, width))
    }

    function isNear(actor: Actor, cell: number, width: number): boolean {
        // No cell beside this one is outside these two.
        const above = cell - width
        const below = cell + width
        for (const step of actor.way) {
            const stepCell = step >> 3
            if (stepCell >= above) if (stepCell <= below) if (touches(stepCell, cell, width)) return true
            if ((step & 7) == NO_WAY) return true
        }
        if (actor.cell >= above) if (actor.cell <= below) if (touches(actor.cell, cell, width)) return true
        return actor.start == cell
    }

    function touches(one: number, other: number, width: number): boolean {
        const gap = Math.abs(one - other)
        return gap <= 1 || gap == width
    }

    /** Takes actors and their starts off a tile that is about to be blocked. Gives false if there is no room for them. */
    function clearTile(game: Game, cell: number): boolean {
        const actors = actorsOf(game).filter(actor => actor.cell == cell || actor.start == cell)
        if (actors.length == 0) return true
        // Someone in Pac's part of the maze stays in it, and a ghost in its house stays there if it can.
        const inReach = game.paths.pacReaches(cell)
        const isRoom = (near: number): boolean => near != cell && isFloor(game, near)
        let room = nearestCell(game.maze, cell, near => isRoom(near) && game.paths.pacReaches(near) == inReach)
        if (room < 0) room = nearestCell(game.maze, cell, isRoom)
        if (room < 0) return false
        for (const actor of actors) {
            if (actor.start == cell) actor.start = room
            if (actor.cell == cell) actor.putAt(stepBack(game, actor, room))
        }
        if (inReach) bringInReach(game, room)
        return true
    }

    /** The tile that an actor has come from, so that a closing door leaves it on the side where it was. */
    function stepBack(game: Game, actor: Actor, otherwise: number): number {
        const behind = game.maze.beside(actor.cell, opposite(actor.dir))
        const isOpen = behind != actor.cell && isFloor(game, behind)
        return isOpen && game.paths.pacReaches(behind) == game.paths.pacReaches(actor.cell) ? behind : otherwise
    }

    /** Whatever now leads to this cell, which Pac can reach, is within his reach too. */
    function reachBeside(game: Game, cell: number): void {
        // The search passes over what Pac has reached already, so the cell is reached anew.
        game.paths.marks[cell] &= ~Mark.Reached
        game.countDot(game.maze.tiles[cell], -1)
        bringInReach(game, cell)
    }

    /** Gives the cells that were tunnel, for marking again. */
    function unmarkTunnels(paths: Paths, cells: number[]): number[] {
        const unmarked: number[] = []
        const unmark = (cell: number): boolean => {
            if ((paths.marks[cell] & Mark.Tunnel) == 0) return false
            paths.marks[cell] &= ~Mark.Tunnel
            if (bordersAt(paths.maze, cell) != 0) unmarked.push(cell)
            return true
        }
        for (const cell of cells) if (paths.marks[cell] & Mark.Tunnel) flood(paths, cell, unmark)
        return unmarked
    }

    /**
     * An actor chooses its way at the centre of a tile, so one that chose before the change goes back there.
     * @param touched begins as `withNeighbours` of the changed cell
     */
    function rethink(game: Game, touched: number[]): void {
        const isBlocked = !canWalkOn(game.maze.tiles[touched[0]])
        for (const actor of actorsOf(game)) {
            // Finding a way again is slow, so one that the change has left alone is kept.
            if (actor.way.some(step => (step & 7) == NO_WAY || touched.indexOf(step >> 3) >= 0)) actor.way = []
            const isInLine = actor.cell == touched[1 + actor.dir] || actor.cell == touched[1 + opposite(actor.dir)]
            const lostItsExit = actor.arrival != actor.cell && actor.arrival != game.paths.partner(actor.cell)
            if ((isBlocked && isInLine) || lostItsExit) actor.putAt(actor.cell)
        }
    }
}
