// Records the games that a player steers, for the web player. The page gets each one piece by piece.
namespace pocket.host {
    /** Notes a game's input as it is played. */
    export class Recorder {
        /** An input, the ticks for which it held, the next input, and so on. */
        private inputs: number[] = []
        private input = NO_INPUT
        private trace: Trace
        private isSlow = false

        constructor(private game: Game) {
            this.trace = new Trace(game)
        }

        /** Call it before each tick, with that tick's input. */
        note(input: number): void {
            this.trace.follow()
            // Nobody steers while the game waits, and leaving those presses out makes a link shorter.
            if (this.game.phase == Phase.Playing) this.input = input
            const last = this.inputs.length - 2
            if (last >= 0 && this.inputs[last] == this.input) this.inputs[last + 1]++
            else {
                this.inputs.push(this.input)
                this.inputs.push(1)
            }
        }

        noteSlow(): void {
            this.isSlow = true
        }

        /** The Progress of tools/web/protocol.ts: the inputs since the last call, and where they have led. */
        takeProgress(): object {
            this.trace.follow()
            const inputs = this.inputs
            this.inputs = []
            const game = this.game
            return { inputs, trace: this.trace.value, score: game.score, playTicks: game.playTicks, slow: this.isSlow }
        }
    }

    let tell: (news: object) => void
    let recorded: Game | undefined
    let recorder: Recorder
    let toldScore = 0

    /** `listener` is given the GameNews of tools/web/protocol.ts. */
    export function recordGames(listener: (news: object) => void): void {
        tell = listener
        play.listenToFeed = (mode, feed) => () => {
            const input = feed()
            note(mode, play.game, input)
            return input
        }
    }

    /** Tells of the end of the game being recorded, if that has come, or else of its progress if that is wanted. */
    export function tellRecording(wantsProgress: boolean): void {
        if (!recorded) return
        const isOver = recorded != play.game || !play.isUnderway()
        // The page may be closed or restarted at any time, and its run must then have the score that was on view.
        const hasNews = wantsProgress || recorded.score != toldScore
        toldScore = recorded.score
        // A remix's blocks run beside the game and not in step with it, so its play cannot be repeated.
        if (recorded.mod) tell({ isDropped: true })
        else if (isOver || hasNews) tell({ progress: recorder.takeProgress(), isOver })
        if (isOver || recorded.mod) recorded = undefined
    }

    function note(mode: Mode, game: Game, input: number): void {
        if (game.ticks == 0) begin(mode, game)
        if (game != recorded || game.phase >= Phase.Won) return
        if (game.events & Happened.NewLevel && hasRandomMazes(game)) tell({ drawn: describeMaze(game.maze) })
        if (game.phase == Phase.Playing && options.isOn(Option.Slow)) recorder.noteSlow()
        recorder.note(input)
    }

    function begin(mode: Mode, game: Game): void {
        tellRecording(false)
        recorded = game
        recorder = new Recorder(game)
        const isListed = game.rules.hasOwnMaze && !hasRandomMazes(game)
        const mazes = isListed ? game.rules.mazes.map(load => describeMaze(load())) : []
        tell({ begins: { id: mode.id, level: game.level, seed: game.seed, isRace: isRacing, mazes } })
    }

    /** Such mazes do not follow from the game's seed, so each is recorded as it comes. */
    function hasRandomMazes(game: Game): boolean {
        return game.rules.hasOwnMaze && game.rules.mazes[0] == bestScore.randomMazes
    }

    function describeMaze(maze: Maze): object {
        return { name: maze.name, width: maze.width, fourGhosts: maze.fourGhosts, tiles: maze.tiles.toHex() }
    }
}
