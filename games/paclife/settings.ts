// The eleven settings of a PacLife world, the three presets, and the laws that every set has to keep.
namespace pocket.paclife {
    /** A set is an array in this order. Saved sets hold it too, so it never changes. */
    export const enum Setting {
        InitialPacs,
        Whirls,
        GreenLevel,
        BirthStrength,
        SpawnLevel,
        BirthSpawns,
        FoodDepositGap,
        FoodMaxStrength,
        MegaLevel,
        MaxEntities,
        WrapEdges,
        Count
    }

    export const enum Preset {
        Original,
        XPac,
        Storm,
        Count
    }

    /** The table's rows after the three presets. */
    const LEAST_ROW = 3
    const MOST_ROW = 4

    /** The rows are Original, X-Pac and Storm, and then the least and the most that each setting can be. */
    function settingsRow(row: number): number[] {
        const table = `
row pacs whirls green birth spawn kids gap food mega most wrap
1 10 2 400 1200 7 5 4 310 2000 5000 1
2 1 0 1000 1200 7 5 4 340 2500 5000 1
3 750 6 400 800 3 1 2 350 2000 5000 1
4 1 0 1 0 1 0 1 1 1 1 0
5 9000 20 9000 9000 100 20 300 9000 9000 9000 1`
        return tableRow("PacLife", Setting.Count + 1, row + 1, table).slice(1)
    }

    export function presetSettings(preset: Preset): number[] {
        return settingsRow(preset)
    }

    /** The next value up or down, in steps that grow with the value. It stops at the ends of the setting's range. */
    export function nextValue(setting: Setting, value: number, step: number): number {
        if (setting == Setting.WrapEdges) return 1 - value
        const lower = Math.min(value, value + step)
        value += step * (lower < 30 ? 1 : lower < 500 ? 10 : lower < 2000 ? 50 : 250)
        return Math.clamp(settingsRow(LEAST_ROW)[setting], settingsRow(MOST_ROW)[setting], value)
    }

    /** The first law that a set breaks, or "" if it keeps them all. */
    export function brokenLaw(set: number[]): string {
        const least = settingsRow(LEAST_ROW)
        const most = settingsRow(MOST_ROW)
        for (let i = 0; i < Setting.Count; i++) {
            if (Math.clamp(least[i], most[i], set[i]) != set[i]) return "Every setting must be in its range"
        }
        if (set[Setting.GreenLevel] >= set[Setting.MegaLevel]) return "Green Level must be below Mega Level"
        if (set[Setting.InitialPacs] > set[Setting.MaxEntities]) return "Initial Pacs must not be over Max Entities"
        return ""
    }
}
