// A remixer's pictures, fitted to the maze.
namespace pocket.remix {
    const MOST_FRAMES = 12
    const SHRINK_TICKS = 50
    /** Heap that fitted pictures always have. They may also take what the rest of the remix has left. */
    const LEAST_FITTED_BYTES = 1000

    /** The looks that hold fitted pictures. When those take too much, all are dropped, and made again as they are drawn. */
    let fittedLooks: Look[] = []
    let fittedBytes = 0
    /** Where an actor's usual picture is put together, to be drawn at another size. */
    let usual: Image | undefined

    /** One picture or several, which face right. */
    export class Look {
        fitted: Image[] = []
        longestSide = 0
        private fittedSide = 0
        private revision: number

        constructor(
            public frames: Image[],
            public frameTicks: number
        ) {
            this.revision = revisionOf(frames)
            for (const frame of frames)
                this.longestSide = Math.max(this.longestSide, Math.max(frame.width, frame.height))
            hook(onFrame, trimFitted)
            hook(onTick, dropBetweenLevels)
            hook(onLeave, dropFitted)
            // The stock menu needs the heap.
            game.addScenePushHandler(dropFitted)
        }

        /** The same pictures at the same pace, and none has been painted on since. */
        shows(frames: Image[], frameTicks: number): boolean {
            if (frameTicks != this.frameTicks || frames.length != this.frames.length) return false
            return frames.every((frame, i) => frame == this.frames[i]) && revisionOf(frames) == this.revision
        }

        /** The picture for this moment, shrunk to fit a square of `side` pixels, and then made `percent` as large. */
        pictureAt(side: number, percent: number, mirrored: boolean): Image {
            if (side * percent != this.fittedSide) this.fitted = []
            this.fittedSide = side * percent
            const frame = Math.idiv(playView.game.ticks, this.frameTicks) % this.frames.length
            const key = 2 * frame + (mirrored ? 1 : 0)
            if (!this.fitted[key]) {
                tidyHeap()
                const made = shrunk(this.frames[frame], side, percent)
                if (mirrored) made.flipX()
                makeRoomFor(bytesOf(made))
                placeIn(fittedLooks, this)
                this.fitted[key] = made
            }
            return this.fitted[key]
        }
    }

    /** The last look that each pac.Actor was given. */
    const givenLooks: Look[] = []

    /** A look that is given again and again is made, and fitted, once. */
    export function lookFor(who: pac.Actor, frames: Image[], frameTicks: number): Look {
        if (frames.length > MOST_FRAMES) warn("An animation shows at most 12 pictures")
        const shown = frames.slice(0, MOST_FRAMES)
        const known = knownActor(who)
        if (!givenLooks[known] || !givenLooks[known].shows(shown, frameTicks))
            givenLooks[known] = new Look(shown, frameTicks)
        return givenLooks[known]
    }

    /** It goes up whenever one of the pictures is painted on. */
    function revisionOf(frames: Image[]): number {
        return frames.reduce((sum, frame) => sum + frame.revision(), 0)
    }

    /** A copy that fits a square of `side` pixels, and is then made `percent` as large. */
    export function shrunk(picture: Image, side: number, percent: number): Image {
        const longest = 100 * Math.max(side, Math.max(picture.width, picture.height))
        const width = Math.max(1, Math.idiv(picture.width * side * percent, longest))
        const height = Math.max(1, Math.idiv(picture.height * side * percent, longest))
        const made = image.create(width, height)
        made.blit(0, 0, width, height, picture, 0, 0, picture.width, picture.height, true, false)
        return made
    }

    function makeRoomFor(bytes: number): void {
        const over = fittedBytes + bytes - LEAST_FITTED_BYTES
        if (over > 0 && over > bytesLeft(sessionOf(playView.game))) dropFitted()
        fittedBytes += bytes
    }

    /** Menus and PacLife need the heap, and the rest of a remix may have grown. */
    function trimFitted(): void {
        if (!playView.game) dropFitted()
        else if (playView.game.ticks % 16 == 0) makeRoomFor(0)
    }

    function dropBetweenLevels(session: Session): void {
        if (session.game.phase == Phase.BetweenLevels) dropFitted()
    }

    function dropFitted(): void {
        if (fittedBytes == 0) return
        for (const look of fittedLooks) look.fitted = []
        fittedLooks = []
        fittedBytes = 0
    }

    /** A frightened ghost and its eyes look as usual. */
    export function dress(actor: Actor, look: Look): void {
        if (actor.isPac) hud.lifeIcon = art.heart
        actor.draw = (x, y) => {
            const isUsual = !actor.isPac && (actor.frightened || actor.state == GhostState.Eyes)
            if (isUsual) drawUsualAtSize(actor, x, y)
            else drawLook(actor, look, x, y)
        }
    }

    /** The square that a remixer's picture is fitted to: as large as the actors, or a whole tile of a painted maze. */
    export function pictureSide(): number {
        return Math.max(board.skin.side, camera.tileSize)
    }

    function drawLook(actor: Actor, look: Look, x: number, y: number): void {
        const side = pictureSide()
        // A copy that is larger than the picture itself would take heap, and show no more.
        const percent = Math.min(
            extrasOf(actor).size,
            Math.max(100, Math.idiv(100 * look.longestSide + side - 1, side))
        )
        const picture = look.pictureAt(side, percent, actor.dir == Dir.Left)
        // A dying hero shrinks away.
        const fading = actor.isPac ? Math.max(0, actors.fadingFor(playView.game)) : 0
        const size = Math.idiv(extrasOf(actor).size * (SHRINK_TICKS - fading), SHRINK_TICKS)
        const width = Math.idiv(picture.width * size, percent)
        if (width > 0) drawWhole(actor, picture, width, Math.idiv(picture.height * size, percent), x, y)
    }

    export function resize(actor: Actor, percent: number): void {
        extrasOf(actor).size = percent
        if (!actor.draw) actor.draw = (x, y) => drawUsualAtSize(actor, x, y)
    }

    function drawUsualAtSize(actor: Actor, x: number, y: number): void {
        if (extrasOf(actor).size == 100) return actors.drawUsual(playView.game, actor, x, y)
        const side = board.skin.side
        const large = Math.idiv(side * extrasOf(actor).size, 100)
        if (!usual || usual.width != side) usual = image.create(side, side)
        usual.fill(Colour.Black)
        canvas = usual
        actors.drawUsual(playView.game, actor, side >> 1, side >> 1)
        canvas = display
        drawWhole(actor, usual, large, large, x, y)
    }

    /** Enlarges a picture as it is drawn. A large actor by the border is moved in, so that none of it is cut off or lies over the panel. */
    function drawWhole(actor: Actor, picture: Image, width: number, height: number, x: number, y: number): void {
        if (extrasOf(actor).size > 100 && !camera.scrolls()) {
            const reach = Math.max(width, height) >> 1
            x = Math.clamp(reach, camera.areaWidth - 1 - reach, x)
            y = Math.clamp(camera.areaTop + reach, camera.areaBottom - 1 - reach, y)
        }
        if (width == picture.width) return stamp(picture, x, y)
        const left = x - (width >> 1)
        display.blit(left, y - (height >> 1), width, height, picture, 0, 0, picture.width, picture.height, true, false)
    }
}
