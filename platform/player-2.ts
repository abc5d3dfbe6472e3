// The second controller, which only the simulator has.
namespace pocket.player2 {
    let buffer: InputBuffer
    let listeners: (() => void)[]

    /** Starts afresh from the arrows that are held, and listens in the present scene. */
    //% parts="multiplayer"
    export function listen(): void {
        const pad = controller.player2
        const arrows = [pad.up, pad.left, pad.down, pad.right]
        buffer = new InputBuffer(arrows)
        // Arcade passes over a listener that it has already, so the same four serve every time.
        listeners = listeners || arrows.map((_arrow, dir) => () => buffer.press(dir))
        arrows.forEach((arrow, dir) => {
            arrow.addEventListener(ControllerButtonEvent.Pressed, listeners[dir])
            if (arrow.isPressed()) buffer.press(dir)
        })
    }

    export function isHeld(dir: Dir): boolean {
        return buffer.buttons[dir].isPressed()
    }

    export function spendTap(): void {
        buffer.spend()
    }

    /** Player 2's part of the input. Call it once a tick. */
    export function pacSteering(): number {
        buffer.tick()
        return buffer.input() << Slot.Player2
    }
}
