// The tags that show a pac's numbers: its strength, and the foods that it has eaten. None of this allocates.
namespace pocket.paclife {
    /** Up to this many pacs all have a tag. */
    const FEW = 12
    export const TAG_WIDTH = 31
    export const TAG_HEIGHT = 9
    /** A tag's corner is so far left of its pac, and so far above. */
    const REACH = 15

    /** The top of the tag that is being drawn. An extra can give no result, so `tagRoom` changes this. */
    export let tagTop: number

    /** The picked pac's tag has a white frame. */
    function drawTag(pac: number, bottom: number): void {
        const floor = bottom - TAG_HEIGHT
        const place = world.places[pac]
        const left = Math.clamp(0, WIDTH - TAG_WIDTH, xOf(place) - (ORIGIN + REACH))
        const ceiling = left < CLOUD_RIGHT ? choiceValue(Choice.Cloud) * CLOUD_BOTTOM : 0
        tagTop = Math.clamp(ceiling, floor, yOf(place) - (ORIGIN + REACH))
        tagRoom.moveClear(left, ceiling, floor)
        roundBox(left, tagTop, TAG_WIDTH, TAG_HEIGHT, pac == world.picked ? Colour.White : Colour.Plum, Colour.Night)
        drawNumber(world.strengthOf(pac), left + 15, tagTop + 4, tinyDigits)
        drawNumber(world.meals[pac], left + 27, tagTop + 4, tinyDigits)
    }

    /** Tags keep clear of the cloud, and stay above the row `bottom`. The picked pac's is on top. */
    export function drawTags(bottom: number): void {
        tagRoom.clear()
        const count = world.population > FEW ? 0 : world.population
        for (let pac = 0; pac < count; pac++) if (pac != world.picked) drawTag(pac, bottom)
        drawTag(world.picked, bottom)
    }
}
