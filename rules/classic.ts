namespace pocket {
    /** A tile in 10.5 ticks, and in 14. */
    const SPEED = 1280
    const FRIGHTENED_SPEED = 960

    /** The thirteen rules of Pacman For Console. */
    export class ClassicRules extends Rules {
        constructor() {
            super(levels.classicMazes())
            this.lives = 4
            this.crossesGates = true
            this.dotScore = 1
            this.ghostScore = 20
            this.extraLifeAt = 1000
            this.extraLifeFactor = 2
        }

        lastLevel(): number {
            // A maze of one's own is played alone.
            return this.game.ownMaze ? this.game.level : this.mazes.length
        }

        speed(actor: Actor): number {
            return actor.frightened ? FRIGHTENED_SPEED : SPEED
        }

        steer(ghost: Actor): Dir {
            const game = this.game
            if (ghost.cell != ghost.start) ghost.spared = false
            const choices = ghostChoices(game, ghost, true)
            const drawn = game.random.below(4)
            if (has(choices, drawn)) return drawn
            aimAt(game, ghost, game.pac.cell)
            return towardTarget(game, ghost, choices, ghost.frightened ? -1 : 1)
        }

        ate(tile: Tile): void {
            const game = this.game
            if (tile == Tile.PowerPellet) game.frighten(Math.max(2, 11 - game.level) * TICKS_PER_SECOND)
            else if (game.dotsLeft == 0) game.clearLevel()
        }

        ateGhost(ghost: Actor): void {
            ghost.backToStart()
            ghost.spared = true
        }
    }
}
