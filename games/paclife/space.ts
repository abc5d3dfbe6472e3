/*
 * Places and headings in PacLife. A place is one number that holds x above y, each in 32nds of a pixel, so that one
 * addition moves a pac. The world is a little larger than the screen: a pac leaves one side before it enters the other.
 */
namespace pocket.paclife {
    export const X_SHIFT = 18
    export const Y_SHIFT = 5
    /** The x and y of the screen's first pixel. The room before it keeps a pac's look ahead above zero. */
    export const ORIGIN = 20
    /** A world that wraps reaches 4 pixels beyond the screen. */
    export const WORLD_WIDTH = 168
    export const WORLD_HEIGHT = 128
    const WORLD_START = 16
    const WORLD_RIGHT = 184
    const WORLD_BOTTOM = 144
    /** Walls stand 4 pixels inside the screen. */
    const WALL_START = 24
    const WALL_RIGHT = 176
    const WALL_BOTTOM = 136

    /** Food lies in cells of 4 by 4 pixels, one at most in each. They are numbered down 50 columns of 32. */
    export const CELLS = 1600

    export function placeAt(x: number, y: number): number {
        return (x << X_SHIFT) + (y << Y_SHIFT)
    }

    export function randomPlace(random: Random): number {
        return placeAt(
            WALL_START + random.below(WALL_RIGHT - WALL_START),
            WALL_START + random.below(WALL_BOTTOM - WALL_START)
        )
    }

    export function xOf(place: number): number {
        return place >> X_SHIFT
    }

    export function yOf(place: number): number {
        return (place >> Y_SHIFT) & 255
    }

    export function cellOf(place: number): number {
        return ((place >> 20) << 5) + ((place >> 7) & 31)
    }

    /** Numbers the squares of 2 by 2 cells, each by its last cell. */
    export function squareOf(cell: number): number {
        return cell | 33
    }

    /** In 32nds. The 16 headings go clockwise: four that face right, four down, four left and four up. */
    export function cosine(heading: number): number {
        // Each is stored with 32 added, since a byte has no sign.
        return hex`3b 3f 3f 3b 32 26 1a 0e 05 01 01 05 0e 1a 26 32`[heading & 15] - 32
    }

    /** What to add to a place to go a distance, in 32nds of a pixel. */
    export function stride(heading: number, distance: number): number {
        return (((cosine(heading) * distance + 16) >> 5) << 13) + ((cosine(heading - 4) * distance + 16) >> 5)
    }

    /** The same place, brought back into a world that wraps. */
    export function wrapped(place: number): number {
        const x = place >> X_SHIFT
        const y = (place >> Y_SHIFT) & 255
        if (x < WORLD_START) place += WORLD_WIDTH << X_SHIFT
        else if (x >= WORLD_RIGHT) place -= WORLD_WIDTH << X_SHIFT
        if (y < WORLD_START) place += WORLD_HEIGHT << Y_SHIFT
        else if (y >= WORLD_BOTTOM) place -= WORLD_HEIGHT << Y_SHIFT
        return place
    }

    /** A heading that leads away from the wall at this place, as does the next, or -1 if there is no wall. */
    export function awayFromWall(place: number): number {
        const x = place >> X_SHIFT
        const y = (place >> Y_SHIFT) & 255
        if (x < WALL_START) return y < WALL_START ? 3 : y < WALL_BOTTOM ? 1 : 15
        if (x >= WALL_RIGHT) return y < WALL_START ? 7 : y < WALL_BOTTOM ? 9 : 11
        return y < WALL_START ? 5 : y < WALL_BOTTOM ? -1 : 13
    }
}
