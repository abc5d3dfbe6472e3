// The errors and warnings of one reading.

/** Lines and columns count from 1. In a PNG they count tiles. */
export interface Place {
    line: number
    column: number
}

export interface Note extends Place {
    message: string
}

/** Notes of one kind beyond this many are only counted. */
const MOST_ALIKE = 10
const MOST_QUOTED = 12

/** A piece of the file, to stand in a message. Control characters would act on the terminal that shows it. */
export function quote(symbol: string): string {
    const shown = symbol.slice(0, MOST_QUOTED).replace(/\p{Cc}/gu, "?")
    return `"${shown}${symbol.length > MOST_QUOTED ? "..." : ""}"`
}

export class Notes {
    private readonly shown: Note[] = []
    private readonly kinds = new Map<string, { count: number; last: Note }>()

    /** `place` is asked for only if the note is listed. */
    add(kind: string, place: () => Place, message: string): void {
        const alike = this.kinds.get(kind)
        const count = (alike?.count ?? 0) + 1
        const last = alike && count > MOST_ALIKE ? alike.last : { ...place(), message }
        if (last !== alike?.last) this.shown.push(last)
        this.kinds.set(kind, { count, last })
    }

    has(kind: string): boolean {
        return this.kinds.has(kind)
    }

    get isEmpty(): boolean {
        return this.shown.length === 0
    }

    list(): Note[] {
        const more = new Map([...this.kinds.values()].map(({ count, last }) => [last, count - MOST_ALIKE]))
        return this.shown.map(note => {
            const unlisted = more.get(note) ?? 0
            return unlisted > 0 ? { ...note, message: `${note.message} (and ${unlisted} more like it)` } : note
        })
    }
}
