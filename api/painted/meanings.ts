// What each picture means in a painted maze: what the remix has said, or else what it means in our gallery.
namespace pocket.painted {
    const MEANING_BYTES = 40

    const pictures: Image[] = []
    const meanings: pac.Meaning[] = []

    export function isBlank(picture: Image): boolean {
        return !picture || picture.equals(image.create(picture.width, picture.height))
    }

    /** Blank pictures are all the same tile, whatever their size. */
    export function isSame(one: Image, other: Image): boolean {
        if (one == other) return true
        return one && other && one.width == other.width ? one.equals(other) : isBlank(one) && isBlank(other)
    }

    /** Where a picture is in a list, or NOWHERE. */
    export function findPicture(list: Image[], picture: Image): number {
        const place = list.indexOf(picture)
        if (place >= 0) return place
        // The newest is the likeliest.
        for (let i = list.length - 1; i >= 0; i--) if (isSame(list[i], picture)) return i
        return NOWHERE
    }

    export function setMeaning(picture: Image, meaning: pac.Meaning): void {
        let place = findPicture(pictures, picture)
        if (place < 0) {
            if (!remix.keepInSetUp(MEANING_BYTES, "another meaning")) return
            place = pictures.length
            pictures.push(picture)
        }
        meanings[place] = meaning
    }

    export function meaningOf(picture: Image): pac.Meaning {
        const place = findPicture(pictures, picture)
        return place >= 0 ? meanings[place] : galleryMeaning(picture)
    }

    /** The engine's tile for a meaning. All that the engine does not know of is floor to it. */
    export function tileFor(meaning: pac.Meaning): Tile {
        // The first three have the same numbers.
        if (meaning <= pac.Meaning.PowerPellet) return meaning as number
        if (meaning == pac.Meaning.GhostWall) return Tile.Gate
        return meaning == pac.Meaning.Wall || isMovableWall(meaning) ? Tile.Wall : Tile.Floor
    }

    export function isMovableWall(meaning: pac.Meaning): boolean {
        return meaning == pac.Meaning.Door || meaning == pac.Meaning.Crate
    }

    /** It is only walked on, and nothing takes it away. */
    export function isGround(meaning: pac.Meaning): boolean {
        return meaning == pac.Meaning.Floor || (meaning >= pac.Meaning.Deadly && meaning < pac.Meaning.Wall)
    }

    export function isStart(meaning: pac.Meaning): boolean {
        return meaning == pac.Meaning.PacStart || meaning == pac.Meaning.GhostStart
    }

    /** It is eaten, picked up, opened or pushed, or it gets up and walks. */
    export function leavesFloor(meaning: pac.Meaning): boolean {
        const isTaken = meaning == pac.Meaning.Dot || meaning == pac.Meaning.PowerPellet || meaning == pac.Meaning.Key
        return isTaken || isStart(meaning) || isMovableWall(meaning)
    }
}
