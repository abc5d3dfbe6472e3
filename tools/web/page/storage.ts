// The browser's storage, for one project on one site. What the browser refuses to keep lasts as long as the page.

export class ProjectStorage {
    private readonly prefix: string
    private readonly refused = new Map<string, string>()

    constructor(
        projectName: string,
        private readonly area: "localStorage" | "sessionStorage" = "localStorage"
    ) {
        // Every site of one GitHub Pages user or of itch.io has the same storage.
        this.prefix = `pocket-pac ${location.pathname.replace(/index\.html$/, "")} ${projectName}`
    }

    /** Whether something that was set is in this page alone. */
    get hasRefused(): boolean {
        return this.refused.size > 0
    }

    get(name: string): string | undefined {
        try {
            return this.refused.get(name) ?? window[this.area].getItem(this.keyOf(name)) ?? undefined
        } catch {
            return undefined
        }
    }

    set(name: string, value: string): void {
        try {
            window[this.area].setItem(this.keyOf(name), value)
            this.refused.delete(name)
        } catch {
            this.refused.set(name, value)
        }
    }

    remove(name: string): void {
        this.refused.delete(name)
        if (this.get(name) !== undefined) window[this.area].removeItem(this.keyOf(name))
    }

    /** The names that start with `start`. */
    names(start: string): string[] {
        const names = new Set([...this.refused.keys()].filter(name => name.startsWith(start)))
        try {
            for (const key of Object.keys(window[this.area])) {
                if (key.startsWith(this.keyOf(start))) names.add(key.slice(this.prefix.length + 1))
            }
        } catch {
            // There is only what this page holds.
        }
        return [...names]
    }

    /** The saves have the empty name. A line break sets the others apart from the saves of any other project. */
    private keyOf(name: string): string {
        return name === "" ? this.prefix : `${this.prefix}\n${name}`
    }
}
