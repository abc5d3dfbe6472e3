import { hasBoardTools } from "../../tools/board/board.ts"
import { needs } from "./needs.ts"

/** The options of a test that runs the emulated board. */
export const needsBoard = needs("the ARM tools and QEMU", hasBoardTools())
