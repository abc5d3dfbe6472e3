// The four saved mazes. Each has two records: its tiles, packed as in draft.ts, and its name.
namespace pocket.mazeSlots {
    export const COUNT = 4
    export const MOST_LETTERS = 12

    /** A slot with a width of 0 is empty. */
    export let tiles: saves.Record[]
    let names: saves.Record[]

    export function load(): void {
        tiles = []
        names = []
        for (let i = 1; i <= COUNT; i++) {
            tiles.push(new saves.Record("Maze " + i, draft.PACKED_BYTES))
            names.push(new saves.Record("Name " + i, MOST_LETTERS))
        }
    }

    export function isUsed(slot: number): boolean {
        return tiles[slot].data[0] > 0
    }

    /** The name that the player gave, or "". */
    export function givenName(slot: number): string {
        const letters = names[slot].data
        let name = ""
        for (let i = 0; letters.getUint8(i) > 0; i++) name += String.fromCharCode(letters[i])
        return name
    }

    /** What the player calls a slot. Its key in the saves is another matter. */
    export function nameOf(slot: number): string {
        return givenName(slot) || "Maze " + (slot + 1)
    }

    /** Its name and size, for a menu. */
    export function describe(slot: number): string {
        const packed = tiles[slot].data
        const state = tiles[slot].newer ? "too new" : isUsed(slot) ? packed[0] + " x " + packed[1] : "empty"
        return nameOf(slot) + "   " + state
    }

    export function store(slot: number, packed: Buffer, name: string): void {
        tiles[slot].data = packed
        saves.store(tiles[slot])
        // Each write wears a handheld's flash.
        if (name == givenName(slot)) return
        names[slot].data.fill(0)
        names[slot].data.write(0, control.createBufferFromUTF8(name))
        saves.store(names[slot])
    }

    /** Those that hold a maze, for "My mazes". */
    export function mazes(): NamedMaze[] {
        const used: NamedMaze[] = []
        tiles.forEach((record, slot) => {
            if (isUsed(slot)) used.push({ name: nameOf(slot), load: () => draft.unpack(record.data) })
        })
        return used
    }
}
