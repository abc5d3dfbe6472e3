// The second controller, which only the simulator has.
namespace pocket.player2 {
    let buffer: InputBuffer
    let listeners: (() => void)[]

    /** "server" in the host's simulator, in MakeCode's online multiplayer. Arcade declares it too, but does not export it. */
    //% shim=multiplayer::getOrigin
    declare function onlineRole(): string

    /** Player 2 is a guest online, with arrows of their own. The host's I, J, K and L then do nothing. */
    export function isOnline(): boolean {
        return onlineRole() == "server"
    }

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
