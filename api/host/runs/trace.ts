/*
 * A checksum of all that has happened in a game. A replay that gives a recording's trace went the same way, so it was
 * played on the same mazes and under the same rules. Recordings store it, so what goes into it never changes.
 */
namespace pocket.host {
    /** A prime below 2^24, which keeps every step within a handheld's 31-bit integers. */
    const TRACE_LIMIT = 16777213

    export class Trace {
        value = 0
        private seenTicks = -1

        constructor(private game: Game) {}

        /** Call it before each tick, and after the last. A second call between two ticks changes nothing. */
        follow(): void {
            const game = this.game
            if (game.ticks == this.seenTicks || game.phase == Phase.Refused) return
            this.seenTicks = game.ticks
            if (game.events & Happened.NewLevel) this.add(game.maze.tiles.hash(24))
            this.add(game.score)
            this.add(game.lives)
            this.add(game.pac.cell)
            for (const ghost of game.ghosts) this.add(ghost.cell)
        }

        private add(figure: number): void {
            this.value = (31 * this.value + figure) % TRACE_LIMIT
        }
    }
}
