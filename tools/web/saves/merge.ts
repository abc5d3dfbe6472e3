// Joins what two pages have saved. `base` is what a page began with, `mine` what it has now, and `theirs` what is stored.
import { storedKey, type Saves } from "../../simulator/saves.ts"
import { isSlotKey, mergeSlots, shelveOwnSet, type Displaced } from "./slots.ts"
import { base64Of, bytesOf, dataOf, isKeptKey, isNewer, recordOf, signatureOf } from "./records.ts"

const TABLE_BYTES = 40
const ENTRY_BYTES = 8
const PACLIFE = storedKey("PacLife")
const PACLIFE_SET_BYTES = 22

type Merge = (base: Uint8Array, mine: Uint8Array, theirs: Uint8Array) => Iterable<number>

export interface Merged {
    saves: Saves
    displaced: Displaced[]
}

function numberIn(bytes: Uint8Array): number {
    return new DataView(bytes.buffer, bytes.byteOffset).getInt32(0, true)
}

function entriesOf(table: Uint8Array): string[] {
    const entries: Uint8Array[] = []
    for (let at = 0; at < TABLE_BYTES; at += ENTRY_BYTES) entries.push(table.slice(at, at + ENTRY_BYTES))
    return entries.filter(entry => numberIn(entry) > 0).map(base64Of)
}

/** Takes away one of `entries` for each of `others`: two games can have the same score and initials. */
function without(entries: string[], others: string[]): string[] {
    const left = [...entries]
    for (const other of others) if (left.includes(other)) left.splice(left.indexOf(other), 1)
    return left
}

/** A score is saved at once and again with its initials, so an entry can go as well as come. */
const mergeTopFive: Merge = (base, mine, theirs) => {
    const [before, after, stored] = [base, mine, theirs].map(entriesOf)
    const added = without(without(after, before), without(stored, before))
    const entries = [...without(stored, without(before, after)), ...added].map(bytesOf)
    const bytes = entries.sort((a, b) => numberIn(b) - numberIn(a)).flatMap(entry => [...entry])
    return Array.from(mine, (_, at) => bytes[at] ?? 0)
}

/** At the same time, a game at full speed beats a slow one. */
const mergeBestTime: Merge = (_, mine, theirs) => {
    const SLOW = 4
    const lead = numberIn(mine) - numberIn(theirs) || theirs[SLOW] - mine[SLOW]
    return lead > 0 ? mine : theirs
}

const mergeSwitches: Merge = (base, mine, theirs) => mine.map((byte, at) => (byte === base[at] ? theirs[at] : byte))

function setOf(data: Uint8Array): Uint8Array {
    return data.subarray(0, PACLIFE_SET_BYTES)
}

/** A set's settings depend on each other, so it is taken whole. */
const mergePacLife: Merge = (base, mine, theirs) => {
    const set = setOf(base64Of(setOf(mine)) === base64Of(setOf(base)) ? theirs : mine)
    return [...set, ...[...mergeSwitches(base, mine, theirs)].slice(PACLIFE_SET_BYTES)]
}

const MERGES = new Map([
    [storedKey("options"), mergeSwitches],
    [storedKey("Rush tips"), mergeSwitches],
    [storedKey("Survival time"), mergeBestTime],
    [PACLIFE, mergePacLife]
])

/** Both have changed a value. Where the two cannot be joined, the later one wins. */
function mergeValue(key: string, base: string | undefined, mine: string, theirs: string): string {
    if (isNewer(theirs)) return theirs
    const [after, stored] = [dataOf(mine), dataOf(theirs)]
    if (!after || after.length !== stored?.length) return mine
    // A remix's own game has a top five too, under an id that only it knows.
    const merge = after.length === TABLE_BYTES ? mergeTopFive : MERGES.get(key)
    const before = dataOf(base)
    return merge ? recordOf(merge(before?.length === after.length ? before : after.map(() => 0), after, stored)) : mine
}

/** Both have changed one of My mazes. The later keeps its key, and the stored one becomes a copy. */
function keepBoth(saves: Saves, key: string, mine: string): void {
    if (saves[key] !== mine) saves[`${key}~${signatureOf(saves[key])}`] = saves[key]
    saves[key] = mine
}

/** The stored set My own, if the page is replacing it without having seen it. */
function unseenOwnSet(base: Saves, mine: Saves, theirs: Saves): Uint8Array | undefined {
    const sets = [base, mine, theirs].map(saves => setOf(dataOf(saves[PACLIFE]) ?? new Uint8Array(PACLIFE_SET_BYTES)))
    return new Set(sets.map(base64Of)).size === sets.length ? sets[2] : undefined
}

/** `theirs`, with the changes from `base` to `mine`. Making the same changes twice does no more than once. */
export function mergeSaves(base: Saves, mine: Saves, theirs: Saves): Merged {
    const saves = { ...theirs }
    for (const key of Object.keys({ ...base, ...mine })) {
        if (isSlotKey(key) || mine[key] === base[key]) continue
        if (!(key in mine)) delete saves[key]
        else if (!(key in theirs) || theirs[key] === base[key]) saves[key] = mine[key]
        else if (isKeptKey(key)) keepBoth(saves, key, mine[key])
        else saves[key] = mergeValue(key, base[key], mine[key], theirs[key])
    }
    const displaced = mergeSlots(base, mine, saves)
    const ownSet = unseenOwnSet(base, mine, theirs)
    return { saves, displaced: ownSet ? [...displaced, ...shelveOwnSet(ownSet, saves)] : displaced }
}

export function areSame(one: Saves, other: Saves): boolean {
    return Object.keys({ ...one, ...other }).every(key => one[key] === other[key])
}
