namespace pocket {
    /** Arcade, with player 2 steering the red ghost. Speeds, reversals and the house apply to it as to any ghost. */
    export class VersusRules extends ArcadeRules {
        steer(ghost: Actor): Dir {
            const game = this.game
            const chosen = super.steer(ghost)
            if (ghost != game.ghosts[0] || ghost.state != GhostState.Roaming) return chosen
            const choices = ghostChoices(game, ghost, false)
            if (!has(choices, chosen)) return chosen
            const wanted = wantedDir(game.input, Slot.Player2)
            // Left alone it goes straight on, and takes a bend as it comes: it has no wits of its own.
            return has(choices, wanted) ? wanted : clockwiseFrom(ghost.dir, choices)
        }
    }
}
