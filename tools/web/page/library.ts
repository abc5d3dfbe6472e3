// My mazes: any number of mazes and packs. They are among the saves, so tabs, browsers and the save file all share them.
import type { Pack } from "../links.ts"
import type { Maze, ModeName } from "../protocol.ts"
import { ERASED, keptIn, valueOf, type Kept, type KeptMaze, type KeptPack } from "../saves/kept.ts"
import { isKeptKey, KEPT_PREFIX } from "../saves/records.ts"
import { mazesInSlots } from "../saves/slots.ts"
import type { SaveStore } from "./saves.ts"

/** The page of 3fd0f68 stored each unsaved drawing under a name that begins so. */
const DRAWING = "drawing "

export function newId(): string {
    return `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 8)}`
}

export function newKeptMaze(maze: Maze, rules: ModeName = "Classic"): KeptMaze {
    return { id: newId(), madeAt: Date.now(), maze, rules }
}

export class Library {
    /** Unpacking hundreds of mazes after each stroke would be slow. */
    private readonly unpacked = new Map<string, { value: string; kept?: Kept }>()

    constructor(private readonly saves: SaveStore) {}

    /** The newest first, and the deleted among them. What earlier releases stored stays where it is until it is changed. */
    all(): Kept[] {
        const saves = this.saves.all()
        const earlier = [...this.drawings(), ...mazesInSlots(saves)]
            .filter(({ id }) => !(KEPT_PREFIX + id in saves))
            .map((found): KeptMaze => ({ ...found, madeAt: 0, rules: "Classic" }))
        const own = Object.keys(saves)
            .filter(isKeptKey)
            .flatMap(key => this.unpack(key.slice(KEPT_PREFIX.length), saves[key]) ?? [])
        return [...own, ...earlier].sort((a, b) => b.madeAt - a.madeAt || a.id.localeCompare(b.id))
    }

    find(id: string): Kept | undefined {
        return this.all().find(kept => kept.id === id)
    }

    mazes(): KeptMaze[] {
        return this.all().filter((kept): kept is KeptMaze => "maze" in kept && !kept.isDeleted)
    }

    /** A deleted maze is out of its packs until it is brought back. */
    levelsOf({ levels }: KeptPack, mazes = this.mazes()): KeptMaze[] {
        return levels.flatMap(id => mazes.find(kept => kept.id === id) ?? [])
    }

    put(...changed: Kept[]): void {
        this.saves.put(Object.fromEntries(changed.map(kept => [KEPT_PREFIX + kept.id, valueOf(kept)])))
    }

    erase(erased: Kept[]): void {
        this.saves.put(Object.fromEntries(erased.map(({ id }) => [KEPT_PREFIX + id, ERASED])))
    }

    /** Adds a maze from a file or a link, unless the very same is here already. */
    keepMaze(maze: Maze, rules: ModeName): KeptMaze {
        const asStored = (other: Maze): string => valueOf({ id: "", madeAt: 0, maze: other, rules })
        const isSame = ({ maze: other }: KeptMaze): boolean =>
            other.tiles === maze.tiles && asStored(other) === asStored(maze)
        const kept = this.mazes().find(isSame) ?? newKeptMaze(maze, rules)
        this.put(kept)
        return kept
    }

    /** The same for a pack, and for each of its mazes. */
    keepPack({ name, mazes }: Pack, rules: ModeName): Kept {
        const levels = mazes.map(maze => this.keepMaze(maze, rules).id)
        const isSame = (other: Kept): boolean =>
            "levels" in other && !other.isDeleted && other.name === name && other.levels.join() === levels.join()
        const kept = this.all().find(isSame) ?? { id: newId(), madeAt: Date.now(), name, levels, rules }
        this.put(kept)
        return kept
    }

    private unpack(id: string, value: string): Kept | undefined {
        if (this.unpacked.get(id)?.value !== value) this.unpacked.set(id, { value, kept: keptIn(id, value) })
        return this.unpacked.get(id)?.kept
    }

    private drawings(): { id: string; maze: Maze }[] {
        return this.saves.storage.names(DRAWING).flatMap(id => {
            try {
                const { version, maze } = JSON.parse(this.saves.storage.get(id) ?? "") as {
                    version: number
                    maze: Maze
                }
                return version === 1 && maze.tiles.length === 2 * maze.width * maze.height ? { id, maze } : []
            } catch {
                return []
            }
        })
    }
}
