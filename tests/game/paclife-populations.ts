// The world itself leaves the first minute out of its mean and peak.
namespace pocket.paclife {
    const SEEDS = 5
    const MINUTE = 60 * STEPS_PER_SECOND

    function live(set: number[], seed: number, minutes: number) {
        let most = 0
        let least = 9999
        world.start(set, seed, () => 0xffff)
        // JavaScript keeps a long list that is mostly gaps as a hash table, which is slow.
        for (let pac = world.population; pac < world.capacity; pac++) world.places[pac] = 0
        while (world.steps < minutes * MINUTE && world.population > 0) {
            world.beginStep()
            world.movePacs(0)
            world.endStep()
            most = Math.max(most, world.population)
            if (world.steps > MINUTE) least = Math.min(least, world.population)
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
        // By the second minute a population has gone most of the way to its new level.
        live(set, seed, 2)
        console.log(`seed ${seed}, ${times} times the food: mean ${world.mean}`)
        return world.mean
    }

    function calibrated(preset: Preset, mean: number, meanPercent: number, peak: number, peakPercent: number) {
        for (let seed = 1; seed <= SEEDS; seed++) {
            const least = live(presetSettings(preset), seed, 10)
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

    function paintedPixels(left: number, top: number, width: number, height: number) {
        let count = 0
        for (let x = left; x < left + width; x++) {
            for (let y = top; y < top + height; y++) if (backdrop.getPixel(x, y) > 0) count++
        }
        return count
    }

    /** Of the pacs' pixels on the screen, the percentage that no other pac hides. */
    function percentInView() {
        const pictures = pacPictures(world.set, 0)
        let all = 0
        for (let pac = 0; pac < world.population; pac++) {
            backdrop.fill(0)
            drawPacs(pictures, pac, pac + 1)
            all += paintedPixels(xOf(world.places[pac]) - ORIGIN - 8, yOf(world.places[pac]) - ORIGIN - 8, 20, 20)
        }
        backdrop.fill(0)
        drawPacs(pictures, 0, world.population)
        return Math.idiv(100 * paintedPixels(0, 0, WIDTH, HEIGHT), all)
    }

    check("after two minutes of Original the pacs are seen one by one, all over the screen", () => {
        for (let seed = 1; seed <= SEEDS; seed++) {
            live(presetSettings(Preset.Original), seed, 2)
            const percent = percentInView()
            const squares: number[] = []
            for (let pac = 0; pac < world.population; pac++) {
                const place = world.places[pac]
                const square = Math.idiv(xOf(place) - 16, 21) * 8 + ((yOf(place) - 16) >> 4)
                if (squares.indexOf(square) < 0) squares.push(square)
            }
            console.log(`seed ${seed}: ${percent}% in view, in ${squares.length} of 64 parts of the world`)
            expectBetween(percent, 70, 100, "percent in view")
            expect(squares.length >= 45, "they use the whole world")
        }
    })

    check("X-Pac's one pac dies", () => {
        for (let seed = 1; seed <= SEEDS; seed++) {
            live(presetSettings(Preset.XPac), seed, 10)
            console.log(`seed ${seed}: ${Math.round(world.steps / STEPS_PER_SECOND)} s`)
            expectEqual(world.population, 0, "pacs")
            expectEqual(world.peak, 1, "peak")
            expect(world.steps > 10 * STEPS_PER_SECOND, "it wanders first")
        }
    })
}
