const told = new Set<string>()

/** Writes a note on standard error, unless it is there already: `play` and `editor` read the project again and again. */
export function tellOnce(note: string): void {
    if (!told.has(note)) console.error(note)
    told.add(note)
}

/** Each command tells its own notes. */
export function forgetNotes(): void {
    told.clear()
}
