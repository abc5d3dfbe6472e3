/*
 * Plays one maze game for the command line, on the real play screen, and prints how it ended.
 * tools/run/maze-game.ts writes the settings that say what to play, and reads the lines.
 */
namespace pocket.runner {
    /** The 32-bit numbers of the "run" setting. */
    const enum Field {
        Level,
        Seed,
        PlayTicks,
        Bot,
        Options,
        Width,
        FourGhosts,
        Record
    }

    function field(request: Buffer, index: Field): number {
        return request.getNumber(NumberFormat.Int32LE, 4 * index)
    }

    function ownMaze(request: Buffer): Maze | undefined {
        const tiles = settings.readBuffer("run-maze")
        if (!tiles) return undefined
        const width = field(request, Field.Width)
        const maze = new Maze(width, Math.idiv(tiles.length, width))
        maze.tiles = tiles
        maze.fourGhosts = field(request, Field.FourGhosts) > 0
        return maze
    }

    /** A replay is pairs of 16-bit numbers: an input, and for how many ticks it holds. */
    function replayer(inputs: Buffer): () => number {
        let at = -4
        let input = 0
        let ticksLeft = 0
        return () => {
            if (ticksLeft == 0) {
                at += 4
                if (at >= inputs.length) return play.HOLD
                input = inputs.getNumber(NumberFormat.UInt16LE, at)
                ticksLeft = inputs.getNumber(NumberFormat.UInt16LE, at + 2)
            }
            ticksLeft--
            return input
        }
    }

    function botPlayer(game: Game): () => number {
        let bot = new Bot(game)
        return () => {
            if (game.events & Happened.NewLevel) {
                // A handheld's heap does not hold two bots for large mazes.
                bot = null as never
                bot = new Bot(game)
            }
            return bot.input()
        }
    }

    function report(id: string, game: Game): void {
        const outcome = game.phase == Phase.Won ? "won" : game.phase == Phase.Lost ? "lost" : "playing"
        const figures = [game.playTicks, game.ticks, game.score, game.lives, game.level, game.dotsLeft]
        console.log(`end ${id} ${outcome} ${figures.join(" ")}`)
    }

    function isFaulty(game: Game): boolean {
        const fault = firstFault(game.maze, game.rules.needsDots)
        const mistake = fault != "" ? `the maze of level ${game.level}: ${fault}` : host.mistakeInTables()
        if (mistake != "") console.log(`end refused ${mistake}`)
        return mistake != ""
    }

    /** The play screen asks for no more input once it has refused a level. */
    function checkEachLevel(game: Game): void {
        for (let checked = game.level; ; checked = game.level) {
            while (game.level == checked) pause(1000)
            if (isFaulty(game)) return
        }
    }

    export function run(): void {
        const request = settings.readBuffer("run")
        const names = (settings.readString("run-mode") || "").split(",")
        const name = names.find(wanted => findMode(wanted) !== undefined)
        const mode = findMode(name)
        if (!mode) return console.log(`end refused main.ts does not add ${names.join(" or ")}`)
        for (let option = 0; option < Option.SignedIn; option++) {
            if (has(field(request, Field.Options), option) != options.isOn(option)) options.toggle(option)
        }
        const maze = ownMaze(request)
        const game = host.makeGame(mode, field(request, Field.Level), field(request, Field.Seed), maze)
        if (isFaulty(game)) return
        const lastLevel = game.rules.lastLevel()
        // Under Classic a maze of one's own is the only level, and may have any number.
        const isAlone = maze !== undefined && lastLevel == 1
        if (game.level > lastLevel && !isAlone) return console.log(`end refused ${name} has only ${lastLevel} levels`)
        const inputs = settings.readBuffer("run-inputs")
        const player = inputs ? replayer(inputs) : field(request, Field.Bot) > 0 ? botPlayer(game) : () => 0
        const limit = field(request, Field.PlayTicks)
        const records = field(request, Field.Record) > 0
        let last = -1
        let ended = false
        play.begin(mode, game, nothing)
        if (lastLevel > 1) control.runInParallel(() => checkEachLevel(game))
        play.feedFrom(() => {
            if (ended) return play.HOLD
            if (game.ticks == 0) console.log("begin")
            // The time runs out only in play, so that a game which ends on its last tick is seen to end.
            const over = game.phase >= Phase.Won || (game.playTicks >= limit && game.phase <= Phase.Ready)
            const input = over ? play.HOLD : player()
            ended = input == play.HOLD
            if (ended) report(name, game)
            else if (records && input != last) console.log(`input ${game.ticks} ${input}`)
            last = input
            return input
        })
    }
}
