// The page's own volume, from 0 to 100. It suits a loudspeaker and a room, so it belongs to the browser and not to the saves.

const KEY = "pocket-pac volume"
const FULL = 100

function stored(): number {
    try {
        const value = parseInt(localStorage.getItem(KEY) ?? "")
        return value >= 0 && value <= FULL ? value : FULL
    } catch {
        return FULL
    }
}

let level = stored()

export function volume(): number {
    return level
}

export function setVolume(value: number): void {
    level = value
    try {
        localStorage.setItem(KEY, String(value))
    } catch {
        // It then lasts as long as the page.
    }
}

/** The volume as a gain. The square makes the slider's steps sound even. */
export function loudness(): number {
    return (level / FULL) ** 2
}
