// The second controller, which only the simulator has.
namespace pocket.player2 {
    /** The last direction that was pressed. It stands until the next. */
    let wanted: Dir

    export function listen(): void {
        wanted = Dir.None
        listenTo(ControllerButton.Up, Dir.Up)
        listenTo(ControllerButton.Left, Dir.Left)
        listenTo(ControllerButton.Down, Dir.Down)
        listenTo(ControllerButton.Right, Dir.Right)
    }

    /** Calling onButtonEvent is also what makes the editor offer online multiplayer. */
    function listenTo(button: ControllerButton, dir: Dir): void {
        controller.player2.onButtonEvent(button, ControllerButtonEvent.Pressed, () => {
            wanted = dir
        })
    }

    export function steering(): number {
        return inputFor(Slot.Player2, wanted)
    }
}
