// The few things of Arcade's that the cartridge's maze/ folder uses.

export class Bytes extends Uint8Array {
    static create(length: number): Bytes {
        return new Bytes(length)
    }

    getUint8(at: number): number {
        return this[at] ?? 0
    }

    setUint8(at: number, value: number): void {
        this[at] = value
    }

    write(at: number, bytes: Uint8Array): void {
        this.set(bytes, at)
    }

    getNumber(format: "Uint16", at: number): number {
        return new DataView(this.buffer)[`get${format}`](at, true)
    }

    setNumber(format: "Uint16", at: number, value: number): void {
        new DataView(this.buffer)[`set${format}`](at, value, true)
    }
}

const wordsOf = (text: string): string[] => text.trim().split(/\s+/)

function img([text]: TemplateStringsArray): object {
    const rows = text.trim().split("\n").map(wordsOf)
    const getPixel = (x: number, y: number): number => parseInt(rows[y]?.[x], 16) || 0
    return { width: rows[0].length, height: rows.length, getPixel }
}

export const ARCADE = {
    Buffer: Bytes,
    NumberFormat: { UInt16LE: "Uint16" },
    Math: Object.assign(Object.create(Math) as Math, {
        idiv: (a: number, b: number): number => Math.trunc(a / b),
        clamp: (least: number, most: number, value: number): number => Math.min(most, Math.max(least, value))
    }),
    hex: ([text]: TemplateStringsArray): Bytes => new Bytes(wordsOf(text).map(digits => parseInt(digits, 16))),
    img
}
