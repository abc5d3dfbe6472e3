/*
 * Runs one PacLife world for the command line, on the real screen, and prints how it ended.
 * tools/run/paclife.ts writes the setting that says what to run, and reads the lines.
 */
namespace pocket.lifeRunner {
    /** The 32-bit numbers of the "run" setting. Pairs of a Setting and its value follow. */
    const enum Field {
        Preset,
        Seed,
        Steps,
        Displays,
        Changes
    }

    export function run(): void {
        if (!host.hasGame("PacLife")) return addOn.report("end refused main.ts does not add PacLife")
        const request = settings.readBuffer("run").toArray(NumberFormat.Int32LE)
        const law = host.chooseLife(request[Field.Preset], request.slice(Field.Changes), request[Field.Displays] > 0)
        if (law != "") return addOn.report("end refused " + law)
        addOn.report("begin")
        host.watchLife(request[Field.Seed], request[Field.Steps], figures => addOn.report("end " + figures.join(" ")))
    }
}
