// What the game's hints call A and B, on each device.
import type { ButtonNames } from "../protocol.ts"

export const KEYBOARD_NAMES: ButtonNames = ["ENTER", "ESC"]
/** The page's touch buttons, and most gamepads. */
export const PAD_NAMES: ButtonNames = ["A", "B"]
const SONY_NAMES: ButtonNames = ["X", "O"]
const NINTENDO_NAMES: ButtonNames = ["B", "A"]

/** A guess, until something is pressed. */
export function firstButtonNames(): ButtonNames {
    return matchMedia("(pointer: coarse)").matches ? PAD_NAMES : KEYBOARD_NAMES
}

/** What is printed on the bottom and the right face button. A gamepad's id has its maker's USB number, or its name. */
export function gamepadNames({ id }: Gamepad): ButtonNames {
    if (/\b054c\b|dualshock|dualsense/i.test(id)) return SONY_NAMES
    return /\b057e\b|joy-con|pro controller/i.test(id) ? NINTENDO_NAMES : PAD_NAMES
}
