/** Gives what runs jobs one after another, in the order that they come. A failed job does not stop the rest. */
export function takingTurns(): <T>(job: () => Promise<T>) => Promise<T> {
    let latest: Promise<unknown> = Promise.resolve()
    return job => {
        const result = latest.then(job)
        latest = result.catch(() => undefined)
        return result
    }
}
