import { intelHex, type BaseProvider } from "./compile.ts"

/**
 * Where each chip's base firmware starts and how long it is, measured on MakeCode's own builds of 2024.
 * That of n3 has had another runtime since, so its length is the least sure.
 */
export const CHIPS = {
    stm32f401: { address: 0x8010000, bytes: 145536, flashTop: 0 },
    samd51: { address: 0x4000, bytes: 129456, flashTop: 0 },
    rp2040: { address: 0x10000000, bytes: 103808, flashTop: 0 },
    n3: { address: 0, bytes: 115568, flashTop: 0x73000 },
    n4: { address: 0x26000, bytes: 110464, flashTop: 0 }
} as const

export type Chip = keyof typeof CHIPS

export const CHIP_NAMES = Object.keys(CHIPS) as Chip[]

/**
 * The most blocks that a UF2 file may number, for the bootloaders that count those that are not for flash: fewer than
 * their flash's 2,048 and 100 more.
 */
export const MOST_BLOCKS: Partial<Record<Chip, number>> = { stm32f401: 2147, samd51: 2147 }

/** The linker finds a base's table of functions by these bytes. */
const TABLE_MARK = Buffer.from("0108010842424242010801083ed8e98d", "hex")
const TABLE_OFFSET = 32

/** A base as long as the chip's real one, with nothing in it but the table. It is for measuring: it cannot boot. */
export function placeholderBase(chip: Chip, flashTop: number = CHIPS[chip].flashTop): BaseProvider {
    const { address, bytes } = CHIPS[chip]
    return ({ functions }) => {
        const firmware = Buffer.alloc(bytes)
        let offset = firmware.writeUInt32LE(flashTop, TABLE_OFFSET + TABLE_MARK.copy(firmware, TABLE_OFFSET))
        for (let i = 0; i < functions.length; i++) offset = firmware.writeUInt32LE(address + 0x1001 + 4 * i, offset)
        return Promise.resolve(intelHex(firmware, address))
    }
}
