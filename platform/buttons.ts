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
    /** The input buffer: a turn pressed early is kept for a quarter of a second. */
    export const KEPT_TICKS = 15
    const REPEAT_AFTER = 20
    const REPEAT_EVERY = 5

    const all = [controller.up, controller.left, controller.down, controller.right, controller.A, controller.B]
    /** Presses come as events, so that a tap between two frames counts. */
    const presses: Button[] = []
    let newer = Dir.None
    let older = Dir.None
    let ticksSincePress = 0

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
            if (button >= Button.A) return
            if ((button as number) != newer) older = newer
            newer = button as number
            ticksSincePress = 0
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

    /** Forgets a direction that is no longer wanted, and repeats one that is held. */
    export function tick(): void {
        if (older != Dir.None) older = isHeld(older) ? older : Dir.None
        if (newer == Dir.None) return
        ticksSincePress++
        if (isHeld(newer)) {
            if (ticksSincePress >= REPEAT_AFTER && ticksSincePress % REPEAT_EVERY == 0) presses.push(newer as number)
        } else if (ticksSincePress > KEPT_TICKS) {
            newer = older
            older = Dir.None
        }
    }

    /** The input for the engine: player 1's newer direction, then the older one unless it is the opposite. */
    export function steering(): number {
        const second = older == opposite(newer) ? Dir.None : older
        const input = inputFor(Slot.FirstChoice, newer) + inputFor(Slot.SecondChoice, second)
        return secondPlayer ? input + secondPlayer() : input
    }
}
