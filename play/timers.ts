namespace pocket {
    export class Timer {
        /**
         * @param dueAt a tick of play, so a timer stands still whenever play does
         * @param repeatTicks how long until it is due again, or 0 to run once
         */
        constructor(
            public dueAt: number,
            public repeatTicks: number,
            public onDue: () => void
        ) {}
    }

    /** Runs the timers that are due, in the order of the list, and drops those that are done. */
    export function runTimers(game: Game, timers: Timer[]): void {
        for (let i = 0; i < timers.length; i++) {
            const timer = timers[i]
            if (timer.dueAt > game.playTicks) continue
            if (timer.repeatTicks > 0) timer.dueAt += timer.repeatTicks
            else timers.removeAt(i--)
            timer.onDue()
        }
    }
}
