import type { Chip } from "../makecode/chips.ts"

export interface BoardModel {
    chip: Chip
    megahertz: number
    ramBytes: number
    /** What CODAL leaves of the RAM. The runtime keeps 4 KB of it for the system, and the rest is the game's heap. */
    heapBytes: number
}

export const BOARDS = {
    meowbit: { chip: "stm32f401", megahertz: 84, ramBytes: 96 * 1024, heapBytes: 91892 },
    pygamer: { chip: "samd51", megahertz: 120, ramBytes: 192 * 1024, heapBytes: 183380 }
} as const satisfies Record<string, BoardModel>

export type BoardName = keyof typeof BOARDS

export const BOARD_NAMES = Object.keys(BOARDS) as BoardName[]

/** QEMU counts instructions, not cycles. This is what busy frames of the game take on MakeCode's own firmware. */
export const CYCLES_PER_INSTRUCTION = 1.7
