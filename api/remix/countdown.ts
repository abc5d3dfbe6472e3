// The timer that the panel shows. Rush has a clock of its own, and there the timer sets that.
namespace pocket.remix {
    /** The last seconds, when the clock is red. It ticks for half of them. */
    const LAST_SECONDS = 10

    export class Countdown {
        hasRunOut = false
        lastHeard = 0

        /** @param endsAt the tick of play at which it runs out */
        constructor(public endsAt: number) {}
    }

    function hasOwnClock(game: Game): boolean {
        return game.rules.endsAt !== undefined
    }

    export function startCountdown(session: Session, ticks: number): void {
        const game = session.game
        hook(onTick, watchCountdown)
        hook(overlays, drawCountdown)
        session.countdown = new Countdown(game.playTicks + ticks)
        if (hasOwnClock(game)) game.rules.endsAt = game.playTicks + ticks
    }

    export function stopCountdown(session: Session): void {
        const game = session.game
        if (session.countdown && hasOwnClock(game) && game.phase < Phase.Cleared)
            game.rules.endsAt = Math.max(RUSH_TICKS, game.playTicks)
        session.countdown = undefined
    }

    export function countdownTicks(session: Session): number {
        const endsAt = session.countdown ? session.countdown.endsAt : session.game.rules.endsAt || 0
        return Math.max(0, endsAt - session.game.playTicks)
    }

    function watchCountdown(session: Session): void {
        const countdown = session.countdown
        if (!countdown || countdown.hasRunOut || session.game.phase == Phase.Ready) return
        const seconds = secondsIn(countdownTicks(session))
        const isOurs = !hasOwnClock(session.game)
        const isLate = seconds > 0 && 2 * seconds <= LAST_SECONDS
        if (isOurs && isLate && seconds != countdown.lastHeard) sound.play(sounds.timerTick)
        countdown.lastHeard = seconds
        countdown.hasRunOut = seconds == 0
        if (countdown.hasRunOut && !tell(session, eventKey(pac.Event.TimeUp)) && isOurs) endGame(session, false)
    }

    /** Under the side panel's numbers. In the bar it takes the high score's place, and in a footer the time's. */
    function drawCountdown(session: Session): void {
        if (!session.countdown || hasOwnClock(session.game)) return
        const seconds = secondsIn(countdownTicks(session))
        const hasFooter = camera.areaBottom < HEIGHT
        const width = camera.hasPanel ? 44 : hasFooter ? 30 : 38
        const left = camera.hasPanel ? camera.PANEL_X + 3 : hasFooter ? 0 : 43
        const y = camera.hasPanel ? 106 : hasFooter ? camera.areaBottom + 14 : camera.hudTop + 4
        const right = left + width - 5
        box(left, y - 4, width, 9, seconds <= LAST_SECONDS ? Colour.Red : Colour.Black)
        if (width > 30 && (seconds < 600 || camera.hasPanel)) stamp(art.hourglass, left + 4, y)
        drawClock(seconds, right, y)
    }
}
