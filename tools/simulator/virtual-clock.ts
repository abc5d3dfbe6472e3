interface Timer {
    due: number
    every?: number
    callback: () => void
}

/** Timers that fire only when time is advanced, so that a run repeats exactly and takes no longer than its work. */
export class VirtualClock {
    /** Milliseconds. The runtime takes a time of 0 for a mistake. */
    now = 1
    private timers = new Map<number, Timer>()
    private lastId = 0

    after = (callback: () => void, ms = 0): number => this.add({ due: this.now + Math.max(1, ms), callback })

    every = (callback: () => void, ms = 0): number =>
        this.add({ due: this.now + Math.max(1, ms), every: Math.max(1, ms), callback })

    cancel = (id: number): void => void this.timers.delete(id)

    /** Fires the timers of the next `ms` milliseconds in order, and stops early once `done` says so. */
    async advance(ms: number, done: () => boolean): Promise<void> {
        const end = this.now + ms
        for (;;) {
            // The runtime chains promises between timers; a turn of the event loop lets them settle.
            await new Promise(setImmediate)
            if (done()) return
            const next = this.earliest()
            if (!next || next[1].due > end) break
            const [id, timer] = next
            this.now = timer.due
            if (timer.every) timer.due += timer.every
            else this.timers.delete(id)
            timer.callback()
        }
        this.now = end
    }

    private add(timer: Timer): number {
        this.timers.set(++this.lastId, timer)
        return this.lastId
    }

    private earliest(): [number, Timer] | undefined {
        let first: [number, Timer] | undefined
        for (const entry of this.timers) if (!first || entry[1].due < first[1].due) first = entry
        return first
    }
}
