// Undo and redo, without a limit. A step is a whole maze, which is 4 KB at most.
import type { Draft } from "./tiles.ts"

function isSame(one: Draft, other: Draft): boolean {
    const fields = ["name", "width", "height", "level", "fourGhosts", "secondStart"] as const
    return fields.every(field => one[field] === other[field]) && one.tiles.every((tile, i) => tile === other.tiles[i])
}

export class History {
    private readonly past: Draft[] = []
    private future: Draft[] = []

    constructor(public now: Draft) {}

    get canUndo(): boolean {
        return this.past.length > 0
    }

    get canRedo(): boolean {
        return this.future.length > 0
    }

    /** Gives false if nothing is different. With `joinsLast`, one undo takes back both this and the step before. */
    add(next: Draft, joinsLast = false): boolean {
        if (isSame(this.now, next)) return false
        if (!joinsLast) this.past.push(this.now)
        this.future = []
        this.now = next
        return true
    }

    undo(): boolean {
        return this.move(this.past, this.future)
    }

    redo(): boolean {
        return this.move(this.future, this.past)
    }

    private move(from: Draft[], to: Draft[]): boolean {
        const next = from.pop()
        if (!next) return false
        to.push(this.now)
        this.now = next
        return true
    }
}
