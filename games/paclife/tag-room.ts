// An extra: keeps the tags of pacs that are close together from covering each other.
namespace pocket.paclife.tagRoom {
    /** The corners of the tags of this picture so far. */
    let lefts: number[]
    let tops: number[]
    let count: number

    //% shim=TD_NOOP largerBoards
    export function clear(): void {
        lefts = lefts || []
        tops = tops || []
        count = 0
    }

    function isFree(left: number, top: number): boolean {
        for (let i = 0; i < count; i++) {
            if (Math.abs(lefts[i] - left) < TAG_WIDTH && Math.abs(tops[i] - top) < TAG_HEIGHT) return false
        }
        return true
    }

    /** Moves `tagTop` up or down to the nearest place that is free, if there is one, and takes that place. */
    //% shim=TD_NOOP largerBoards
    export function moveClear(left: number, ceiling: number, floor: number): void {
        for (let distance = 0; distance < HEIGHT; distance++) {
            if (tagTop - distance >= ceiling && isFree(left, tagTop - distance)) return take(left, tagTop - distance)
            if (tagTop + distance <= floor && isFree(left, tagTop + distance)) return take(left, tagTop + distance)
        }
    }

    function take(left: number, top: number): void {
        lefts[count] = left
        tops[count++] = tagTop = top
    }
}
