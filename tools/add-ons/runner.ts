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
        Record,
        Rules,
        Trace
    }

    function field(request: Buffer, index: Field): number {
        return request.getNumber(NumberFormat.Int32LE, 4 * index)
    }

    function isFaulty(game: host.Run): boolean {
        const mistake = game.mistake()
        if (mistake != "") addOn.report(`end refused ${mistake}`)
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
        // A small board goes without the extras, and Gentle Rush is one.
        const where = control.deviceDalVersion() == "sim" ? "" : " on this board"
        if (!id) return addOn.report(`end refused main.ts does not add ${ids.join(" or ")}${where}`)
        host.setOptions(field(request, Field.Options))
        const mazes = settings.readBuffer("run-mazes")
        const rules = field(request, Field.Rules)
        const game = new host.Run(
            new host.Setup(id, rules, field(request, Field.Level), field(request, Field.Seed), mazes)
        )
        if (isFaulty(game)) return
        const lastLevel = game.lastLevel()
        // Under Classic a maze of one's own is the only level, and may have any number.
        const isAlone = !!mazes && lastLevel == 1
        if (game.level() > lastLevel && !isAlone) return addOn.report(`end refused ${id} has only ${lastLevel} levels`)
        const inputs = settings.readBuffer("run-inputs")
        const player = inputs ? host.replayer(inputs) : game.unattended(field(request, Field.Bot) > 0)
        const limit = field(request, Field.PlayTicks)
        const records = field(request, Field.Record) > 0
        // It takes time, which a benchmark must not count.
        const trace = field(request, Field.Trace) > 0 ? game.newTrace() : undefined
        let last: number | undefined = -1
        addOn.report("begin")
        game.begin(() => {
            if (last === undefined) return undefined
            if (trace) trace.follow()
            // The time runs out only in play, so that a game which ends on its last tick is seen to end.
            const input = game.isOver() || game.hasPlayed(limit) ? undefined : player()
            if (input === undefined)
                addOn.report(`end ${id} ${game.outcome()} ${game.figures().join(" ")} ${trace ? trace.value : 0}`)
            else if (records && input != last) addOn.report(`input ${game.ticks()} ${input}`)
            last = input
            return input
        })
        if (lastLevel > 1) control.runInParallel(() => checkEachLevel(game))
    }
}
