namespace pocket {
    /** Arcade, with player 2 steering the red ghost. Speeds, reversals and the house apply to it as to any ghost. */
    export function versusRules(): Rules {
        const rules = new ArcadeRules()
        rules.onCast = () => {
            const game = rules.game
            const ghost = game.ghosts[0]
            if (!ghost) return
            ghost.driver = chosen => {
                const choices = ghostChoices(game, ghost, false)
                if (ghost.state != GhostState.Roaming || !has(choices, chosen)) return chosen
                const wish = ((game.input >> 6) & 7) ^ 4
                // Left alone it goes straight on, and takes a bend as it comes: it has no wits of its own.
                return has(choices, wish) ? wish : clockwiseFrom(ghost.dir, choices)
            }
        }
        return rules
    }
}
