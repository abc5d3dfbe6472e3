// A game's top five. An entry is eight bytes: the score (32 bits, low first), three initials, and 1 if played slowly.
namespace pocket.scores {
    const ENTRIES = 5
    const ENTRY_BYTES = 8
    const INITIALS = 4
    const SLOW = 7
    export const TABLE_BYTES = 40

    let lastInitials = ""

    export function scoreAt(table: saves.Record, rank: number): number {
        return table.data.getNumber(NumberFormat.Int32LE, rank * ENTRY_BYTES)
    }

    /** Saves a score at once, without initials, and gives its rank from 0; or -1 if it is not in the top five. */
    export function enter(table: saves.Record, score: number): number {
        for (let rank = 0; rank < ENTRIES; rank++) {
            if (score <= scoreAt(table, rank)) continue
            const at = rank * ENTRY_BYTES
            // Not Buffer.shift: given a range, the simulator's differs from a handheld's.
            table.data.write(at + ENTRY_BYTES, table.data.slice(at, TABLE_BYTES - at - ENTRY_BYTES))
            table.data.fill(0, at, ENTRY_BYTES)
            table.data.setNumber(NumberFormat.Int32LE, at, score)
            table.data.setUint8(at + SLOW, options.isOn(Option.Slow) ? 1 : 0)
            saves.store(table)
            return rank
        }
        return -1
    }

    export function askInitials(mode: Mode, rank: number, then: Action): void {
        const table = mode.scores as saves.Record
        keyboard.ask("Your initials", lastInitials, 3, false, initials => {
            lastInitials = initials
            for (let i = initials.length - 1; i >= 0; i--) {
                table.data.setUint8(rank * ENTRY_BYTES + INITIALS + i, initials.charCodeAt(i))
            }
            saves.store(table)
            open(mode, rank, then, nothing)
        })
    }

    /** Shows the table, with one rank picked out. */
    export function open(mode: Mode, newRank: number, back: Action, tick: Action): void {
        shell.show(() => draw(mode, newRank), back, showBackdrop, tick)
    }

    function draw(mode: Mode, newRank: number): void {
        const table = mode.scores as saves.Record
        page.heading(mode.name + " scores")
        for (let rank = 0; rank < ENTRIES; rank++) {
            const at = rank * ENTRY_BYTES
            const y = 25 + 17 * rank
            let name = rank + 1 + " "
            for (let i = 0; i < 3; i++) name += String.fromCharCode(table.data[at + INITIALS + i] || 45)
            if (rank == newRank) frame(6, y - 4, 148, 15, Colour.Yellow, Colour.Night)
            smallSkin.drawGhost(16, y + 3, hex`02 03 09 04 07`[rank], Frame.Eyes + Dir.Right, 0)
            text(name, 26, y, Colour.White)
            if (table.data[at + SLOW] > 0) label("SLOW", 66, y + 2, Colour.Green)
            figure(scoreAt(table, rank), 144, y + 3, digits)
        }
        page.hints("B:BACK")
    }
}
