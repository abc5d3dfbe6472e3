// Tiles that Pac buys by stepping on them.
namespace pocket.shop {
    /** Looking a purse up is slow, so its counter follows it a few times a second. */
    const TICKS_BETWEEN_COUNTS = 8

    class Offer {
        price = 0
        purse = ""
        /** The tile on which Pac has had his answer, until he leaves it. */
        askedAt = NOWHERE

        /** @param meaning is what the picture meant before it was put up for sale */
        constructor(
            public picture: Image,
            public meaning: pac.Meaning
        ) {}
    }

    let offers: Offer[]

    export function offer(picture: Image, price: number, purse: string, code: Action): void {
        if (!picture) return
        offers = offers || []
        const made =
            offers.find(known => painted.isSame(known.picture, picture)) ||
            new Offer(picture, painted.meaningOf(picture))
        if (isPickedUp(made.meaning)) painted.setMeaning(picture, pac.Meaning.Floor)
        made.price = price
        made.purse = purse
        remix.listen("offer " + placeIn(offers, made), code)
        remix.hook(remix.onTick, serve)
        remix.drawOverActors(drawPrices)
    }

    /** Such a tile is only floor until it is paid for. */
    function isPickedUp(meaning: pac.Meaning): boolean {
        return meaning == pac.Meaning.Dot || meaning == pac.Meaning.PowerPellet || meaning == pac.Meaning.Key
    }

    function serve(session: remix.Session): void {
        const game = session.game
        const maze = painted.paintedMazeOf(game)
        for (const known of offers) {
            if (maze && game.phase == Phase.Playing) sell(session, maze, known)
            if (game.ticks % TICKS_BETWEEN_COUNTS == 1)
                remix.showCounter(session, known.purse, remix.recall(known.purse))
        }
    }

    function sell(session: remix.Session, maze: painted.PaintedMaze, wanted: Offer): void {
        const game = session.game
        let cell = game.pac.cell
        if (game.secondPac && !isSoldAt(maze, cell, wanted)) cell = game.secondPac.cell
        if (!isSoldAt(maze, cell, wanted)) wanted.askedAt = NOWHERE
        else if (wanted.askedAt != cell) {
            const left = remix.recall(wanted.purse) - wanted.price
            sound.play(left < 0 ? sounds.refuse : sounds.fruit)
            wanted.askedAt = cell
            if (left >= 0) {
                const stack = painted.stackAt(maze, cell)
                const floor = stack.under >= 0 ? stack.under : maze.usualFloor
                const bought = isPickedUp(wanted.meaning)
                    ? painted.stackFor(maze, stack.picture, wanted.meaning, floor)
                    : floor
                painted.putStack(session, cell, bought)
                remix.remember(wanted.purse, left)
                remix.tell(session, "offer " + offers.indexOf(wanted))
            }
        }
    }

    function isSoldAt(maze: painted.PaintedMaze, cell: number, wanted: Offer): boolean {
        return painted.isSame(painted.stackAt(maze, cell).picture.image, wanted.picture)
    }

    function drawPrices(session: remix.Session): void {
        const maze = painted.paintedMazeOf(session.game)
        if (maze) for (const known of offers) drawPrice(maze, known)
    }

    function drawPrice(maze: painted.PaintedMaze, known: Offer): void {
        const width = 6 * digitCount(known.price) + 5
        painted.forEachCell(maze, known.picture, cell => {
            const left = camera.xOf(cell) - (width >> 1)
            const top = camera.yOf(cell) - (camera.tileSize >> 1) - 11
            roundBox(left, top, width, 11, Colour.Yellow, Colour.Night)
            drawNumberFrom(known.price, left + 5, top + 5, digits)
        })
    }
}
