// The items that a remix puts in the maze. The game's own, such as its fruit, are out of a remix's reach.
namespace pocket.remix {
    const MOST_ITEMS = 50
    /** The heap that an item takes, and a look beside its picture. */
    const ITEM_BYTES = 90
    const LOOK_BYTES = 110
    /** An item is never drawn larger, so a larger picture is kept at this size. */
    const KEPT_SIDE = 16

    export class AddedItem extends Item {
        /** If it wanders: the way that it is going, and how far it is past the centre of its tile. */
        dir = Dir.None
        along = 0

        constructor(
            cell: number,
            public look: Look,
            onEaten: Action
        ) {
            super(cell, ENDLESS, onEaten)
        }
    }

    /** Those of the set-up's items. */
    const standingLooks: Look[] = []

    /** The names that items have been given, and those that other blocks have asked for. */
    //% whenUsed
    const givenNames: string[] = []
    //% whenUsed
    const askedNames: string[] = []

    export function askForName(name: string): void {
        if (askedNames.length < MOST_ITEMS) placeIn(askedNames, name)
    }

    /** An item has been eaten and no handler has run, which may be for a slip in a name. */
    function warnOfUnknownName(): void {
        const unknown = askedNames.find(name => givenNames.indexOf(name) < 0)
        if (unknown !== undefined && givenNames.length < MOST_ITEMS) warn(`No item is called\n"${unknown}"`)
    }

    export function itemKey(name: string): string {
        return "item " + name
    }

    export function addItem(name: string, picture: Image, column: number, row: number): void {
        addScale(weighItems)
        if (givenNames.length < MOST_ITEMS) placeIn(givenNames, name)
        hook(onTick, settleItems)
        const session = current()
        const known = looksOf(session)
        // A copy, since the remixer may paint the picture anew for the next item.
        const kept = shrunk(picture, Math.min(KEPT_SIDE, Math.max(picture.width, picture.height)), 100)
        let look = known.find(one => one.frames[0].equals(kept))
        if (!look) {
            if (!hasRoom(session, LOOK_BYTES + bytesOf(kept), "another picture")) return
            look = new Look([kept], 1)
            if (isSetUp()) standingLooks.push(look)
        }
        putWhenDue(name, look, column, row)
    }

    function putWhenDue(name: string, look: Look, column: number, row: number): void {
        command(Each.Level, session => putItem(session, name, look, cellAt(session.game.maze, column, row)))
    }

    function addedItems(session: Session | undefined): AddedItem[] {
        return session ? (session.game.items.filter(item => item instanceof AddedItem) as AddedItem[]) : []
    }

    /** Items with the same picture share a look. */
    function looksOf(session: Session | undefined): Look[] {
        const looks = standingLooks.slice()
        for (const item of addedItems(session)) placeIn(looks, item.look)
        return looks
    }

    function weighItems(session: Session | undefined): number {
        let bytes = ITEM_BYTES * addedItems(session).length
        for (const look of looksOf(session)) bytes += LOOK_BYTES + bytesOf(look.frames[0])
        return bytes
    }

    /** It takes the place of an added item that lies there. */
    function putItem(session: Session, name: string, look: Look, wanted: number): void {
        const game = session.game
        const cell = nearestRoom(game, wanted)
        if (cell < 0) return
        game.items = game.items.filter(item => item.name === undefined || item.cell != cell)
        if (addedItems(session).length >= MOST_ITEMS) return warn("A maze holds at most 50 items")
        if (!hasRoom(session, ITEM_BYTES, "another item")) return
        const item = new AddedItem(cell, look, () => {
            game.report(Happened.Item)
            if (session.isPlayed && !tell(session, itemKey(name))) warnOfUnknownName()
        })
        item.name = name
        item.draw = (x, y) => {
            const far = Math.idiv(item.along * camera.tileSize, TILE)
            const picture = look.pictureAt(pictureSide(), 100, false)
            if (far == 0) stamp(picture, x, y)
            else stamp(picture, x + far * stepX(item.dir), y + far * stepY(item.dir))
        }
        game.items.push(item)
    }

    /** Rush builds walls of its own when its fruit is eaten, and puts its next fruit where a remix may have built one. */
    export function settleItems(session: Session): void {
        const game = session.game
        const newest = game.items[game.items.length - 1]
        if (newest && (game.events & Happened.Fruit || !canWalkOn(game.maze.tiles[newest.cell])))
            clearBlockedItems(game)
    }
}
