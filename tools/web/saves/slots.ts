// Saved mazes and PacLife's saved sets, when two pages have used the same slot: the later takes a free one.
import { TILE } from "../../mazes/maze.ts"
import { storedKey, type Saves } from "../../simulator/saves.ts"
import { hexOf, type Maze } from "../protocol.ts"
import { dataOf, recordOf, signatureOf } from "./records.ts"

/** In a saved maze, teleporters a to c are 13 to 15. */
const FIRST_TELEPORTER = 13

/** Numbered slots of one kind. The first of a slot's records says whether it is used. */
interface Shelf {
    slots: number[]
    records: string[]
}

const MAZES: Shelf = { slots: [1, 2, 3, 4], records: ["Maze", "Name"] }
const SETS: Shelf = { slots: [1, 2, 3], records: ["PacLife"] }

/** In place of a slot's number: PacLife's set My own. */
export const MY_OWN = 0

/** A maze, or else a set, that could not have its slot. Without `to` there was no free one either. */
export interface Displaced {
    maze?: Maze
    from: number
    to?: number
}

function keysOf({ records }: Shelf, slot: number): string[] {
    return records.map(record => storedKey(`${record} ${slot}`))
}

export function isSlotKey(key: string): boolean {
    return [MAZES, SETS].some(shelf => shelf.slots.some(slot => keysOf(shelf, slot).includes(key)))
}

/** A missing record and one of zeros mean the same. */
function isBlank(value: string | undefined): boolean {
    return value === undefined || dataOf(value)?.every(byte => byte === 0) === true
}

/** A slot's records, as a text to compare. */
function contents(shelf: Shelf, saves: Saves, slot: number): string {
    return keysOf(shelf, slot)
        .map(key => (isBlank(saves[key]) ? "" : saves[key]))
        .join("")
}

function isUsed(shelf: Shelf, saves: Saves, slot: number): boolean {
    return !isBlank(saves[keysOf(shelf, slot)[0]])
}

function mazeIn(saves: Saves, slot: number): Maze | undefined {
    const [packed, name = []] = keysOf(MAZES, slot).map(key => dataOf(saves[key]))
    if (!packed?.[0]) return undefined
    const [width, height] = packed
    const brushes = [...packed.subarray(2)].flatMap(byte => [byte & 15, byte >> 4]).slice(0, width * height)
    const tiles = brushes.map(brush => (brush < FIRST_TELEPORTER ? brush : brush - FIRST_TELEPORTER + TILE.teleporter))
    const letters = String.fromCharCode(...name).replaceAll("\0", "")
    return { name: letters, width, height, level: 1, fourGhosts: false, tiles: hexOf(tiles) }
}

/** The mazes in the cartridge's own four slots, each with an id that changes with its content. */
export function mazesInSlots(saves: Saves): { id: string; maze: Maze }[] {
    return MAZES.slots.flatMap(slot => {
        const maze = mazeIn(saves, slot)
        if (!maze) return []
        const signatures = keysOf(MAZES, slot).map(key => signatureOf(saves[key] ?? ""))
        return { id: `slot ${slot} ${signatures.join("")}`, maze: { ...maze, name: maze.name || `Maze ${slot}` } }
    })
}

function mergeShelf(shelf: Shelf, base: Saves, mine: Saves, saves: Saves): Displaced[] {
    const { slots } = shelf
    const at = (where: Saves, slot: number): string => contents(shelf, where, slot)
    const copy = (from: number, to: number): void =>
        keysOf(shelf, to).forEach((key, i) => {
            const value = mine[keysOf(shelf, from)[i]]
            const old = dataOf(saves[key])
            if (value !== undefined) saves[key] = value
            else if (old) saves[key] = recordOf(old.fill(0))
        })
    const changed = slots.filter(slot => at(base, slot) !== at(mine, slot))
    const clashing = changed.filter(slot => at(saves, slot) !== at(base, slot))
    for (const slot of changed) if (!clashing.includes(slot)) copy(slot, slot)

    /** Where an earlier merge has moved something: a slot that holds it, though the page does not know so. */
    const placeOf = (wanted: string): number | undefined =>
        slots.find(slot => wanted !== "" && at(saves, slot) === wanted && at(base, slot) !== wanted)
    const displaced: Displaced[] = []
    for (const from of clashing) {
        if (placeOf(at(mine, from))) continue
        const earlier = placeOf(at(base, from))
        if (earlier) copy(from, earlier)
        if (earlier || !isUsed(shelf, mine, from)) continue
        const to = [from, ...slots].find(slot => !isUsed(shelf, saves, slot))
        if (to) copy(from, to)
        if (to !== from) displaced.push({ maze: shelf === MAZES ? mazeIn(mine, from) : undefined, from, to })
    }
    return displaced
}

/** Makes the changes from `base` to `mine` in `saves`. */
export function mergeSlots(base: Saves, mine: Saves, saves: Saves): Displaced[] {
    return [MAZES, SETS].flatMap(shelf => mergeShelf(shelf, base, mine, saves))
}

/** Saves a version of My own that another is replacing, unless it is among the saved sets already. */
export function shelveOwnSet(set: Uint8Array, saves: Saves): Displaced[] {
    const value = recordOf(set)
    if (isBlank(value) || SETS.slots.some(slot => contents(SETS, saves, slot) === value)) return []
    const to = SETS.slots.find(slot => !isUsed(SETS, saves, slot))
    if (to) saves[keysOf(SETS, to)[0]] = value
    return [{ from: MY_OWN, to }]
}
