// The second controller, which only the simulator has.
namespace pocket.player2 {
    /** The last direction that was pressed, and the ticks for which it is still kept. */
    let newest: Dir
    let keptTicks: number
    /** In the order of Dir. */
    let arrows: controller.Button[]
    let listeners: (() => void)[]

    /** Starts afresh, and listens in the present scene. */
    //% parts="multiplayer"
    export function listen(): void {
        const pad = controller.player2
        arrows = [pad.up, pad.left, pad.down, pad.right]
        newest = Dir.None
        keptTicks = 0
        // Arcade passes over a listener that it has already, so the same four serve every time.
        listeners = listeners || arrows.map((_arrow, dir) => () => press(dir))
        arrows.forEach((arrow, dir) => arrow.addEventListener(ControllerButtonEvent.Pressed, listeners[dir]))
    }

    function press(dir: Dir): void {
        newest = dir
        keptTicks = buttons.KEPT_TICKS
    }

    export function isHeld(dir: Dir): boolean {
        return arrows[dir].isPressed()
    }

    /** For a Pac, once a tick. As for player 1, an early turn is kept a moment, and an older held arrow comes second. */
    export function pacSteering(): number {
        let first = keptTicks-- > 0 ? newest : Dir.None
        let second = Dir.None
        for (let dir = 0; dir < 4; dir++) {
            if (!isHeld(dir)) continue
            if (dir == newest) first = dir
            else second = dir
        }
        if (second == opposite(first)) second = Dir.None
        return inputFor(Slot.Player2, first) + inputFor(Slot.Player2SecondChoice, second)
    }
}
