/** Gives a function of `n` that draws whole numbers below it. */
export function seeded(seed) {
    const below = n => Math.floor(((seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32) * n)
    // The first draws of two near seeds are alike.
    below(1)
    return below
}
