// How to put a file on each kind of board, in the words that the command line and the web page both use.
import type { Chip } from "../makecode/chips.ts"
import { KIT_ADVICE, type Board } from "./boards.ts"

const CONNECT = "Connect the handheld with a USB cable that carries data, and switch it on."

const SHOW_DRIVE: Record<Chip, string[]> = {
    stm32f401: [CONNECT, "Press reset. If no drive appears on the computer, hold A while you press it."],
    samd51: [CONNECT, "Press reset once. If no drive appears on the computer, press it twice quickly."],
    rp2040: [
        "Hold BOOTSEL while you connect the board with a USB cable that carries data. " +
            "On a TomatoCube console, press the joystick down instead."
    ],
    n3: [
        "Connect the board in the shield with a USB cable that carries data, without touching reset.",
        "If its drive is called MAINTENANCE, do not copy to it. Unplug the board, and plug it in again."
    ],
    n4: [CONNECT, "Press reset twice quickly."]
}

/** The usual name of a board's drive, by the board's id. */
const DRIVE_NAMES: Record<string, string> = { meowbit: "ARCADE-F4", pygamer: "PYGAMERBOOT", rp2040: "RPI-RP2" }

export function ifItDoesNotStart({ chip, id }: Board): string {
    const again =
        chip === "n3" || chip === "rp2040" ? "plug the board in afresh" : "press reset to bring the drive back"
    const grey = chip === "samd51" ? " If the screen is grey, use Download in the editor at arcade.makecode.com." : ""
    // A micro:bit's drive does not tell which shield it is in.
    const kit = id === "n3" ? ` ${KIT_ADVICE}.` : ""
    return `If the game does not start, ${again}, and try again with another cable.${grey}${kit}`
}

export function stepsFor(board: Board): string[] {
    const name = board.id.includes("microbit") ? "MICROBIT" : DRIVE_NAMES[board.id]
    const drive = name ? `its drive, which is usually called ${name}` : "the drive that appears"
    // A micro:bit's USB chip erases all of flash first. The other bootloaders erase only what they write to.
    const saves =
        board.chip === "n3"
            ? "That erases the scores and mazes that were saved on the board."
            : "What this game has saved on the handheld stays."
    const copy = `Copy the file to ${drive}. ${saves}`
    return [...SHOW_DRIVE[board.chip], copy, `The game starts by itself. ${ifItDoesNotStart(board)}`]
}
