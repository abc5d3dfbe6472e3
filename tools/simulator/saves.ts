// Uses nothing of Node's, so that the web player can share it.

/** What `settings` holds, as the runtime stores it: base64 by key. */
export type Saves = Record<string, string>

/** The key under which the runtime stores the setting `name`. */
export function storedKey(name: string): string {
    return `S/${name}`
}

/** Saves that hold these settings. They name their project, or the runtime would wipe them as another game's. */
export function savesOf(settings: Record<string, string | Uint8Array>, projectName = "Pocket Pac"): Saves {
    const saves: Saves = {}
    for (const [name, value] of Object.entries({ "#scope": projectName, ...settings })) {
        const bytes = typeof value === "string" ? new TextEncoder().encode(value) : value
        saves[storedKey(name)] = btoa(Array.from(bytes, byte => String.fromCharCode(byte)).join(""))
    }
    return saves
}
