// The source that a handheld's file holds, in the editor's format: a mark, two lengths, a description as JSON, and
// then LZMA of a header and the project's files, both as JSON.
import { cached } from "../cache.ts"
import type { Project } from "../makecode/project.ts"
import { withoutTeaching } from "../teaching/package.ts"
import { archiveOf } from "./archive.ts"
import { compress, decompress } from "./lzma.ts"
import { dataOf, isUf2 } from "./uf2.ts"

const MARK = Buffer.from("41140e2fb82fa2bb", "hex")
const AT = { descriptionLength: 8, packedLength: 10, description: 16 }

export async function embeddedSource(project: Project): Promise<Buffer> {
    // Each block takes time to copy, and the game needs no lesson, help page or translation.
    const { meta, source } = archiveOf(withoutTeaching(project))
    const header = JSON.stringify(meta)
    const packed = await cached("source", [header, source], () => Promise.resolve(compress(header + source)))
    const description = Buffer.from(
        JSON.stringify({ compression: "LZMA", headerSize: header.length, textSize: source.length })
    )
    const lengths = Buffer.concat([MARK], AT.description)
    lengths.writeUInt16LE(description.length, AT.descriptionLength)
    lengths.writeUInt32LE(packed.length, AT.packedLength)
    return Buffer.concat([lengths, description, packed])
}

/** The data of an Intel HEX file, with the records of type 0E that MakeCode puts source in. */
function dataOfHex(file: Buffer): Buffer {
    const records = file.toString("latin1").matchAll(/^:\w{6}0[0E](\w*)\w\w\r?$/gim)
    return Buffer.from([...records].map(([, data]) => data).join(""), "hex")
}

export function isFirmware(file: Buffer): boolean {
    return isUf2(file) || /^:[\dA-F]{10}/i.test(file.toString("latin1", 0, 11))
}

/** The project's files, as JSON, in a .uf2 or .hex file. Undefined if it has none. Throws if they are damaged. */
export function findEmbeddedSource(file: Buffer): string | undefined {
    const data = isUf2(file) ? dataOf(file) : dataOfHex(file)
    let start = data.indexOf(MARK)
    while (start > 0 && start % 16 !== 0) start = data.indexOf(MARK, start + 1)
    if (start < 0) return undefined
    const found = data.subarray(start)
    const packedAt = AT.description + found.readUInt16LE(AT.descriptionLength)
    const { headerSize } = JSON.parse(found.toString("utf8", AT.description, packedAt)) as { headerSize: number }
    // The editor writes only 16 bits of the packed length, so it is not read. LZMA knows where it ends.
    return decompress(found.subarray(packedAt)).slice(headerSize)
}
