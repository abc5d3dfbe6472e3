/*
 * What PacLife remembers. A set is its eleven settings, each in 16 bits with the low byte first.
 * "PacLife 1" to "PacLife 3" hold one each. "PacLife" holds the player's own, and then a byte for each Choice.
 */
namespace pocket.paclife {
    export const SLOTS = 3
    const SET_BYTES = 22
    /** With room for choices to come. */
    const CURRENT_BYTES = 30

    /** Each is the number of its byte, and 0 by default. */
    export const enum Choice {
        /** A Preset, or Preset.Count for the player's own set. */
        Life = 22,
        Cloud,
        Numbers,
        Square,
        Plain
    }

    export let current: saves.Record
    export let slots: saves.Record[]

    export function loadRecords(): void {
        current = new saves.Record("PacLife", CURRENT_BYTES)
        slots = []
        for (let i = 1; i <= SLOTS; i++) slots.push(new saves.Record("PacLife " + i, SET_BYTES))
    }

    export function choiceValue(choice: Choice): number {
        return current.data[choice]
    }

    export function choose(choice: Choice, value: number): void {
        // A held button repeats, and each write wears a handheld's flash.
        if (choiceValue(choice) == value) return
        current.data.setUint8(choice, value)
        saves.store(current)
    }

    export function toggle(choice: Choice): void {
        choose(choice, choiceValue(choice) > 0 ? 0 : 1)
    }

    /** The set in a record, unless it is empty or breaks a law. */
    export function readSet(record: saves.Record): number[] | undefined {
        const set: number[] = []
        for (let at = 0; at < SET_BYTES; at += 2) set.push(record.data.getNumber(NumberFormat.UInt16LE, at))
        return brokenLaw(set) ? undefined : set
    }

    export function writeSet(record: saves.Record, set: number[]): void {
        for (let i = 0; i < Setting.Count; i++) record.data.setNumber(NumberFormat.UInt16LE, 2 * i, set[i])
        saves.store(record)
    }

    export function currentSet(): number[] {
        const life = choiceValue(Choice.Life) & 3
        if (life < Preset.Count) return presetSettings(life)
        return readSet(current) || presetSettings(Preset.Original)
    }

    export function makeOwn(set: number[]): void {
        writeSet(current, set)
        choose(Choice.Life, Preset.Count)
    }

    export function lifeName(): string {
        return nthLine("Original\nX-Pac\nStorm\nMy own", choiceValue(Choice.Life) & 3)
    }
}
