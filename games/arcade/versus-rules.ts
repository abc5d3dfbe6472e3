namespace pocket {
    /**
     * One player's turn as Pac in a match: a single maze of Arcade, with the input's second player steering the first
     * ghost. Speeds and the house apply to it as to any ghost.
     */
    export class VersusRules extends ArcadeRules {
        constructor(
            public pacColour: number,
            public ghostColour: number
        ) {
            super()
        }

        takesSecondPac(): boolean {
            return false
        }

        lastLevel(): number {
            return this.game.level
        }

        startLevel(): void {
            super.startLevel()
            avoidGreenWalls(this.game.maze)
            this.game.pac.colour = this.pacColour
            if (this.game.ghosts.length > 0) this.game.ghosts[0].colour = this.ghostColour
        }

        steer(ghost: Actor): Dir {
            const game = this.game
            if (ghost != game.ghosts[0]) return super.steer(ghost)
            // Only fright turns a player's ghost round. The change from scatter to chase would come without warning.
            if (!ghost.frightened) ghost.mustReverse = false
            const chosen = super.steer(ghost)
            if (ghost.state != GhostState.Roaming) return chosen
            const choices = ghostChoices(game, ghost, false)
            if (!has(choices, chosen)) return chosen
            const wanted = wantedDir(game.input, Slot.Player2)
            // Left alone it goes straight on, and takes a bend as it comes: it has no wits of its own.
            return has(choices, wanted) ? wanted : clockwiseFrom(ghost.dir, choices)
        }

        /** In the last tick, Pac was caught by the player's ghost. */
        playerCaught(): boolean {
            const game = this.game
            const ghost = game.ghosts[0]
            if (!ghost || (game.events & Happened.Caught) == 0) return false
            return ghost.cell == game.pac.cell && !ghost.frightened && ghost.state != GhostState.Eyes
        }
    }
}
