namespace pocket {
    /** Player 2's last direction. It stands until the next, since a ghost can turn only at junctions. */
    let secondPlayer = Dir.None

    /** The web player sets this on a phone. */
    export let touchOnly: boolean | undefined

    /** Only the simulator has a second controller. */
    export function listVersus(mode: Mode): void {
        if (touchOnly) return
        if (saveSpace.onHandheld) return
        menu.item("Versus", () => {
            secondPlayer = Dir.None
            listenToSecond(ControllerButton.Up, Dir.Up)
            listenToSecond(ControllerButton.Left, Dir.Left)
            listenToSecond(ControllerButton.Down, Dir.Down)
            listenToSecond(ControllerButton.Right, Dir.Right)
            play.begin(mode, new Game(tuned(versusRules()), gameMenu.level, play.newSeed()), gameMenu.reopen)
            play.feedFrom(() => buttons.steering() | ((secondPlayer ^ 4) << 6))
        })
        if (menu.cursor == 2) label("P2 IS RED:\nI J K L", 16, 92, Colour.Red)
    }

    /** Calling onButtonEvent is also what makes the editor offer online multiplayer. */
    function listenToSecond(button: ControllerButton, dir: Dir): void {
        controller.player2.onButtonEvent(button, ControllerButtonEvent.Pressed, () => {
            secondPlayer = dir
        })
    }
}
