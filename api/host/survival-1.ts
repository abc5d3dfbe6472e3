// Survival as recordings of version 1 knew it: an easier table, and points for time alone. Only a replay uses it.
namespace pocket.host {
    const STAGES = 4

    /** It extends today's rules because the footer and the results read their fields. */
    export class FirstSurvivalRules extends SurvivalRules {
        lastLevel(): number {
            return STAGES
        }

        maze(stage: number): Maze {
            const maze = this.mazes[(stage - 1) % this.mazes.length]()
            if (!this.hasOwnMaze) openArena(maze, stage, byStage(stage, 2, 6))
            return maze
        }

        startLevel(): void {
            const game = this.game
            const places = game.ghosts
            super.startLevel()
            this.ticksLeft = this.stageTicks = 60 * TICKS_PER_SECOND
            game.ghosts = []
            for (let i = byStage(game.level, 3, 2); i > 0 && places.length > 0; i--) {
                game.ghosts.push(new Actor(places[i % places.length].start, Personality.Blinky))
            }
        }

        tick(): void {
            if (--this.ticksLeft % TICKS_PER_SECOND == 0) this.game.addScore(earn(this, 10))
            if (this.ticksLeft <= 0) this.game.clearLevel()
        }

        speed(actor: Actor): number {
            return (actor.isPac ? 70 : byStage(this.game.level, 45, 5)) * PERCENT
        }
    }

    /** The barriers removed, the ghosts and their speed each rise by a fixed step. */
    function byStage(stage: number, first: number, step: number): number {
        return first + step * (Math.min(stage, STAGES) - 1)
    }

    export function firstSurvival(): Mode {
        const mode = variantOf(findMode("Survival") as Mode)
        mode.makeRules = () => new FirstSurvivalRules()
        return mode
    }
}
