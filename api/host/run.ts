// A maze game that the tools steer, on the real play screen.
namespace pocket.host {
    /** `bits` has a bit for each Option before SignedIn. */
    export function setOptions(bits: number): void {
        for (let option = 0; option < Option.SignedIn; option++) {
            if (has(bits, option) != options.isOn(option)) options.toggle(option)
        }
    }

    export class Run {
        private game: Game

        constructor(private setup: Setup) {
            this.game = setup.newGame()
        }

        newTrace(): Trace {
            return new Trace(this.game)
        }

        /** Shows the game. `feed` gives each tick's input, or undefined to hold the game where it is. */
        begin(feed: () => number | undefined): void {
            play.begin(this.setup.mode, this.game, nothing)
            play.feedFrom(() => {
                const input = feed()
                return input === undefined ? play.HOLD : input
            })
        }

        /** A feed that is the computer's play, or nobody's. Either presses an arrow for a game that waits for one. */
        unattended(isBot: boolean): () => number {
            const player = isBot ? botFeed(this.game) : () => NO_INPUT
            let readyTicks = 0
            return () => {
                readyTicks = this.game.phase == Phase.Ready ? readyTicks + 1 : 0
                const input = player()
                return readyTicks > READY_TICKS ? inputFor(Slot.FirstChoice, this.game.pac.dir) : input
            }
        }

        /** Why the present level cannot be played, or "". */
        mistake(): string {
            const fault = firstFault(this.game.maze, this.game.rules.needsDots)
            return fault != "" ? `the maze of level ${this.game.level}: ${fault}` : tableMistake.replace("\n\n", ": ")
        }

        level(): number {
            return this.game.level
        }

        lastLevel(): number {
            return this.game.rules.lastLevel()
        }

        ticks(): number {
            return this.game.ticks
        }

        isOver(): boolean {
            return this.game.phase >= Phase.Won
        }

        /** It has had `ticks` ticks of play, and is not in the middle of a death or of a level's end. */
        hasPlayed(ticks: number): boolean {
            return this.game.playTicks >= ticks && this.game.phase <= Phase.Ready
        }

        outcome(): string {
            return this.game.phase == Phase.Won ? "won" : this.game.phase == Phase.Lost ? "lost" : "playing"
        }

        figures(): number[] {
            const game = this.game
            return [game.playTicks, game.ticks, game.score, game.lives, game.level, game.dotsLeft]
        }
    }
}
