// A run that has been played through without a picture, so that it can be checked, watched and raced.
namespace pocket.host {
    /** How a run stood after one tick of play. */
    export class Moment {
        score: number
        level: number
        private cell: number
        private dir: Dir
        private along: number
        private sideways: number
        private strides: number

        constructor(game: Game) {
            this.score = game.score
            this.level = game.level
            this.cell = game.pac.cell
            this.dir = game.pac.dir
            this.along = game.pac.along
            this.sideways = game.pac.sideways
            this.strides = game.pac.strides
        }

        /** Puts an actor where Pac was. */
        place(actor: Actor): void {
            actor.cell = this.cell
            actor.dir = this.dir
            actor.along = this.along
            actor.sideways = this.sideways
            actor.strides = this.strides
        }
    }

    /** One tick, as the play screen runs it, but with no picture or sound. */
    export function tickUnseen(game: Game, input: number): void {
        game.tick(input)
        if (game.phase == Phase.BetweenLevels) game.nextLevel()
    }

    export class Replay {
        /** One for the start, and one for each tick of play. */
        moments: Moment[] = []
        /** One for each tick. */
        inputs: number[] = []
        /** As `Recorder.takeProgress` gives it, for all of the run. It is undefined if a level cannot be played. */
        progress: object | undefined

        /** With no inputs, the computer plays. It ends with the game or the inputs, or else after `mostPlayTicks`. */
        constructor(
            public setup: Setup,
            inputs: Buffer | undefined,
            mostPlayTicks: number
        ) {
            const game = setup.newGame()
            if (game.phase == Phase.Refused) return
            const recorder = new Recorder(game)
            const player = inputs ? replayer(inputs) : botFeed(game)
            this.moments.push(new Moment(game))
            while (game.phase < Phase.Won && game.playTicks < mostPlayTicks) {
                const input = player()
                if (input === undefined) break
                this.inputs.push(input)
                recorder.note(input)
                tickUnseen(game, input)
                this.moments[game.playTicks] = new Moment(game)
            }
            if ((game.phase as Phase) != Phase.Refused) this.progress = recorder.takeProgress()
        }

        /** After its end, a run stays as it ended. */
        momentAt(playTicks: number): Moment {
            return this.moments[Math.min(playTicks, this.playTicks())]
        }

        playTicks(): number {
            return this.moments.length - 1
        }

        score(): number {
            return this.momentAt(ENDLESS).score
        }
    }
}
