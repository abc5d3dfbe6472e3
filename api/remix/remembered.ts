// Numbers that a remix keeps while the handheld is off. docs/saves.md has the record's format.
namespace pocket.remix {
    const MOST_NAMES = 16
    /** A name is stored as UTF-8, with zeros after it. A number of eight bytes follows. */
    const NAME_BYTES = 16
    const ENTRY_BYTES = NAME_BYTES + 8
    const MS_BETWEEN_SAVES = 10000

    let record: saves.Record | undefined
    let isUnsaved: boolean
    let savedAt: number

    function storedName(name: string): Buffer | undefined {
        const letters = Buffer.fromUTF8(name)
        if (letters.length == 0 || letters.length > NAME_BYTES) {
            warn("A name to remember has 1 to 16 letters")
            return undefined
        }
        const padded = Buffer.create(NAME_BYTES)
        padded.write(0, letters)
        return padded
    }

    function entries(): Buffer {
        if (!record) record = new saves.Record("Remembered", MOST_NAMES * ENTRY_BYTES)
        return record.data
    }

    /** Where the entry with this name starts, or NOWHERE. */
    function findEntry(name: Buffer): number {
        const data = entries()
        for (let at = 0; at < data.length; at += ENTRY_BYTES) {
            if (data[at] == name[0] && data.slice(at, NAME_BYTES).equals(name)) return at
        }
        return NOWHERE
    }

    export function recall(name: string): number {
        const stored = storedName(name)
        const at = stored ? findEntry(stored) : NOWHERE
        return at < 0 ? 0 : entries().getNumber(NumberFormat.Float64LE, at + NAME_BYTES)
    }

    /** A name that is not there counts as 0, so remembering 0 frees its entry. */
    export function remember(name: string, value: number): void {
        const stored = storedName(name)
        if (!stored || recall(name) == value) return
        let at = findEntry(stored)
        if (at < 0) at = findEntry(Buffer.create(NAME_BYTES))
        if (at < 0) return warn("A game remembers at most 16 names")
        entries().write(at, stored)
        entries().setNumber(NumberFormat.Float64LE, at + NAME_BYTES, value)
        if (value == 0) entries().fill(0, at, ENTRY_BYTES)
        isUnsaved = true
        hook(onFrame, saveWhenDue)
        saveWhenDue()
    }

    /** Writing flash makes a handheld's picture stutter, so a number that changes with every dot is not saved each time. */
    function saveWhenDue(): void {
        if (!isUnsaved) return
        if (saveSpace.onHandheld && savedAt && control.millis() < savedAt + MS_BETWEEN_SAVES && play.isMoving()) return
        isUnsaved = false
        savedAt = control.millis()
        saves.store(record as saves.Record)
        // There may be no next frame: the program may reset now, or show no Pac game.
        saves.writeNext(savedAt)
    }
}
