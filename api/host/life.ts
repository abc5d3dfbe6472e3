// A PacLife world that the tools watch.
namespace pocket.host {
    /** Chooses a preset, with `changes` as pairs of a Setting and its value. Gives the law that this breaks, or "". */
    export function chooseLife(preset: number, changes: number[], showsDisplays: boolean): string {
        const set = paclife.presetSettings(preset)
        for (let i = 0; i < changes.length; i += 2) set[changes[i]] = changes[i + 1]
        const law = paclife.brokenLaw(set)
        if (law != "") return law
        if (changes.length > 0) paclife.makeOwn(set)
        else paclife.choose(paclife.Choice.Life, preset)
        paclife.choose(paclife.Choice.Cloud, showsDisplays ? 1 : 0)
        paclife.choose(paclife.Choice.Numbers, showsDisplays ? 1 : 0)
        return ""
    }

    /** Shows the chosen life, and reports on it after `steps` steps, or once everyone has died. */
    export function watchLife(seed: number, steps: number, report: (figures: number[]) => void): void {
        paclife.afterStep = () => {
            if (paclife.world.steps < steps && paclife.world.population > 0) return
            paclife.afterStep = undefined
            report(lifeFigures())
        }
        paclife.watch(seed, false)
    }

    function lifeFigures(): number[] {
        return [
            paclife.world.steps,
            paclife.world.population,
            paclife.world.mean,
            paclife.world.peak,
            paclife.world.capacity
        ]
    }
}
