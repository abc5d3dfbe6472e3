// What a recorded game is a function of: its set-up, and an input for each tick.
namespace pocket.host {
    export class Setup {
        /** The game's own Mode, whose menu follows. */
        mode: Mode

        /**
         * @param id that of a game that main.ts has added
         * @param rules the version of its rules
         * @param mazes the levels, in place of the game's own
         */
        constructor(
            id: string,
            private rules: number,
            private level: number,
            public seed: number,
            private mazes: Buffer | undefined
        ) {
            this.mode = gameWith(id) as Mode
        }

        newGame(): Game {
            const mode = this.rules == 1 && this.mode.id == "Survival" ? firstSurvival() : this.mode
            return newGame(mode, this.level, this.seed, this.mazes && splitMazes(this.mazes).map(loaderOf))
        }
    }

    /** Gives recorded inputs in turn, and then undefined. They are pairs of 16-bit numbers: an input, and its ticks. */
    export function replayer(inputs: Buffer): () => number | undefined {
        let at = 0
        let input = 0
        let ticksLeft = 0
        return () => {
            if (ticksLeft == 0) {
                if (at >= inputs.length) return undefined
                input = inputs.getNumber(NumberFormat.UInt16LE, at)
                ticksLeft = inputs.getNumber(NumberFormat.UInt16LE, at + 2)
                at += 4
            }
            ticksLeft--
            return input
        }
    }
}
