/*
 * Runs one PacLife world for the command line, on the real screen, and prints how it ended.
 * tools/run/paclife.ts writes the setting that says what to run, and reads the lines.
 */
namespace pocket.paclife.runner {
    /** The 32-bit numbers of the "run" setting. Pairs of a Setting and its value follow. */
    const enum Field {
        Preset,
        Seed,
        Steps,
        Displays,
        Changes
    }

    function field(request: Buffer, index: number): number {
        return request.getNumber(NumberFormat.Int32LE, 4 * index)
    }

    export function run(): void {
        if (!findMode("PacLife")) return console.log("end refused main.ts does not add PacLife")
        const request = settings.readBuffer("run")
        const set = presetSettings(field(request, Field.Preset))
        for (let i: number = Field.Changes; 4 * i < request.length; i += 2)
            set[field(request, i)] = field(request, i + 1)
        const law = brokenLaw(set)
        if (law != "") return console.log("end refused " + law)
        if (request.length > 4 * Field.Changes) makeOwn(set)
        else choose(Choice.Life, field(request, Field.Preset))
        choose(Choice.Cloud, field(request, Field.Displays))
        choose(Choice.Numbers, field(request, Field.Displays))
        const steps = field(request, Field.Steps)
        afterStep = () => {
            if (world.steps < steps && world.population > 0) return
            console.log(`end ${world.steps} ${world.population} ${world.mean} ${world.peak} ${world.capacity}`)
            afterStep = undefined
        }
        watch(field(request, Field.Seed), false)
    }
}
