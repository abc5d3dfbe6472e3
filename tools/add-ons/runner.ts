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
        Record
    }

    function field(request: Buffer, index: Field): number {
        return request.getNumber(NumberFormat.Int32LE, 4 * index)
    }

    /** A replay is pairs of 16-bit numbers: an input, and for how many ticks it holds. */
    function replayer(inputs: Buffer): () => number | undefined {
        let at = -4
        let input = 0
        let ticksLeft = 0
        return () => {
            if (ticksLeft == 0) {
                at += 4
                if (at >= inputs.length) return undefined
                input = inputs.getNumber(NumberFormat.UInt16LE, at)
                ticksLeft = inputs.getNumber(NumberFormat.UInt16LE, at + 2)
            }
            ticksLeft--
            return input
        }
    }

    function isFaulty(game: host.Run): boolean {
        const mistake = game.mistake()
        if (mistake != "") console.log(`end refused ${mistake}`)
        return mistake != ""
    }

    /** The play screen asks for no more input once it has refused a level. */
    function checkEachLevel(game: host.Run): void {
        for (let checked = game.level(); ; checked = game.level()) {
            while (game.level() == checked) pause(1000)
            if (isFaulty(game)) return
        }
    }

    export function run(): void {
        const request = settings.readBuffer("run")
        const ids = (settings.readString("run-mode") || "").split(",")
        const id = ids.find(wanted => host.hasGame(wanted))
        if (!id) return console.log(`end refused main.ts does not add ${ids.join(" or ")}`)
        host.setOptions(field(request, Field.Options))
        const maze = settings.readBuffer("run-maze")
        const game = new host.Run(id, field(request, Field.Level), field(request, Field.Seed), maze)
        if (isFaulty(game)) return
        const lastLevel = game.lastLevel()
        // Under Classic a maze of one's own is the only level, and may have any number.
        const isAlone = !!maze && lastLevel == 1
        if (game.level() > lastLevel && !isAlone) return console.log(`end refused ${id} has only ${lastLevel} levels`)
        const inputs = settings.readBuffer("run-inputs")
        const player = inputs ? replayer(inputs) : field(request, Field.Bot) > 0 ? game.bot() : () => 0
        const limit = field(request, Field.PlayTicks)
        const records = field(request, Field.Record) > 0
        let last: number | undefined = -1
        game.begin(() => {
            if (last === undefined) return undefined
            if (game.ticks() == 0) console.log("begin")
            // The time runs out only in play, so that a game which ends on its last tick is seen to end.
            const input = game.isOver() || game.hasPlayed(limit) ? undefined : player()
            if (input === undefined) console.log(`end ${id} ${game.outcome()} ${game.figures().join(" ")}`)
            else if (records && input != last) console.log(`input ${game.ticks()} ${input}`)
            last = input
            return input
        })
        if (lastLevel > 1) control.runInParallel(() => checkEachLevel(game))
    }
}
