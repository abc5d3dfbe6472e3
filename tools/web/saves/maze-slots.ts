// The four saved mazes, when two pages have used the same slot: the later maze takes a free one.
import { TILE } from "../../mazes/maze.ts"
import { storedKey, type Saves } from "../../simulator/saves.ts"
import { hexOf, type Maze } from "../protocol.ts"
import { dataOf, isNewer, recordOf } from "./records.ts"

const SLOTS = [1, 2, 3, 4]
/** In a saved maze, teleporters a to c are 13 to 15. */
const FIRST_TELEPORTER = 13

/** A maze that could not have its slot. Without `to` there was no free one either, and it is in no save. */
export interface Displaced {
    maze: Maze
    from: number
    to?: number
}

export function slotKey(slot: number): string {
    return storedKey(`Maze ${slot}`)
}

function keysOf(slot: number): string[] {
    return [slotKey(slot), storedKey(`Name ${slot}`)]
}

export function isSlotKey(key: string): boolean {
    return SLOTS.flatMap(keysOf).includes(key)
}

/** A missing record and one of zeros mean the same. */
function isBlank(value: string | undefined): boolean {
    return value === undefined || dataOf(value)?.every(byte => byte === 0) === true
}

/** A slot's tiles and name, as a text to compare. */
function contents(saves: Saves, slot: number): string {
    return keysOf(slot)
        .map(key => (isBlank(saves[key]) ? "" : saves[key]))
        .join("")
}

function mazeIn(saves: Saves, slot: number): Maze | undefined {
    const [packed, name = []] = keysOf(slot).map(key => dataOf(saves[key]))
    if (!packed?.[0]) return undefined
    const [width, height] = packed
    const brushes = [...packed.subarray(2)].flatMap(byte => [byte & 15, byte >> 4]).slice(0, width * height)
    const tiles = brushes.map(brush => (brush < FIRST_TELEPORTER ? brush : brush - FIRST_TELEPORTER + TILE.teleporter))
    const letters = String.fromCharCode(...name).replaceAll("\0", "")
    return { name: letters, width, height, level: 1, fourGhosts: false, tiles: hexOf(tiles) }
}

/** Makes the changes from `base` to `mine` in `saves`. */
export function mergeSlots(base: Saves, mine: Saves, saves: Saves): Displaced[] {
    const copy = (from: number, to: number): void =>
        keysOf(to).forEach((key, i) => {
            const value = mine[keysOf(from)[i]]
            const old = dataOf(saves[key])
            if (value !== undefined) saves[key] = value
            else if (old) saves[key] = recordOf(old.fill(0))
        })
    const changed = SLOTS.filter(slot => contents(base, slot) !== contents(mine, slot))
    const clashing = changed.filter(slot => contents(saves, slot) !== contents(base, slot))
    for (const slot of changed) if (!clashing.includes(slot)) copy(slot, slot)

    /** Where an earlier merge has moved a maze: a slot that holds it, though the page does not know so. */
    const placeOf = (wanted: string): number | undefined =>
        SLOTS.find(slot => wanted !== "" && contents(saves, slot) === wanted && contents(base, slot) !== wanted)
    const displaced: Displaced[] = []
    for (const from of clashing) {
        if (placeOf(contents(mine, from))) continue
        const earlier = placeOf(contents(base, from))
        const maze = mazeIn(mine, from)
        if (earlier) copy(from, earlier)
        if (earlier || !maze) continue
        const to = [from, ...SLOTS].find(slot => !mazeIn(saves, slot) && !isNewer(saves[slotKey(slot)]))
        if (to) copy(from, to)
        if (to !== from) displaced.push({ maze, from, to })
    }
    return displaced
}
