import { hasBoardTools } from "../../tools/board/board.ts"
import { needs } from "./needs.ts"

/** The options of a test that runs the emulated board. */
export const needsBoard = needs("the ARM tools and QEMU", hasBoardTools())

/** The heap that always stays free, and the most of the stack's 2,048 bytes that the game and interrupts may use. */
export const LEAST_FREE_BYTES = 4096
export const DEEPEST_STACK = 1800
