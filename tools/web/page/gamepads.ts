// Gamepads, in the standard layout. The first to be used is player 1's, and the second is player 2's.
import type { Button } from "../../buttons.ts"
import { gamepadNames } from "./button-names.ts"
import { closeDialog } from "./dialog.ts"
import { isBehindDialog, isInStudio } from "./focus.ts"
import type { HeldButtons } from "./held-buttons.ts"
import type { Player } from "./player.ts"

type Direction = "up" | "down" | "left" | "right"

const FIRST_PAD_BUTTON = 12
const DIRECTIONS: Direction[] = ["up", "down", "left", "right"]
const OTHERS: [number, Button][] = [
    [0, "A"],
    [1, "B"],
    [9, "menu"]
]
const STICK_DEAD_ZONE = 0.5
const POLL_MS = 8

function directionsOf({ buttons, axes: [x = 0, y = 0] }: Gamepad): Direction[] {
    const pressed = DIRECTIONS.filter((_, i) => buttons[FIRST_PAD_BUTTON + i]?.pressed)
    if (Math.hypot(x, y) < STICK_DEAD_ZONE) return pressed
    return [...pressed, Math.abs(x) > Math.abs(y) ? (x < 0 ? "left" : "right") : y < 0 ? "up" : "down"]
}

/** A gamepad cannot work a dialog or the studio, but its B leaves them. */
export function listenToGamepads(held: HeldButtons, player: Player, leaveStudio: () => void): void {
    /** The index of each gamepad in use, in the order of their first use. */
    let players: number[] = []
    let timer: number | undefined
    /** Gamepads whose press the page has taken. The game hears nothing of them until they are let go. */
    const taken = new Set<number>()

    const poll = (): void => {
        for (const pad of navigator.getGamepads()) {
            if (!pad) continue
            const directions = directionsOf(pad)
            const others = OTHERS.filter(([index]) => pad.buttons[index]?.pressed).map(([, button]) => button)
            const isInUse = directions.length + others.length > 0
            const isForPage = isBehindDialog() || isInStudio()
            if (isForPage && others.includes("B") && !taken.has(pad.index)) {
                if (isBehindDialog()) closeDialog()
                else leaveStudio()
            }
            if (others.length === 0) taken.delete(pad.index)
            else if (isForPage) taken.add(pad.index)
            if (isForPage || taken.has(pad.index)) {
                held.set(`gamepad ${pad.index}`, [])
                continue
            }
            if (isInUse && !players.includes(pad.index)) players.push(pad.index)
            const isSecond = players[1] === pad.index
            if (isInUse && !isSecond) player.nameButtons(gamepadNames(pad))
            held.set(`gamepad ${pad.index}`, [
                ...directions.map(way => (isSecond ? (`${way}2` as const) : way)),
                ...others
            ])
        }
    }
    addEventListener("gamepadconnected", () => void (timer ??= window.setInterval(poll, POLL_MS)))
    addEventListener("gamepaddisconnected", ({ gamepad }) => {
        players = players.filter(index => index !== gamepad.index)
        held.set(`gamepad ${gamepad.index}`, [])
    })
}
