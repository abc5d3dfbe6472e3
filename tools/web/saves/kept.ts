// One maze or pack of My mazes, as a value in the saves. docs/saves.md has the format.
import { strFromU8, strToU8 } from "fflate"
import { fragmentOf, parseFragment, type MazeLink } from "../links.ts"
import type { Maze, ModeName } from "../protocol.ts"
import { dataOf, recordOf } from "./records.ts"

interface Common {
    id: string
    /** In milliseconds since 1970. */
    madeAt: number
    /** Those that it was last tried under. */
    rules: ModeName
    /** It can still be brought back. */
    isDeleted?: boolean
}

export interface KeptMaze extends Common {
    maze: Maze
}

export interface KeptPack extends Common {
    name: string
    /** The ids of its mazes. */
    levels: string[]
}

export type Kept = KeptMaze | KeptPack

/** What is deleted for good keeps its key, or another tab would take it for lost and write it again. */
export const ERASED = recordOf(strToU8("null"))

export function nameOf(kept: Kept): string {
    return "maze" in kept ? kept.maze.name : kept.name
}

export function withName(kept: Kept, name: string): Kept {
    return "maze" in kept ? { ...kept, maze: { ...kept.maze, name } } : { ...kept, name }
}

export function valueOf(kept: Kept): string {
    const { madeAt, rules, isDeleted } = kept
    const content =
        "maze" in kept
            ? { link: fragmentOf({ maze: kept.maze, rules }) }
            : { name: kept.name, levels: kept.levels, rules }
    return recordOf(strToU8(JSON.stringify({ madeAt, ...content, ...(isDeleted && { isDeleted }) })))
}

/** Undefined for one that is erased, or that a later release wrote. Such a value stays in the saves as it is. */
export function keptIn(id: string, value: string): Kept | undefined {
    try {
        const { link, ...rest } = JSON.parse(strFromU8(dataOf(value) as Uint8Array)) as KeptPack & { link?: string }
        return { ...rest, id, ...(link && (parseFragment(link) as MazeLink)) }
    } catch {
        return undefined
    }
}
