namespace pocket {
    /** A bar of the results' chart stands for so many ticks of play. */
    export const BAR_TICKS = 10 * TICKS_PER_SECOND

    export const enum Source {
        Dots,
        Fruit,
        Ghosts
    }

    export const SOURCES = 3

    /** Where a game of Rush got its points from, and when. */
    export class Tally {
        private points: number[] = []

        constructor() {}

        add(source: Source, playTicks: number, points: number): void {
            const bar = Math.idiv(Math.max(0, playTicks - 1), BAR_TICKS)
            while (this.points.length < (bar + 1) * SOURCES) this.points.push(0)
            this.points[bar * SOURCES + source] += points
        }

        inBar(bar: number, source: Source): number {
            return this.points[bar * SOURCES + source] || 0
        }

        total(source: Source): number {
            let sum = 0
            for (let at: number = source; at < this.points.length; at += SOURCES) sum += this.points[at]
            return sum
        }
    }
}
