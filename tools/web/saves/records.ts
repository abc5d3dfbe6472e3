// The cartridge's saved records, as docs/saves.md describes them. Uses nothing of Node's.

const VERSION = 1
const CHECKSUM_BYTES = 2

/** The cartridge's own records. A remix's settings may hold anything. */
const RECORD_KEY =
    /^S\/(options|Classic|Arcade|Together|Rush( tips)?|Gentle|Survival( time)?|(Maze|Name) [1-4]|PacLife( [1-3])?)$/

/** Begins the key of a maze or a pack in My mazes. The game is never given these. */
export const KEPT_PREFIX = "P/"

export function isKeptKey(key: string): boolean {
    return key.startsWith(KEPT_PREFIX)
}

export function bytesOf(base64: string): Uint8Array {
    return Uint8Array.from(atob(base64), letter => letter.charCodeAt(0))
}

export function base64Of(bytes: Iterable<number>): string {
    return btoa(Array.from(bytes, byte => String.fromCharCode(byte)).join(""))
}

function checksum(bytes: Uint8Array): number {
    return bytes.reduce((sum, byte) => (sum * 251 + byte + 1) % 65521, 1)
}

/** A value's version and data, or undefined if it is missing or is no whole record. */
function openRecord(value = ""): { version: number; data: Uint8Array } | undefined {
    const bytes = bytesOf(value)
    const end = bytes.length - CHECKSUM_BYTES
    if (end < 1 || checksum(bytes.subarray(0, end)) !== bytes[end] + 256 * bytes[end + 1]) return undefined
    return { version: bytes[0], data: bytes.slice(1, end) }
}

/** The data of a record that this release can read. */
export function dataOf(value: string | undefined): Uint8Array | undefined {
    const record = openRecord(value)
    return record && record.version <= VERSION ? record.data : undefined
}

export function isNewer(value: string | undefined): boolean {
    return (openRecord(value)?.version ?? 0) > VERSION
}

export function recordOf(data: Iterable<number>): string {
    const bytes = Uint8Array.from([VERSION, ...data])
    const sum = checksum(bytes)
    return base64Of([...bytes, sum & 255, sum >> 8])
}

/** Four hex digits that follow from a value. */
export function signatureOf(value: string): string {
    return checksum(bytesOf(value).subarray(0, -CHECKSUM_BYTES)).toString(16).padStart(4, "0")
}

export function isDamagedRecord(key: string, value: string): boolean {
    return (RECORD_KEY.test(key) || isKeptKey(key)) && !openRecord(value)
}
