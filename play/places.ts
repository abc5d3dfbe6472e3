// Finds room for an actor or an item, and moves actors there.
namespace pocket {
    export function actorsOf(game: Game): Actor[] {
        const pacs = [game.pac]
        if (game.secondPac) pacs.push(game.secondPac)
        return pacs.concat(game.ghosts)
    }

    /** Floor, with or without something on it. Anyone can stand there. */
    export function isFloor(game: Game, cell: number): boolean {
        return game.maze.tiles[cell] < Tile.Gate
    }

    /** The nearest floor that Pac can reach, or NOWHERE. */
    export function nearestReached(game: Game, from: number): number {
        return nearestCell(game.maze, from, cell => game.paths.pacReaches(cell) && isFloor(game, cell))
    }

    /** Pac can get to this cell now, so the dots that join it begin to count. */
    export function bringInReach(game: Game, cell: number): void {
        const maze = game.maze
        const onBorder: number[] = []
        reachFrom(game.paths, cell, reached => {
            game.countDot(maze.tiles[reached], 1)
            if (bordersAt(maze, reached) != 0) onBorder.push(reached)
        })
        for (const mouth of onBorder) markTunnel(game.paths, mouth)
    }

    /** Floor that is sealed off from Pac and touches the maze's edge, such as the space beside a ghost house's tunnel. */
    function isOutside(game: Game, cell: number): boolean {
        const maze = game.maze
        if (game.paths.pacReaches(cell)) return false
        const seen = newBits(maze.cells)
        let touchesEdge = false
        flood(game.paths, cell, near => {
            if (touchesEdge || hasBit(seen, near)) return false
            setBit(seen, near)
            touchesEdge = bordersAt(maze, near) != 0
            return true
        })
        return touchesEdge
    }

    /** This cell, if it is floor within the maze's walls. Otherwise the nearest that Pac can reach, or NOWHERE. */
    export function nearestRoom(game: Game, cell: number): number {
        return isFloor(game, cell) && !isOutside(game, cell) ? cell : nearestReached(game, cell)
    }

    /** Where an actor is sealed off from Pac, it finds its way out as from a ghost house, if there is one. */
    export function moveActor(game: Game, actor: Actor, wanted: number): void {
        const cell = nearestRoom(game, wanted)
        if (cell < 0) return
        actor.putAt(cell)
        if (actor.isPac) return bringInReach(game, cell)
        actor.respawning = false
        actor.way = []
        if (actor.state == GhostState.Eyes) return
        actor.state = game.rules.crossesGates() || game.paths.pacReaches(cell) ? GhostState.Roaming : GhostState.Leaving
    }

    export function leaveWall(game: Game, actor: Actor): void {
        if (isWall(game.maze.tiles[actor.cell])) moveActor(game, actor, actor.cell)
    }

    export function canWalkOn(tile: Tile): boolean {
        return tile < Tile.Gate || tile >= Tile.Teleporter
    }

    /** A remix's item goes under a new wall. One of the game's own moves aside, since the game may depend on it. */
    export function clearBlockedItems(game: Game): void {
        const isClear = (item: Item): boolean => canWalkOn(game.maze.tiles[item.cell])
        for (const item of game.items) {
            const room = item.name === undefined && !isClear(item) ? nearestReached(game, item.cell) : NOWHERE
            if (room >= 0) item.cell = room
        }
        game.items = game.items.filter(isClear)
    }

    /** The floor that Pac can reach and that is farthest from his start, in columns plus rows. */
    export function farthestFromPac(paths: Paths, start: number): number {
        const maze = paths.maze
        let best = start
        let most = 0
        for (let cell = 0; cell < maze.cells; cell++) {
            const distance =
                Math.abs(maze.column(cell) - maze.column(start)) + Math.abs(maze.row(cell) - maze.row(start))
            if (distance <= most || !paths.pacReaches(cell)) continue
            most = distance
            best = cell
        }
        return best
    }
}
