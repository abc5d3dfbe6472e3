// Ten minutes of game time for each seed. The world itself leaves the first minute out of its mean and peak.
namespace pocket.paclife {
    const SEEDS = 5

    function live(set: number[], seed: number) {
        let most = 0
        let least = 9999
        world.start(set, seed, () => 0xffff)
        while (world.steps < 600 * STEPS_PER_SECOND && world.population > 0) {
            world.beginStep()
            world.movePacs(0)
            world.endStep()
            most = Math.max(most, world.population)
            if (world.steps > 60 * STEPS_PER_SECOND) least = Math.min(least, world.population)
        }
        expect(most < set[Setting.MaxEntities], "Max Entities Allowed is never reached")
        return least
    }

    function expectNear(actual: number, wanted: number, percent: number, what: string) {
        expectBetween(actual, (wanted * (100 - percent)) / 100, (wanted * (100 + percent)) / 100, what)
    }

    function meanWithFood(preset: Preset, seed: number, times: number) {
        const set = presetSettings(preset)
        set[Setting.FoodDepositGap] /= times
        live(set, seed)
        console.log(`seed ${seed}, ${times} times the food: mean ${world.mean}`)
        return world.mean
    }

    function calibrated(preset: Preset, mean: number, meanPercent: number, peak: number, peakPercent: number) {
        for (let seed = 1; seed <= SEEDS; seed++) {
            const least = live(presetSettings(preset), seed)
            console.log(`seed ${seed}: mean ${world.mean}, peak ${world.peak}, least ${least}`)
            expectNear(world.mean, mean, meanPercent, "mean")
            expectNear(world.peak, peak, peakPercent, "peak")
            expect(least < world.mean - 20 && world.peak > world.mean + 20, "it rises and falls")
            const usual = world.mean
            expect(3 * meanWithFood(preset, seed, 0.5) <= 2 * usual, "half the food lowers the mean by a third")
            expect(3 * meanWithFood(preset, seed, 2) >= 4 * usual, "double the food raises the mean by a third")
        }
    }

    check("Original has a mean of 150 and a peak of 190, and follows its food", () => {
        calibrated(Preset.Original, 150, 10, 190, 15)
    })

    check("Storm has a mean of 840 and a peak of 870, and follows its food", () => {
        calibrated(Preset.Storm, 840, 5, 870, 10)
    })

    check("X-Pac's one pac dies", () => {
        for (let seed = 1; seed <= SEEDS; seed++) {
            live(presetSettings(Preset.XPac), seed)
            console.log(`seed ${seed}: ${Math.round(world.steps / STEPS_PER_SECOND)} s`)
            expectEqual(world.population, 0, "pacs")
            expectEqual(world.peak, 1, "peak")
            expect(world.steps > 10 * STEPS_PER_SECOND, "it wanders first")
        }
    })
}
