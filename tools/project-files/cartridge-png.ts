// MakeCode's cartridge: a PNG with a project's bytes in the low bits of its red, green and blue.
// The first pixel says how many bits of each are used. A header follows, then the bytes.
import { PNG } from "pngjs"
import { InputError } from "../errors.ts"
import { toPng, type Frame } from "../screenshot.ts"

const MAGIC = 0x59347a7d
const HEADER_BYTES = 36
const MOST_BITS = 4

const WIDTH = 720
const HEIGHT = 680
const SHELL = 0x2f55ff
const GROOVE = 0x10123c
const CONTACT = 0xfff609

/** The place in RGBA data of the nth colour value, with alpha left out. */
function placeOf(value: number): number {
    return value + Math.floor(value / 3)
}

function capacity(pixels: number, bits: number): number {
    return Math.floor(((pixels - 1) * 3 * bits) / 8)
}

function writeBits(rgba: Buffer, first: number, bits: number, bytes: Uint8Array): void {
    for (let bit = 0; bit < bytes.length * 8; bit++) {
        const at = placeOf(first + Math.floor(bit / bits))
        const mask = 1 << (bit % bits)
        rgba[at] = (bytes[bit >> 3] >> (bit & 7)) & 1 ? rgba[at] | mask : rgba[at] & ~mask
    }
}

function readBits(rgba: Buffer, first: number, bits: number, length: number): Buffer {
    const bytes = Buffer.alloc(length)
    for (let bit = 0; bit < length * 8; bit++) {
        bytes[bit >> 3] |= ((rgba[placeOf(first + Math.floor(bit / bits))] >> (bit % bits)) & 1) << (bit & 7)
    }
    return bytes
}

function drawCartridge(label: Frame): PNG {
    const png = new PNG({ width: WIDTH, height: HEIGHT })
    const fill = (left: number, top: number, width: number, height: number, colour: number): void => {
        for (let y = top; y < top + height; y++) {
            for (let x = left; x < left + width; x++) png.data.writeUInt32BE(colour * 256 + 255, 4 * (y * WIDTH + x))
        }
    }
    fill(0, 0, WIDTH, HEIGHT, SHELL)
    for (const top of [20, 40, 60]) fill(32, top, WIDTH - 64, 8, GROOVE)
    fill(32, 88, WIDTH - 64, 496, GROOVE)
    fill(88, 616, WIDTH - 176, 64, GROOVE)
    for (let left = 104; left < WIDTH - 104; left += 33) fill(left, 632, 17, 48, CONTACT)
    const screen = PNG.sync.read(toPng(label))
    PNG.bitblt(screen, png, 0, 0, screen.width, screen.height, 40, 96)
    return png
}

/** A picture of a cartridge with `label` on it, which holds `bytes`. */
export function hideInCartridge(bytes: Uint8Array, label: Frame): Buffer {
    const header = Buffer.alloc(HEADER_BYTES)
    header.writeUInt32LE(MAGIC, 0)
    header.writeUInt32LE(bytes.length, 4)
    const hidden = Buffer.concat([header, bytes])
    const bits = Math.ceil(hidden.length / capacity(WIDTH * HEIGHT, 1))
    if (bits > MOST_BITS) throw new InputError(`the project packs to ${bytes.length} bytes, too many for a cartridge`)
    const png = drawCartridge(label)
    for (let channel = 0; channel < 3; channel++) png.data[channel] = (png.data[channel] & ~1) | ((bits >> channel) & 1)
    writeBits(png.data, 3, bits, hidden)
    return PNG.sync.write(png)
}

/** The bytes in a cartridge, ours or the editor's, or undefined if the picture holds none. */
export function findInCartridge(file: Buffer): Buffer | undefined {
    const { data, width, height } = PNG.sync.read(file)
    const bits = (data[0] & 1) | ((data[1] & 1) << 1) | ((data[2] & 1) << 2)
    if (bits === 0) return undefined
    const header = readBits(data, 3, bits, HEADER_BYTES)
    const length = HEADER_BYTES + header.readUInt32LE(4)
    // What does not fit in its picture, the editor puts in extra rows below, at 8 bits a value.
    const pixels = width * (height - header.readUInt32LE(8))
    if (header.readUInt32LE(0) !== MAGIC || pixels < 1 || length > data.length) return undefined
    const inPicture = Math.min(length, capacity(pixels, bits))
    const parts = [readBits(data, 3, bits, inPicture), readBits(data, pixels * 3, 8, length - inPicture)]
    return Buffer.concat(parts).subarray(HEADER_BYTES)
}
