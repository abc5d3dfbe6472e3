// Timers. They count game time, which stands still under READY, in a death, a hold, a pause and a dialog, and they end with the game.
namespace pac {
    /**
     * Start a countdown on the panel. At 0 the game is lost, unless you have an "on time up" block.
     * @param seconds how long, eg: 60
     */
    //% blockId=pac_start_timer block="start Pac timer at $seconds seconds"
    //% seconds.defl=60
    //% subcategory="Rules" color="#7a3fb8" group="Time" weight=100
    //% help="github:Pocket Pac/docs/help/countdown"
    export function startTimer(seconds: number): void {
        pocket.remix.command(pocket.remix.Each.Game, session =>
            pocket.remix.startCountdown(session, pocket.remix.ticksOf(seconds))
        )
    }

    /** The seconds that the countdown has left, or 0 if there is none. */
    //% blockId=pac_time_left block="time left"
    //% subcategory="Rules" color="#7a3fb8" group="Time" weight=95
    //% help="github:Pocket Pac/docs/help/countdown"
    export function timeLeft(): number {
        const session = pocket.remix.current()
        return session ? pocket.remix.countdownTicks(session) / pocket.TICKS_PER_SECOND : 0
    }

    /** Stop the countdown, and take it off the panel. */
    //% blockId=pac_stop_timer block="stop Pac timer"
    //% subcategory="Rules" color="#7a3fb8" group="Time" weight=90
    //% help="github:Pocket Pac/docs/help/countdown"
    export function stopTimer(): void {
        pocket.remix.command(pocket.remix.Each.Game, pocket.remix.stopCountdown)
    }

    /**
     * Run some code once, after some seconds of play.
     * @param seconds how long to wait, eg: 5
     */
    //% blockId=pac_after block="after $seconds seconds of play"
    //% seconds.defl=5 handlerStatement=1
    //% subcategory="Rules" color="#7a3fb8" group="Time" weight=85
    //% help="github:Pocket Pac/docs/help/after-and-every"
    export function after(seconds: number, handler: () => void): void {
        addTimer(seconds, false, handler)
    }

    /**
     * Run some code again and again, until the game ends. If "on level started" begins it, it ends with the level.
     * @param seconds how long to wait each time, eg: 5
     */
    //% blockId=pac_every block="every $seconds seconds of play"
    //% seconds.defl=5 handlerStatement=1
    //% subcategory="Rules" color="#7a3fb8" group="Time" weight=80
    //% help="github:Pocket Pac/docs/help/after-and-every"
    export function every(seconds: number, handler: () => void): void {
        addTimer(seconds, true, handler)
    }

    function addTimer(seconds: number, repeats: boolean, handler: () => void): void {
        pocket.remix.addTimer(Math.max(1, pocket.remix.ticksOf(seconds)), repeats, handler)
    }
}
