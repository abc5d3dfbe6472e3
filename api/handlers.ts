// Runs a remix's handlers beside the game. Arcade's own event queue is short, and would drop what a slow handler misses.
namespace pocket.remix {
    class Listener {
        /** The times that the handler has yet to run. */
        waiting = 0
        running = false

        constructor(public handler: Action) {}

        raise(): void {
            this.waiting++
            if (this.running) return
            this.running = true
            control.runInParallel(() => {
                while (this.waiting > 0 && play.game) {
                    this.waiting--
                    if (this.handler) this.handler()
                }
                this.running = false
            })
        }
    }

    /** By pac.Event, whose values are the engine's own bits. */
    let listeners: Listener[] | undefined

    export function listen(event: pac.Event, handler: Action): void {
        wishes()
        if (!listeners) listeners = []
        const bit = within(event, 0, pac.Event.LevelCleared)
        if (listeners[bit]) listeners[bit].handler = handler
        else listeners[bit] = new Listener(handler)
    }

    export function raiseEvents(game: Game): void {
        if (!listeners) return
        for (let bit = 1; bit <= pac.Event.LevelCleared; bit *= 2) {
            const listener = listeners[bit]
            if (!listener) continue
            // What the last game left waiting must not count in this one.
            if (game.ticks == 1) listener.waiting = 0
            if (game.events & bit) listener.raise()
        }
    }
}
