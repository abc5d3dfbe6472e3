// Reads and changes what a .uf2 or a .hex file puts in flash. Uses nothing of Node's, so that the web page can share it.
import intelHex from "nrf-intel-hex"
import { AT, BLOCK_BYTES, DATA_BYTES, MAGIC, NOT_FOR_FLASH } from "../project-files/uf2.ts"

/** The package's types are those of an ES module, but Node and esbuild give the class itself. */
const MemoryMap = intelHex as unknown as typeof intelHex.default

/** Each unbroken run of bytes, by its address. */
export type Flash = Map<number, Uint8Array>

const END_MAGIC = 0x0ab16f30
/** Such a block holds a checksum of its data. MakeCode writes none, and no other flag gives a block one. */
const HAS_CHECKSUM = 0x4000

function startsBlock(file: Uint8Array, start: number): boolean {
    return String.fromCharCode(...file.subarray(start, start + MAGIC.length)) === MAGIC
}

/** Each block's address and data. The data is not a copy, so writing to it changes the file. */
function uf2Blocks(file: Uint8Array): [address: number, data: Uint8Array][] {
    const view = new DataView(file.buffer, file.byteOffset, file.length)
    return Array.from({ length: Math.ceil(file.length / BLOCK_BYTES) }, (_, i) => {
        const start = i * BLOCK_BYTES
        const word = (offset: number): number => view.getUint32(start + offset, true)
        const isSound =
            startsBlock(file, start) &&
            word(AT.count) * BLOCK_BYTES === file.length &&
            word(AT.number) === i &&
            word(AT.length) === DATA_BYTES &&
            (word(AT.flags) & (NOT_FOR_FLASH | HAS_CHECKSUM)) === 0 &&
            word(BLOCK_BYTES - 4) === END_MAGIC
        if (!isSound) throw new Error(`block ${i} is not one of a whole program`)
        return [word(AT.address), file.subarray(start + AT.data, start + AT.data + DATA_BYTES)]
    })
}

/** Throws if the file is damaged or cut short. */
export function readFlash(file: Uint8Array): Flash {
    if (startsBlock(file, 0)) return new MemoryMap(uf2Blocks(file)).join()
    return MemoryMap.fromHex(new TextDecoder().decode(file).trim())
}

/** The file that puts `flash` where this one puts its own. A UF2 file keeps its blocks, and only their data changes. */
export function withFlash(file: Uint8Array, flash: Flash): Uint8Array<ArrayBuffer> {
    const memory = new MemoryMap(flash)
    if (!startsBlock(file, 0)) return new TextEncoder().encode(memory.asHexString() + "\n")
    const changed = new Uint8Array(file)
    for (const [address, data] of uf2Blocks(changed)) data.set(memory.slicePad(address, data.length))
    return changed
}
