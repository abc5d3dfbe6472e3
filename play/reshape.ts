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
        const paths = game.paths
        if (tile >= Tile.Gate && !clearTile(game, cell, tile)) return false
        // Everything whose ways may change: the tile, its neighbours, and the far ends of any teleporters among them.
        const touched = [cell]
        for (let dir = 0; dir < 4; dir++) touched.push(game.maze.beside(cell, dir))
        addOtherEnds(paths, touched)
        const tunnels = unmarkTunnels(paths, touched)

        if (before >= Tile.Teleporter) paths.ends[paths.ends.indexOf(cell)] = undefined as never
        game.setTile(cell, tile)
        if (tile >= Tile.Teleporter) addEnd(paths, cell)
        if (!canWalkOn(tile)) paths.marks[cell] &= ~Mark.Reached
        addOtherEnds(paths, touched)
        for (const near of touched) paths.marks[near] &= ~Mark.Survey

        for (const near of touched) if (paths.pacReaches(near)) reachBeside(game, near)
        for (const mouth of tunnels.concat(touched)) markTunnel(paths, mouth)
        for (const actor of actorsOf(game)) rethink(game, actor, cell, touched)
        if (game.items.some(item => item.cell == cell)) clearBlockedItems(game)
        return true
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
        for (const cell of cells.slice(0, 5)) {
            if (paths.maze.tiles[cell] < Tile.Teleporter) continue
            // The two ends of a pair are side by side in the list.
            const other = paths.ends[paths.ends.indexOf(cell) ^ 1]
            if (other !== undefined) cells.push(other)
        }
    }

    /** Takes actors and their starts off a tile that is about to be blocked. */
    function clearTile(game: Game, cell: number, tile: Tile): boolean {
        if (canWalkOn(tile)) return true
        const actors = actorsOf(game).filter(actor => actor.cell == cell || actor.start == cell)
        if (actors.length > 0) {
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
        }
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
            if (paths.maze.borders(cell) != 0) unmarked.push(cell)
            return true
        }
        for (const cell of cells) flood(paths, cell, unmark)
        return unmarked
    }

    /** An actor chooses its way at the centre of a tile, so one that chose before the change goes back there. */
    function rethink(game: Game, actor: Actor, changed: number, touched: number[]): void {
        const maze = game.maze
        // Finding a way again is slow, so one that the change has left alone is kept.
        if (actor.way.some(step => (step & 7) == NO_WAY || touched.indexOf(step >> 3) >= 0)) actor.way = []
        const isInLine =
            maze.beside(actor.cell, actor.dir) == changed || maze.beside(actor.cell, opposite(actor.dir)) == changed
        const isBlocked = isInLine && !canWalkOn(maze.tiles[changed])
        const lostItsExit = actor.arrival != actor.cell && actor.arrival != game.paths.partner(actor.cell)
        if (isBlocked || lostItsExit) actor.putAt(actor.cell)
    }
}
