// Timers. They count game time, which stands still under READY, in a death, a pause and a dialog, and they end with the game.
namespace pac {
    const MOST_TIMERS = 32

    class HandlerTimer extends pocket.Timer {
        handler: (() => void) | undefined
    }

    let timers: HandlerTimer[] = []

    /**
     * Start a countdown on the panel. At 0 the game is lost, unless you have an "on time up" block.
     * @param seconds how long, eg: 60
     */
    //% blockId=pac_start_timer block="start Pac timer at $seconds seconds"
    //% seconds.defl=60 group="Time" weight=100
    //% help="github:Pocket Pac/docs/help/countdown"
    export function startTimer(seconds: number): void {
        pocket.remix.order(pocket.remix.Each.Game, game =>
            pocket.remix.startCountdown(game, pocket.remix.ticksOf(seconds))
        )
    }

    /** The seconds that the countdown has left, or 0 if there is none. */
    //% blockId=pac_time_left block="time left"
    //% group="Time" weight=90
    //% help="github:Pocket Pac/docs/help/countdown"
    export function timeLeft(): number {
        const game = pocket.remix.played()
        return game ? pocket.remix.countdownTicks(game) / pocket.TICKS_PER_SECOND : 0
    }

    /** Stop the countdown, and take it off the panel. */
    //% blockId=pac_stop_timer block="stop Pac timer"
    //% group="Time" weight=80
    //% help="github:Pocket Pac/docs/help/countdown"
    export function stopTimer(): void {
        pocket.remix.order(pocket.remix.Each.Game, pocket.remix.stopCountdown)
    }

    /**
     * Run some code once, after so many seconds of play.
     * @param seconds how long to wait, eg: 5
     */
    //% blockId=pac_after block="after $seconds seconds of play"
    //% seconds.defl=5 handlerStatement=1 group="Time" weight=70
    //% help="github:Pocket Pac/docs/help/after-and-every"
    export function after(seconds: number, handler: () => void): void {
        addTimer(seconds, false, handler)
    }

    /**
     * Run some code again and again, until the game ends.
     * @param seconds how long to wait each time, eg: 5
     */
    //% blockId=pac_every block="every $seconds seconds of play"
    //% seconds.defl=5 handlerStatement=1 group="Time" weight=60
    //% help="github:Pocket Pac/docs/help/after-and-every"
    export function every(seconds: number, handler: () => void): void {
        addTimer(seconds, true, handler)
    }

    function addTimer(seconds: number, repeats: boolean, handler: () => void): void {
        // "This ghost" is the same one when the time has come.
        const ghost = pocket.remix.thisGhost()
        pocket.remix.hook(pocket.remix.onNewRules, dropTimers)
        pocket.remix.hook(pocket.remix.onTick, runTimers)
        pocket.remix.order(pocket.remix.Each.Game, game => {
            if (game != pocket.play.game) return
            // An "every" block that runs again, as at each level's start, begins afresh and does not double.
            if (repeats) timers = timers.filter(timer => timer.repeatTicks == 0 || timer.handler != handler)
            if (timers.length >= MOST_TIMERS) return pocket.remix.warn("A game has at most 32 timers at once")
            const ticks = Math.max(1, pocket.remix.ticksOf(seconds))
            const listener = new pocket.remix.Listener("", handler)
            const timer = new HandlerTimer(game.playTicks + ticks, repeats ? ticks : 0, () => {
                // A handler that is slower than its timer is not left to catch up.
                if (listener.waiting == 0) listener.raise(ghost)
            })
            timer.handler = handler
            timers.push(timer)
        })
    }

    function dropTimers(): void {
        timers = []
    }

    function runTimers(game: pocket.Game): void {
        pocket.runTimers(game, timers)
    }
}
