// The file that holds all that a browser keeps for a project, and how it is joined to what another has. Uses nothing of Node's.
import { InputError } from "../errors.ts"
import type { Saves } from "../simulator/saves.ts"
import { ERASED, keptIn, valueOf } from "./saves/kept.ts"
import { mergeSaves, type Merged } from "./saves/merge.ts"
import { isObject, parseSaves } from "./saves/parse.ts"
import { isKeptKey, signatureOf } from "./saves/records.ts"
import { isSlotKey } from "./saves/slots.ts"

const FORMAT = "pocket-pac-backup"
const VERSION = 1

export interface Backup {
    project: string
    saves: Saves
    /** What the page keeps beside the saves, by name, such as its runs. */
    extras: Record<string, string>
}

export function backupText(backup: Backup): string {
    return `${JSON.stringify({ format: FORMAT, version: VERSION, ...backup }, null, 4)}\n`
}

/** Whether a name in the browser's storage holds the player's own data, and not the saves or their book-keeping. */
export function isExtra(name: string): boolean {
    return !["", "on disk", "damaged"].includes(name) && !name.startsWith("change ")
}

function parseJson(text: string): unknown {
    try {
        return JSON.parse(text)
    } catch {
        if (text.includes(`"${FORMAT}"`)) throw new InputError("This backup is cut short or damaged.")
        return undefined
    }
}

/** Throws an InputError for a file that cannot be restored. `damage` names any single saves that had to be left out. */
export function parseBackup(text: string, project: string): Backup & { damage?: string } {
    const file = parseJson(text)
    if (!isObject(file) || file.format !== FORMAT) {
        throw new InputError("This file is not a backup. Choose one that Save everything made.")
    }
    if (typeof file.version === "number" && file.version > VERSION) {
        throw new InputError("A newer Pocket Pac made this backup. Restore it in the newest version.")
    }
    if (
        file.version !== VERSION ||
        typeof file.project !== "string" ||
        !isObject(file.saves) ||
        !isObject(file.extras)
    ) {
        throw new InputError("This backup is cut short or damaged.")
    }
    if (file.project !== project) throw new InputError(`This backup is of another game, "${file.project}".`)
    const extras = Object.entries(file.extras).filter(
        (entry): entry is [string, string] => isExtra(entry[0]) && typeof entry[1] === "string"
    )
    return { project, ...parseSaves(JSON.stringify(file.saves)), extras: Object.fromEntries(extras) }
}

/** Puts one of a backup's mazes or packs among the saves. It gets its own key back if it can, since packs go by that. */
function restoreKept(saves: Saves, key: string, value: string): void {
    const stored = saves[key] ?? ERASED
    if (stored === ERASED) saves[key] = value
    if (saves[key] === value || value === ERASED) return
    const [here, restored] = [keptIn(key, stored), keptIn(key, value)]
    const comesBack = here?.isDeleted && restored && !restored.isDeleted
    if (comesBack) saves[key] = value
    const isSame =
        here && restored && valueOf({ ...here, isDeleted: true }) === valueOf({ ...restored, isDeleted: true })
    const other = comesBack ? stored : value
    if (!isSame) restoreKept(saves, `${key}~${signatureOf(other)}`, other)
}

/**
 * Adds a backup's saves to those that are stored. A merge favours its second argument, and moves that one's mazes out of
 * the way. So the backup is that argument for the slots, and the stored saves are for the rest: what is here stays as it is.
 */
export function joinSaves(backup: Saves, stored: Saves): Merged {
    const part = (saves: Saves, slots: boolean): Saves =>
        Object.fromEntries(Object.entries(saves).filter(([key]) => !isKeptKey(key) && isSlotKey(key) === slots))
    const slots = mergeSaves({}, part(backup, true), stored)
    const all = mergeSaves({}, part(stored, false), { ...slots.saves, ...part(backup, false) })
    for (const key of Object.keys(backup).filter(isKeptKey)) restoreKept(all.saves, key, backup[key])
    return { saves: all.saves, displaced: [...slots.displaced, ...all.displaced] }
}

/** Of two best scores on a course or a day the higher counts. Anything else that is stored stays. */
export function joinExtra(name: string, backup: string, stored: string | undefined): string {
    if (stored === undefined) return backup
    return /^(course|day) /.test(name) && Number(backup) > Number(stored) ? backup : stored
}
