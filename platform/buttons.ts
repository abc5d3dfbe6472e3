namespace pocket {
    /** The first four are the directions of Dir. */
    export const enum Button {
        Up,
        Left,
        Down,
        Right,
        A,
        B
    }
}

namespace pocket.buttons {
    const REPEAT_AFTER = 20
    const REPEAT_EVERY = 5

    const all = [controller.up, controller.left, controller.down, controller.right, controller.A, controller.B]
    /** Presses come as events, so that a tap between two frames counts. */
    const presses: Button[] = []
    export const buffer = new InputBuffer(all)

    /** Gives player 2's part of the input, once there is a second Pac. */
    export let secondPlayer: (() => number) | undefined

    /** Arcade keeps each scene's listeners apart, so this is for the present one. */
    export function listen(): void {
        for (let button = 0; button <= Button.B; button++) listenTo(button)
    }

    function listenTo(button: Button): void {
        // A listener, not the one handler, which is left for a remix.
        all[button].addEventListener(ControllerButtonEvent.Pressed, () => {
            presses.push(button)
            if (button < Button.A) buffer.press(button as number)
        })
    }

    /** Acts as if B had been pressed. */
    export function goBack(): void {
        presses.push(Button.B)
    }

    export function isHeld(button: number): boolean {
        return all[button].isPressed()
    }

    /** The oldest press that has not been taken yet, or -1. */
    export function takePress(): number {
        return presses.length > 0 ? presses.removeAt(0) : -1
    }

    /** Keeps the input buffer up to date, and repeats a direction that is held. */
    export function tick(): void {
        if (!buffer.tick()) return
        const heldTicks = buffer.ticksSincePress
        if (heldTicks >= REPEAT_AFTER && heldTicks % REPEAT_EVERY == 0) presses.push(buffer.newer as number)
    }

    /** The input for the engine. */
    export function steering(): number {
        return secondPlayer ? buffer.input() + secondPlayer() : buffer.input()
    }
}
