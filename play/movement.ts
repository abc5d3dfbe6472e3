// How an actor goes from tile to tile, and when it may turn.
namespace pocket {
    /** Sets of directions, with a bit for each. */
    const enum Ways {
        Vertical = (1 << Dir.Up) | (1 << Dir.Down),
        Horizontal = (1 << Dir.Left) | (1 << Dir.Right)
    }

    /** One tick's movement. */
    export function advance(game: Game, actor: Actor): void {
        if (game.guide) return game.guide(actor)
        if (actor.isPac) turnEarly(game, actor)
        travel(game, actor, actor.pace, dirAtCentre)
    }

    /** Between two centres Pac can turn round; where the rules allow it, he can also cut a corner. */
    export function turnEarly(game: Game, pac: Actor): void {
        let open = isHorizontal(pac.dir) ? Ways.Horizontal : Ways.Vertical
        if (game.rules.cutsCorners) if (pac.cell == pac.arrival) open = game.paths.exits(pac.cell, false)
        if (pac.along != 0) pac.face(chosenDir(game, pac, open, pac.dir))
    }

    /** The first of the player's two choices that is open, or else where a remix steers the actor. */
    export function chosenDir(game: Game, actor: Actor, open: number, otherwise: Dir): Dir {
        const first = wantedDir(game.input, actor.slot)
        if (first != Dir.None) actor.steered = Dir.None
        else if (has(open, actor.steered)) return actor.steered
        if (has(open, first)) return first
        const second = wantedDir(game.input, actor.slot + Slot.SecondChoice)
        return has(open, second) ? second : otherwise
    }

    /** Speeds are under half a tile, so a tick passes one centre or one tile's edge, never both. `pace` is in percent. */
    export function travel(game: Game, actor: Actor, pace: number, choose: (game: Game, actor: Actor) => Dir): void {
        let speed = game.rules.speed(actor)
        if (pace != 100) speed = Math.idiv(speed * pace, 100)
        if (speed >= HALF_TILE) speed = HALF_TILE - 1
        if (actor.stillTicks > 0) {
            actor.stillTicks--
            speed = 0
        }
        if (actor.sideways != 0) actor.sideways -= Math.clamp(-speed, speed, actor.sideways)
        let along = actor.along + speed
        if (along > 0 && along <= speed) {
            actor.along = 0
            actor.cell = actor.arrival
            const dir = choose(game, actor)
            if (dir == Dir.None) return
            actor.dir = dir
        } else if (along >= HALF_TILE) {
            along -= TILE
            actor.arrival = game.paths.step(actor.cell, actor.dir)
            actor.cell = game.maze.beside(actor.cell, actor.dir)
        }
        actor.along = along
        actor.strides++
    }

    export function dirAtCentre(game: Game, actor: Actor): Dir {
        if (actor.isPac) {
            const open = game.paths.exits(actor.cell, false)
            const dir = chosenDir(game, actor, open, actor.dir)
            return has(open, dir) ? dir : Dir.None
        }
        const dir = game.rules.steer(actor)
        return actor.driver ? actor.driver(game, dir) : dir
    }
}
