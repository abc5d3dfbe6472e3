// The browser's storage, for one project on one site. What the browser refuses to keep lasts as long as the page.
import { authorSite, closestUpload, isOnItch } from "./itch.ts"

const PATH = location.pathname.replace(/index\.html$/, "")

function prefixOf(site: string, projectName: string): string {
    return `pocket-pac ${site} ${projectName}`
}

export class ProjectStorage {
    private readonly prefix: string
    private readonly refused = new Map<string, string>()

    constructor(
        projectName: string,
        private readonly area: "localStorage" | "sessionStorage" = "localStorage"
    ) {
        // Every site of one GitHub Pages user or of itch.io has the same storage.
        this.prefix = prefixOf(isOnItch ? authorSite() : PATH, projectName)
        if (isOnItch && this.get("") === undefined) this.copyFromUpload(projectName)
    }

    /** Whether what was set under this name is in this page alone. */
    isRefused(name: string): boolean {
        return this.refused.has(name)
    }

    get(name: string): string | undefined {
        return this.refused.get(name) ?? this.getStored(name)
    }

    /** What the browser really holds, and other tabs see. */
    getStored(name: string): string | undefined {
        try {
            return window[this.area].getItem(this.keyOf(name)) ?? undefined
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
        for (const key of this.allKeys()) {
            if (key.startsWith(this.keyOf(start))) names.add(key.slice(this.prefix.length + 1))
        }
        return [...names]
    }

    /** Earlier releases stored under the path on itch.io too. It is copied, as that upload may still be played. */
    private copyFromUpload(projectName: string): void {
        const keys = this.allKeys()
        const paths = keys.map(key => key.split(" ")[1]).filter(path => keys.includes(prefixOf(path, projectName)))
        const path = closestUpload(paths, PATH)
        if (!path) return
        for (const key of keys) {
            const [prefix, name = ""] = key.split("\n")
            if (prefix === prefixOf(path, projectName)) this.set(name, window[this.area].getItem(key) ?? "")
        }
    }

    private allKeys(): string[] {
        try {
            return Object.keys(window[this.area])
        } catch {
            return []
        }
    }

    /** The saves have the empty name. A line break sets the others apart from the saves of any other project. */
    private keyOf(name: string): string {
        return name === "" ? this.prefix : `${this.prefix}\n${name}`
    }
}
