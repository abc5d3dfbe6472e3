// What the tiles of a painted maze do in play. docs/painted-mazes.md has the rules.
namespace pocket.painted {
    /** Told of each tile that a Pac enters, before it has its effect. */
    export let onEnter: ((session: remix.Session, picture: Picture) => void) | undefined

    /** It holds no maze, since a handheld's heap has no room for the last level's beside the next. */
    export class PaintedTerrain implements Terrain {
        private game: Game
        /** The tile that each Pac was last seen on. The two ends of a teleporter count as one. */
        private firstCell = NOWHERE
        private secondCell = NOWHERE

        constructor(private session: remix.Session) {
            this.game = session.game
        }

        passable(actor: Actor, exits: number): number {
            const maze = this.game.maze as PaintedMaze
            for (let dir = 0; dir < 4; dir++) {
                if (has(exits, dir)) if (!mayEnter(maze, maze.beside(actor.cell, dir), dir)) exits &= ~(1 << dir)
            }
            return exits
        }

        carries(actor: Actor): Dir {
            const ground = groundAt(this.game.maze as PaintedMaze, actor.cell)
            if (ground == pac.Meaning.Ice) return actor.dir
            return ground >= pac.Meaning.BeltUp && ground <= pac.Meaning.BeltRight
                ? ground - pac.Meaning.BeltUp
                : Dir.None
        }

        isMud(actor: Actor): boolean {
            return groundAt(this.game.maze as PaintedMaze, actor.cell) == pac.Meaning.Mud
        }

        yielding(pac: Actor, crates: boolean): number {
            const maze = this.game.maze as PaintedMaze
            let ways = 0
            for (let dir = 0; dir < 4; dir++) {
                const next = maze.beside(pac.cell, dir)
                if (maze.tiles[next] != Tile.Wall || isPastEdge(maze, pac.cell, dir)) continue
                const meaning = stackAt(maze, next).meaning
                if (isDoor(meaning) ? maze.keys > 0 : crates && isCrate(meaning) && canPush(this.game, next, dir))
                    ways |= 1 << dir
            }
            return ways
        }

        setOff(pac: Actor, dir: Dir): void {
            const maze = this.game.maze as PaintedMaze
            const next = maze.beside(pac.cell, dir)
            if (maze.tiles[next] != Tile.Wall) return
            const stack = stackAt(maze, next)
            if (isCrate(stack.meaning)) push(this.session, pac, next, dir)
            else maze.keys--
            putStack(this.session, next, stack.under)
            if (!this.session.isPlayed) return
            sound.play(isCrate(stack.meaning) ? sounds.push : sounds.unlock)
            // It is gone by the time that Pac is on its tile.
            if (onEnter) onEnter(this.session, stack.picture)
        }

        isPushing(pac: Actor): boolean {
            return (this.game.maze as PaintedMaze).pusher == pac
        }

        afterMove(pac: Actor): void {
            const maze = this.game.maze as PaintedMaze
            if (maze.pusher == pac && !isMidPush(maze, pac)) endSlide(this.session)
            const isFirst = pac == this.game.pac
            if (pac.arrival != (isFirst ? this.firstCell : this.secondCell)) {
                if (isFirst) this.firstCell = pac.arrival
                else this.secondCell = pac.arrival
                if (onEnter && this.session.isPlayed) onEnter(this.session, maze.stacks[maze.art[pac.cell]].picture)
            }
            takeEffect(this.session, pac)
        }
    }

    function isDoor(meaning: pac.Meaning): boolean {
        return meaning == pac.Meaning.Door
    }

    function isCrate(meaning: pac.Meaning): boolean {
        return meaning == pac.Meaning.Crate
    }

    function groundAt(maze: PaintedMaze, cell: number): pac.Meaning {
        return maze.stacks[maze.art[cell]].ground
    }

    function mayEnter(maze: PaintedMaze, cell: number, dir: Dir): boolean {
        const way = groundAt(maze, cell) - pac.Meaning.OneWayUp
        return way < 0 || way > Dir.Right || way == dir
    }

    function isPastEdge(maze: Maze, cell: number, dir: Dir): boolean {
        return has(maze.closedEdges, dir) && has(bordersAt(maze, cell), dir)
    }

    /** In every tick, since a shield may end, or a tile be painted, while Pac stands on it. */
    function takeEffect(session: remix.Session, actor: Actor): void {
        const game = session.game
        const maze = game.maze as PaintedMaze
        const stack = maze.stacks[maze.art[actor.cell]]
        if (stack.meaning < pac.Meaning.Exit || game.phase != Phase.Playing) return
        if (stack.meaning == pac.Meaning.Key) {
            maze.keys++
            putStack(session, actor.cell, stack.under)
            game.report(Happened.Item)
        } else if (stack.meaning == pac.Meaning.Exit) {
            actor.putAt(actor.cell)
            endLevel(game)
        } else if (stack.meaning == pac.Meaning.Deadly && game.safe == 0) {
            actor.putAt(actor.cell)
            loseLife(game)
        }
    }

    /** The tile beyond a crate is free if it is only ground: nothing to take, nobody on it, and nobody about to be. */
    function canPush(game: Game, crate: number, dir: Dir): boolean {
        const maze = game.maze as PaintedMaze
        const beyond = maze.beside(crate, dir)
        if (!isGround(stackAt(maze, beyond).meaning) || isPastEdge(maze, crate, dir)) return false
        if (!mayEnter(maze, beyond, dir) || !mayEnter(maze, crate, dir)) return false
        const isThere = (actor: Actor): boolean =>
            actor.cell == beyond || (actor.along > 0 && maze.beside(actor.cell, actor.dir) == beyond)
        return !game.items.some(item => item.cell == beyond) && !actorsOf(game).some(isThere)
    }

    function push(session: remix.Session, pusher: Actor, crate: number, dir: Dir): void {
        const maze = session.game.maze as PaintedMaze
        const beyond = maze.beside(crate, dir)
        endSlide(session)
        putStack(session, beyond, stackFor(maze, stackAt(maze, crate).picture, pac.Meaning.Crate, maze.art[beyond]))
        maze.pusher = pusher
        maze.slidingTo = beyond
        remix.redrawTile(session, beyond)
    }

    /** Pac is on his way to the tile that the crate has left. */
    export function isMidPush(maze: PaintedMaze, pusher: Actor): boolean {
        const ahead = maze.beside(pusher.cell, pusher.dir)
        if (pusher.along < 0) return ahead == maze.slidingTo
        return pusher.along > 0 && maze.beside(ahead, pusher.dir) == maze.slidingTo
    }

    /** A level may be cleared in the middle of a push, which would leave the crate between two tiles. */
    export function finishPush(session: remix.Session): void {
        const maze = paintedMazeOf(session.game)
        if (!maze || !maze.pusher || session.game.phase != Phase.Cleared) return
        maze.pusher.putAt(maze.pusher.cell)
        endSlide(session)
    }

    export function endSlide(session: remix.Session): void {
        const maze = session.game.maze as PaintedMaze
        const cell = maze.slidingTo
        maze.pusher = undefined
        maze.slidingTo = NOWHERE
        if (cell >= 0) remix.redrawTile(session, cell)
    }
}
