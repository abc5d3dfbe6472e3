// PacLife's whirls, and the food that they leave.
namespace pocket.paclife.world {
    /** Steps from a food's deposit until it has faded away. */
    export const FOOD_LIFE = 240
    /** Whirls drop nothing while this much lies uneaten. */
    export const MOST_FOODS = 200
    /** In 32nds of a pixel a step: a little slower than a pac. */
    const WHIRL_SPEED = 15

    export let whirls: number[]
    let whirlHeadings: number[]
    /** For each cell, the steps that its food has left, or 0. */
    export let freshness: Buffer
    /** The place of each food. One that has been eaten stays listed until the next step. */
    export let foods: number[]
    export let foodCount: number

    export function startWhirls(): void {
        dropWhirls()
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
            if (age % set[Setting.FoodDepositGap] > 0) continue
            // Food is flung all round the whirl, but not behind a wall.
            const flung = wrapped(place + stride(random.below(16), 200 + random.below(100)))
            addFood(turnedAtWall(flung, -1) < 0 ? flung : place)
        }
    }
}
