// Reading saves again, so that the web player can take up the scores and mazes of other tabs.
namespace pocket.host {
    /** By then, whatever the last press saved has been written. */
    const SETTLED_TICKS = 30

    /** The records that are read again in place. PacLife's own is left out, or the chosen life would change unasked. */
    function plainRecords(): saves.Record[] {
        const tables = mazeGames().map(mode => mode.highScores)
        return tables.concat(paclife.slots || [])
    }

    /** The records that nothing is using now. */
    export function rereadableKeys(): string[] {
        if (play.game || draft.maze || !(shell.idleTicks > SETTLED_TICKS)) return []
        const keys = plainRecords().map(record => record.key)
        for (let slot = 1; mazeSlots.tiles && slot <= mazeSlots.COUNT; slot++) {
            // The player may be choosing what to start from, and would not know that the slot had been taken.
            if (slot == editorVisits.slot() && !mazeSlots.isUsed(slot - 1)) continue
            keys.push("Maze " + slot)
            keys.push("Name " + slot)
        }
        return keys
    }

    export function reread(): void {
        for (const record of plainRecords()) record.data = new saves.Record(record.key, record.data.length).data
        if (mazeSlots.tiles) mazeSlots.load()
        shell.redraw()
    }
}
