// The compression that all of the editor's files use.
import { createRequire } from "node:module"

interface Lzma {
    compress(text: string, level: number): number[]
    decompress(bytes: Uint8Array): string
}
const lzma = createRequire(import.meta.url)("lzma") as Lzma
/** Higher levels take much longer, and save next to nothing on a project of this size. */
const LEVEL = 3

export function compress(text: string): Buffer {
    return Buffer.from(lzma.compress(text, LEVEL))
}

export function decompress(bytes: Buffer): string {
    // Every LZMA stream of MakeCode's starts so. The decoder can run for ever on other data.
    if (bytes[0] !== 0x5d || bytes.readUInt16LE(1) !== 0) throw new Error("not MakeCode's LZMA")
    return lzma.decompress(bytes)
}
