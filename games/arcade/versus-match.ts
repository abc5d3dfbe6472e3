namespace pocket.versus {
    export const CATCH_POINTS = 500
    /** For each life that is left when Pac clears the maze. */
    export const LIFE_POINTS = 500

    /** The score of a match: each player has a turn as Pac, on the same maze and seed, and the higher total wins. */
    export class Match {
        /** How many turns are over. */
        turns = 0
        /** For each player: the points eaten as Pac, those for lives left, and those for catching Pac. */
        asPac = [0, 0]
        forLives = [0, 0]
        asGhost = [0, 0]

        /** `first` is the player who is Pac first. */
        constructor(
            public first: number,
            public seed: number
        ) {}

        pacPlayer(): number {
            return (this.first + this.turns) & 1
        }

        ghostPlayer(): number {
            return 1 - this.pacPlayer()
        }

        total(player: number): number {
            return this.asPac[player] + this.forLives[player] + this.asGhost[player]
        }

        isOver(): boolean {
            return this.turns == 2
        }

        /** The player with the higher total, or -1 for a draw or a match that is not over. */
        winner(): number {
            if (!this.isOver() || this.total(0) == this.total(1)) return -1
            return this.total(0) > this.total(1) ? 0 : 1
        }

        /** Brings Pac's points up to date. */
        follow(game: Game): void {
            const cleared = game.phase == Phase.Cleared || game.phase == Phase.Won
            this.asPac[this.pacPlayer()] = game.score
            this.forLives[this.pacPlayer()] = cleared ? LIFE_POINTS * game.lives : 0
        }
    }
}
