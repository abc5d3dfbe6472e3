// Code that runs when something happens.
namespace pac {
    /**
     * Run some code each time that something happens in the game. The game does not wait for it.
     * @param event what has to happen
     */
    //% blockId=pac_on_event block="on $event"
    //% group="Events" weight=95
    //% help="github:Pocket Pac/docs/help/events"
    export function onEvent(event: Event, handler: () => void): void {
        pocket.remix.listenToEvent(event, handler)
    }

    /**
     * Run some code when a button is pressed in play. If you use B, then A and B together pause the game.
     * @param button which button
     */
    //% blockId=pac_on_button block="on $button pressed in play"
    //% subcategory="Moving" color="#0b7a85" group="Players" weight=100
    //% help="github:Pocket Pac/docs/help/buttons"
    export function onButton(button: Button, handler: () => void): void {
        pocket.remix.listen(keyOf(button == Button.B), handler)
        pocket.play.pauses = takePress
        if (button == Button.B) pocket.hud.pauseHint = "AB:PAUSE"
    }

    function keyOf(isB: boolean): string {
        return isB ? "button B" : "button A"
    }

    /** Gives true if the press pauses the game. */
    function takePress(button: pocket.Button): boolean {
        const isB = button == pocket.Button.B
        if (button < pocket.Button.A) return false
        if (!pocket.remix.isHeard(keyOf(true))) {
            if (isB) return true
        } else if (pocket.buttons.isHeld(isB ? pocket.Button.A : pocket.Button.B)) {
            // The other of the two may be waiting still, and would end the pause at once.
            pocket.buttons.takePress()
            return true
        }
        const session = pocket.remix.sessionOf(pocket.play.game)
        if (isPlaying() || pocket.remix.isHolding(session, keyOf(isB))) pocket.remix.tell(session, keyOf(isB))
        return false
    }
}
