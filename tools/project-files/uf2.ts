// UF2, the file that most bootloaders take: blocks of 512 bytes, each with 256 bytes of data and their address.

export const BLOCK_BYTES = 512
export const DATA_BYTES = 256
/** All the data that a block has room for. A bootloader flashes no such block, and the editor reads it. */
export const FULL_BYTES = 476
export const MAGIC = "UF2\nWQ]\x9e"
/** Where a block's fields are. */
export const AT = { flags: 8, address: 12, length: 16, number: 20, count: 24, data: 32 }
export const NOT_FOR_FLASH = 1
/** Beyond the flash of the small chips. The editor reads across a gap of at most a megabyte. */
const GAP = 0x80000

export function isUf2(file: Buffer): boolean {
    return file.toString("latin1", 0, MAGIC.length) === MAGIC
}

export function blocksOf(file: Buffer): Buffer[] {
    const count = Math.floor(file.length / BLOCK_BYTES)
    return Array.from({ length: count }, (_, i) => file.subarray(i * BLOCK_BYTES, (i + 1) * BLOCK_BYTES)).filter(isUf2)
}

export const isForFlash = (block: Buffer): boolean => (block.readUInt32LE(AT.flags) & NOT_FOR_FLASH) === 0

const addressOf = (block: Buffer): number => block.readUInt32LE(AT.address)

/** All of a file's data, for flash or not, in the order of its addresses. */
export function dataOf(file: Buffer): Buffer {
    const blocks = blocksOf(file).sort((a, b) => addressOf(a) - addressOf(b))
    return Buffer.concat(blocks.map(block => block.subarray(AT.data, AT.data + block.readUInt32LE(AT.length))))
}

/**
 * Blocks beyond the `most` share the last number but one. A bootloader takes them for one block that is written again,
 * as UF2 allows, and still waits for the file's last. They are never for flash, as `most` is more than flash holds.
 */
function numbered(blocks: Buffer[], most = Infinity): Buffer {
    const file = Buffer.concat(blocks)
    const count = Math.min(blocks.length, most)
    blocksOf(file).forEach((block, i) => {
        block.writeUInt32LE(i === blocks.length - 1 ? count - 1 : Math.min(i, count - 2), AT.number)
        block.writeUInt32LE(count, AT.count)
    })
    return file
}

/**
 * The file with `data` in blocks that are not for flash. A bootloader restarts once it has counted all of a file's
 * blocks. One that counts these too can count only to `mostCounted`. For one that does not, they are numbered apart, and
 * come first so that the copy can finish.
 */
export function withUnflashed(file: Buffer, data: Buffer, mostCounted: number | undefined): Buffer {
    const program = blocksOf(file)
    const start = Math.max(...program.map(addressOf)) + GAP
    const bytes = mostCounted ? FULL_BYTES : DATA_BYTES
    const added = Array.from({ length: Math.ceil(data.length / bytes) }, (_, i) => {
        const block = Buffer.from(program[0]).fill(0, AT.data, AT.data + bytes)
        block.writeUInt32LE(block.readUInt32LE(AT.flags) | NOT_FOR_FLASH, AT.flags)
        block.writeUInt32LE(start + i * bytes, AT.address)
        block.writeUInt32LE(bytes, AT.length)
        data.copy(block, AT.data, i * bytes, (i + 1) * bytes)
        return block
    })
    return mostCounted ? numbered([...program, ...added], mostCounted) : Buffer.concat([numbered(added), file])
}
