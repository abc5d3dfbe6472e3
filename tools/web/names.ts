// The name of a maze, a pack or a run, as a link holds it.
export const MOST_NAME_LETTERS = 64

export function bytesOfName(name: string): Uint8Array {
    return new TextEncoder().encode([...name].slice(0, MOST_NAME_LETTERS).join(""))
}

export function nameIn(bytes: Uint8Array): string {
    return new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes)
}
