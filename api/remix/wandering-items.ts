// Items that walk about.
namespace pocket.remix {
    const NAME_BYTES = 40

    /** The names of the items that wander, and the distance that each covers in a tick. */
    const names: string[] = []
    const speeds: number[] = []

    export function letWander(name: string, speed: number): void {
        if (names.indexOf(name) < 0 && !keepInSetUp(NAME_BYTES, "another setting")) return
        speeds[placeIn(names, name)] = speed
        hook(onTick, moveItems)
    }

    function moveItems(session: Session): void {
        const game = session.game
        if (game.phase != Phase.Playing) return
        for (const item of game.items) {
            const place = item.name === undefined ? NOWHERE : names.indexOf(item.name)
            // One that Pac has just come to waits to be eaten, or the two could pass each other.
            if (place >= 0 && !hasPacOn(game, item.cell)) move(game, item as AddedItem, speeds[place])
        }
    }

    function move(game: Game, item: AddedItem, speed: number): void {
        const before = item.along
        const open = game.paths.exits(item.cell, false)
        item.along += speed
        if (before <= 0 && item.along > 0) {
            const forward = open & ~(1 << opposite(item.dir))
            item.dir = clockwiseFrom(game.random.below(4), forward || open)
        }
        // A wall may have come in its way since it set off.
        if (item.along > 0 && !has(open, item.dir)) item.along = 0
        if (item.along < HALF_TILE) return
        item.along -= TILE
        item.cell = game.paths.step(item.cell, item.dir)
    }
}
