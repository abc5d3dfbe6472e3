namespace pocket {
    /** The columns of levels.classicLevels. */
    const enum ClassicColumn {
        PowerSeconds = 1,
        PacSpeed,
        GhostSpeed,
        FrightenedSpeed
    }

    /** A tile in 10.5 ticks. */
    const FULL_SPEED = 1280

    /** The rules of Pacman For Console. Its numbers are in levels.ts. */
    export class ClassicRules extends Rules {
        private pacSpeed = 0
        private ghostSpeed = 0
        private frightenedSpeed = 0

        constructor(mazes: MazeLoader[]) {
            super(mazes, levels.classicScores())
        }

        lastLevel(): number {
            return this.mazes.length
        }

        startLevel(): void {
            const row = levels.classicLevels(this.game.level)
            this.powerTicks = row[ClassicColumn.PowerSeconds] * TICKS_PER_SECOND
            this.pacSpeed = speedAt(row[ClassicColumn.PacSpeed])
            this.ghostSpeed = speedAt(row[ClassicColumn.GhostSpeed])
            this.frightenedSpeed = speedAt(row[ClassicColumn.FrightenedSpeed])
        }

        crossesGates(): boolean {
            return true
        }

        speed(actor: Actor): number {
            if (actor.isPac) return this.pacSpeed
            return actor.frightened ? this.frightenedSpeed : this.ghostSpeed
        }

        /** A ghost draws a direction. If that is shut, it heads for Pac, or away from him when it is frightened. */
        steer(ghost: Actor): Dir {
            const game = this.game
            if (ghost.cell != ghost.start) ghost.respawning = false
            const choices = ghostChoices(game, ghost, true)
            const drawn = game.random.below(4)
            if (has(choices, drawn)) return drawn
            aimAt(game, ghost, game.preyOf(ghost).cell)
            return towardTarget(game, ghost, choices, ghost.frightened ? -1 : 1)
        }

        ate(_pac: Actor, tile: Tile): void {
            if (tile == Tile.Dot) if (this.game.dotsLeft == 0) this.game.clearLevel()
        }

        ateGhost(ghost: Actor): void {
            ghost.backToStart()
            ghost.respawning = true
        }
    }

    function speedAt(percent: number): number {
        return Math.idiv(FULL_SPEED * percent, 100)
    }
}
