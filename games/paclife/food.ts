// PacLife's whirls, and the food that they leave. The first whirl is the one that a player steers.
namespace pocket.paclife.world {
    /** Steps from a food's deposit until it has faded away. */
    export const FOOD_LIFE = 240
    /** Whirls drop nothing while this much lies uneaten. */
    export const MOST_FOODS = 200
    /** In 32nds of a pixel a step: a little slower than a pac. */
    const WHIRL_SPEED = 15
    /** The foods that a player drops at a time. */
    export const HANDFUL = 6

    export let whirls: number[]
    let whirlHeadings: number[]
    /** For each cell, the steps that its food has left, or 0. */
    export let freshness: Buffer
    /** The place of each food. One that has been eaten stays listed until the next step. */
    export let foods: number[]
    export let foodCount: number

    /** `dropWhirls` comes first, and makes the lists. */
    export function startWhirls(): void {
        freshness = Buffer.create(CELLS)
        foods[MOST_FOODS - 1] = foodCount = 0
        for (let i = 0; i < set[Setting.Whirls]; i++) {
            whirls[i] = randomPlace(random)
            whirlHeadings[i] = random.below(16)
        }
    }

    export function dropWhirls(): void {
        whirls = []
        whirlHeadings = []
        foods = []
        freshness = hex``
    }

    export function addFood(place: number): void {
        const cell = cellOf(place)
        if (freshness[cell] == 0) {
            if (foodCount == MOST_FOODS) return
            foods[foodCount++] = place
        }
        freshness[cell] = FOOD_LIFE
    }

    export function stepWhirls(): void {
        for (let food = foodCount - 1; food >= 0; food--) {
            const cell = cellOf(foods[food])
            const left = Math.max(0, freshness[cell] - 1)
            freshness[cell] = left
            if (left == 0) foods[food] = foods[--foodCount]
        }
        for (let i = 0; i < set[Setting.Whirls]; i++) {
            const age = steps + 7 * i
            let heading = whirlHeadings[i]
            const place = wrapped(whirls[i] + stride(heading, WHIRL_SPEED))
            whirls[i] = place
            if ((age & 15) == 0) heading += random.below(3) - 1
            whirlHeadings[i] = turnedAtWall(place, heading)
            if (age % set[Setting.FoodDepositGap] == 0) flingFood(place)
        }
    }

    /** Food is flung all round a whirl, but not behind a wall. */
    function flingFood(from: number): void {
        const flung = wrapped(from + stride(random.below(16), 200 + random.below(100)))
        addFood(turnedAtWall(flung, -1) < 0 ? flung : from)
    }

    /** A world without whirls gets one when the player wants it. That one neither wanders nor drops food by itself. */
    function ownWhirl(): number {
        if (whirls.length == 0) whirls[0] = randomPlace(random)
        return whirls[0]
    }

    /** Pushes the player's whirl by a pixel, and sets it drifting the same way. */
    export function steerWhirl(dir: Dir): void {
        const place = wrapped(ownWhirl() + placeAt(stepX(dir), stepY(dir)))
        if (turnedAtWall(place, -1) >= 0) return
        whirls[0] = place
        touched = squareOf(cellOf(place))
        // No heading is straight along an axis, so it takes the two beside it in turn.
        whirlHeadings[0] = 13 - 4 * dir + (steps & 1)
    }

    export function dropHandful(): void {
        for (let i = 0; i < HANDFUL; i++) flingFood(ownWhirl())
    }
}
