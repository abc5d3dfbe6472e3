// How actors move in a remix that has painted tiles, or that changes who steers. Other games have no guide.
namespace pocket {
    /** What a painted maze's tiles do to those who walk on them. */
    export interface Terrain {
        /** Of these exits from an actor's tile, those that no one-way tile shuts. */
        passable(actor: Actor, exits: number): number
        /** The way that ice or a belt takes an actor, or Dir.None. */
        carries(actor: Actor): Dir
        isMud(actor: Actor): boolean
        /** The ways in which Pac would open a door, or with `crates` also push a crate. */
        yielding(pac: Actor, crates: boolean): number
        /** Pac leaves the centre of his tile, and opens or pushes what is in his way. */
        setOff(pac: Actor, dir: Dir): void
        /** Pac is pushing a crate, and cannot turn round. */
        isPushing(pac: Actor): boolean
        /** Pac has moved in this tick, or tried to. */
        afterMove(pac: Actor): void
    }

    export class Guide {
        terrain: Terrain | undefined
        /** Whoever is steered stops at each tile unless a direction is asked for. */
        goesBySteps = false
        /** Told when such an actor has begun a step. */
        onStep: (actor: Actor) => void = nothing
        /** It turns round only in a dead end, as a snake does. */
        neverTurnsBack: Actor | undefined
        private choose: (game: Game, actor: Actor) => Dir

        /** It moves this game's actors from now on. */
        constructor(private game: Game) {
            this.choose = (_game, actor) => this.atCentre(actor, dirAtCentre(game, actor))
            game.guide = actor => this.move(actor)
        }

        private move(actor: Actor): void {
            const game = this.game
            const terrain = this.terrain
            const extras = extrasOf(actor)
            if (extras.pilot) extras.pilot(game)
            if (actor.isPac && !terrain && !this.goesBySteps) turnEarly(game, actor)
            else if (actor.isPac || (extras.isSteered && actor.state == GhostState.Roaming)) this.turnRound(actor)
            const isInMud = !!terrain && actor.state != GhostState.Eyes && terrain.isMud(actor)
            travel(game, actor, isInMud ? actor.pace >> 1 : actor.pace, this.choose)
            if (terrain && actor.isPac) terrain.afterMove(actor)
        }

        private atCentre(actor: Actor, chosen: Dir): Dir {
            // Eyes, and ghosts on their way out of a house, follow their route whatever the ground.
            if (actor.state != GhostState.Roaming) return chosen
            const open = this.exitsOf(actor)
            const carried = this.terrain ? this.terrain.carries(actor) : Dir.None
            if (has(open, carried)) return carried
            const extras = extrasOf(actor)
            if (actor == this.neverTurnsBack) return this.steer(actor, forwardOf(actor, open))
            if (actor.isPac || extras.isSteered) return this.steer(actor, open)
            if (extras.behave && !actor.frightened) return extras.behave(this.game, chosen, open)
            if (chosen == Dir.None || has(open, chosen)) return chosen
            return clockwiseFrom(chosen, forwardOf(actor, open))
        }

        private exitsOf(actor: Actor): number {
            const exits = this.game.paths.exits(actor.cell, !actor.isPac && this.game.rules.crossesGates())
            return this.terrain ? this.terrain.passable(actor, exits) : exits
        }

        /** Running into a door opens it, but only an arrow pushes a crate. */
        private steer(actor: Actor, open: number): Dir {
            const terrain = actor.isPac ? this.terrain : undefined
            let dir = chosenDir(this.game, actor, terrain ? open | terrain.yielding(actor, true) : open, Dir.None)
            if (!this.goesBySteps) {
                if (dir == Dir.None && has(terrain ? open | terrain.yielding(actor, false) : open, actor.dir))
                    dir = actor.dir
            } else if (dir != Dir.None) {
                actor.steered = Dir.None
                this.onStep(actor)
            }
            if (terrain && dir != Dir.None) terrain.setOff(actor, dir)
            return dir
        }

        /** Between two centres, an actor that is steered can only turn round. */
        private turnRound(actor: Actor): void {
            if (actor.along == 0 || this.goesBySteps || actor == this.neverTurnsBack) return
            const back = opposite(actor.dir)
            if (chosenDir(this.game, actor, (1 << back) | (1 << actor.dir), actor.dir) != back) return
            const terrain = this.terrain
            if (terrain) {
                if (terrain.isPushing(actor) || terrain.carries(actor) != Dir.None) return
                // Before the centre, turning round leads straight into the tile that it came from.
                if (actor.along < 0 && terrain.passable(actor, 1 << back) == 0) return
            }
            actor.face(back)
        }
    }
}
