// Draws the PacLife world. None of this allocates.
namespace pocket.paclife {
    /** Up to this many pacs all show their numbers. */
    const FEW = 12

    /** A night sky, and the picture of sprites.ts repeated along the bottom. */
    export function drawBackground(): void {
        for (let i = 1; i < 20; i++) backdrop.setPixel((i * i * 37) % 157, i * 5, Colour.Plum)
        const picture = art.pacLifeBackground()
        for (let x = 0; x < WIDTH; x += picture.width) backdrop.drawImage(picture, x, HEIGHT - picture.height)
    }

    /** Food dims and shrinks as it fades. */
    export function drawFood(): void {
        for (let food = world.foodCount - 1; food >= 0; food--) {
            const place = world.foods[food]
            const stage = world.freshness[cellOf(place)] >> 4
            const side = stage < 6 ? 1 : 2
            const colour = hex`0c 0c 0c 0a 0a 0a 0a 0a 0a 03 03 03 03 03 01 01`[stage]
            box(xOf(place) - ORIGIN, yOf(place) - ORIGIN, side, side, colour)
        }
    }

    /** The pacs from `first` to before `end`, on the backdrop. This is the hottest loop of a storm. */
    export function drawPacs(pictures: Image[], first: number, end: number): void {
        // A healthy pac's half width serves for all. Asking each picture would add a tenth to the cost.
        const corner = ORIGIN + (pictures[Pose.Healthy >> 2].width >> 1)
        for (let pac = end - 1; pac >= first; pac--) {
            const place = world.places[pac]
            const picture = pictures[world.poses[pac] >> 2]
            backdrop.drawTransparentImage(picture, (place >> X_SHIFT) - corner, ((place >> Y_SHIFT) & 255) - corner)
        }
    }

    export function drawWhirls(pictures: Image[]): void {
        for (let i = 0; i < world.set[Setting.Whirls]; i++) {
            const place = world.whirls[i]
            stamp(pictures[(i - (world.steps >> 1)) & 7], xOf(place) - ORIGIN, yOf(place) - ORIGIN)
        }
    }

    /** A pac's strength, and under it a food and how many it has eaten. The picked pac's are in a frame. */
    function drawTag(pac: number): void {
        const x = xOf(world.places[pac]) - ORIGIN
        const y = yOf(world.places[pac]) - ORIGIN
        const left = x < 128 ? x + 9 : x - 31
        const top = Math.clamp(0, HEIGHT - 15, y - 7)
        box(x < 128 ? x + 3 : x - 8, y, 6, 1, Colour.White)
        if (pac == world.picked) frame(left, top, 23, 15, Colour.White, Colour.Black)
        figure(world.strengthOf(pac), left + 19, top + 4, tinyDigits)
        figure(world.meals[pac], left + 19, top + 10, tinyDigits)
        box(left + 7, top + 10, 2, 2, Colour.Pink)
    }

    export function drawNumbers(): void {
        if (world.population <= FEW) for (let pac = 0; pac < world.population; pac++) drawTag(pac)
        drawTag(world.picked)
    }
}
