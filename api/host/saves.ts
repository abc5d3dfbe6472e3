// Reading saves again, so that the web player can take up the scores and sets of other tabs.
namespace pocket.host {
    /** By then, whatever the last press saved has been written. */
    const SETTLED_TICKS = 30

    /** The records that are read again in place. PacLife's own is left out, or the chosen life would change unasked. */
    function plainRecords(): saves.Record[] {
        const records = mazeGames().map(mode => mode.highScores)
        if (gentleRush.mode) records.push(gentleRush.mode.highScores)
        if (tipsTaught) records.push(tipsTaught)
        return records.concat(paclife.slots || [])
    }

    /** The records that nothing is using now. */
    export function rereadableKeys(): string[] {
        return play.game || !(shell.idleTicks > SETTLED_TICKS) ? [] : plainRecords().map(record => record.key)
    }

    export function reread(): void {
        for (const record of plainRecords()) record.data = new saves.Record(record.key, record.data.length).data
        shell.redraw()
    }
}
