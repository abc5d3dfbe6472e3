namespace pocket {
    export const TICKS_PER_SECOND = 60

    /** Ticks as seconds, rounded up, as a countdown shows them. */
    export function secondsIn(ticks: number): number {
        return Math.idiv(ticks + TICKS_PER_SECOND - 1, TICKS_PER_SECOND)
    }

    /** Ticks as minutes and seconds, such as "1:05". */
    export function clockText(ticks: number): string {
        const seconds = Math.idiv(ticks, TICKS_PER_SECOND) % 60
        return Math.idiv(ticks, 60 * TICKS_PER_SECOND) + (seconds < 10 ? ":0" : ":") + seconds
    }
}
