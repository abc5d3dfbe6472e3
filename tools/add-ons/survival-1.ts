// Survival as recordings of version 1 knew it: an easier table, and points for time alone. No cartridge holds this.
namespace pocket {
    const GHOSTS = [3, 5, 7, 9]
    const SPEEDS = [45, 50, 55, 60]
    const GAPS = [2, 8, 14, 20]

    /** It extends today's rules because the footer and the results read their fields. */
    export class FirstSurvivalRules extends SurvivalRules {
        lastLevel(): number {
            return GHOSTS.length
        }

        maze(stage: number): Maze {
            const maze = this.mazes[(stage - 1) % this.mazes.length]()
            if (!this.hasOwnMaze) openArena(maze, stage, ofStage(GAPS, stage))
            return maze
        }

        startLevel(): void {
            const game = this.game
            const places = game.ghosts
            super.startLevel()
            this.ticksLeft = this.stageTicks = 60 * TICKS_PER_SECOND
            game.ghosts = []
            for (let i = ofStage(GHOSTS, game.level); i > 0 && places.length > 0; i--) {
                game.ghosts.push(new Actor(places[i % places.length].start, Personality.Blinky))
            }
        }

        tick(): void {
            if (--this.ticksLeft % TICKS_PER_SECOND == 0) this.game.addScore(this.earn(10))
            if (this.ticksLeft <= 0) this.game.clearLevel()
        }

        speed(actor: Actor): number {
            return (actor.isPac ? 70 : ofStage(SPEEDS, this.game.level)) * PERCENT
        }
    }

    function ofStage(column: number[], stage: number): number {
        return column[Math.min(stage, column.length) - 1]
    }

    export function useFirstSurvivalRules(): void {
        const mode = findMode("Survival")
        if (mode) mode.makeRules = () => new FirstSurvivalRules()
    }
}
