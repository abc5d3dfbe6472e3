// The blue cloud: the population now, its mean and its peak, and a graph of the last minute.
namespace pocket.paclife {
    /** Where the cloud ends on the screen. */
    export const CLOUD_RIGHT = 90
    export const CLOUD_BOTTOM = 33
    const GRAPH_LEFT = 52
    const GRAPH_TOP = 7
    const GRAPH_HEIGHT = 19
    const SAMPLES = 30
    const STEPS_PER_SAMPLE = 60

    export let cloud: Image
    /** The oldest first. */
    let history: number[]

    /** Draws on the backdrop, which must be clear, and cuts the cloud out of it. */
    export function makeCloud(): void {
        // Puffs with a bright rim: first all of the rims, and then their insides over them.
        for (let side = 15; side > 12; side -= 2) {
            const colour = side == 15 ? Colour.Cyan : Colour.Blue
            const puff = pacPicture(side, colour, colour, 0, Pose.Resting)
            // The x and y of each puff, clockwise from the left.
            const centres = hex`0710 0a0a 1508 2107 2d08 3907 4408 4e0a 5110 4e16 4318 3717 2b18 1f17 1418 0a16`
            for (let i = 0; i < 32; i += 2) stamp(puff, centres[i], centres[i + 1])
        }
        box(8, 8, 72, 16, Colour.Blue)
        label("NOW", 7, 7, Colour.White)
        label("MEAN", 7, 14, Colour.White)
        label("PEAK", 7, 21, Colour.White)
        cloud.drawImage(backdrop, 0, 0)
        history = []
        for (let i = 0; i < SAMPLES; i++) history[i] = 0
    }

    /** Adds to the graph when a sample is due. Its top is the highest sample in view, and its foot is zero. */
    export function sample(): void {
        if (world.steps % STEPS_PER_SAMPLE != 1) return
        history.removeAt(0)
        history.push(world.population)
        let top = 1
        for (let i = 0; i < SAMPLES; i++) top = Math.max(top, history[i])
        for (let i = 0; i < SAMPLES; i++) {
            const gap = GRAPH_HEIGHT - Math.idiv(history[i] * (GRAPH_HEIGHT - 2), top)
            cloud.fillRect(GRAPH_LEFT + i, GRAPH_TOP, 1, GRAPH_HEIGHT, Colour.Cyan)
            cloud.fillRect(GRAPH_LEFT + i, GRAPH_TOP, 1, gap, Colour.Night)
        }
    }

    export function drawCloud(): void {
        stamp(cloud, 45, 17)
        drawNumber(world.population, 48, 10, tinyDigits)
        drawNumber(world.mean, 48, 17, tinyDigits)
        drawNumber(world.peak, 48, 24, tinyDigits)
    }
}
