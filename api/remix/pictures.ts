// A remixer's pictures, fitted to the maze.
namespace pocket.remix {
    /** Each frame that is on view is kept at its size, and mirrored too, so more would fill a handheld's heap. */
    const MOST_FRAMES = 12

    /** One picture or several, which face right. */
    export class Look {
        private fitted: Image[] = []
        private fittedSide = 0

        constructor(
            public frames: Image[],
            public frameTicks: number
        ) {
            if (frames.length > MOST_FRAMES) warn("An animation shows at most 12 pictures")
            this.frames = frames.slice(0, MOST_FRAMES)
        }

        /** The picture for this moment, shrunk to fit a square of so many pixels, and then made `percent` as large. */
        pictureAt(side: number, percent: number, mirrored: boolean): Image {
            if (side * percent != this.fittedSide) this.fitted = []
            this.fittedSide = side * percent
            const frame = Math.idiv(playView.game.ticks, this.frameTicks) % this.frames.length
            const key = 2 * frame + (mirrored ? 1 : 0)
            if (!this.fitted[key]) {
                const picture = this.frames[frame]
                const longest = 100 * Math.max(side, Math.max(picture.width, picture.height))
                const width = Math.max(1, Math.idiv(picture.width * side * percent, longest))
                const height = Math.max(1, Math.idiv(picture.height * side * percent, longest))
                const made = image.create(width, height)
                made.blit(0, 0, width, height, picture, 0, 0, picture.width, picture.height, true, false)
                if (mirrored) made.flipX()
                this.fitted[key] = made
            }
            return this.fitted[key]
        }
    }

    /** A frightened ghost, its eyes and a dying Pac look as usual. */
    export function dress(actor: Actor, look: Look): void {
        actor.draw = (x, y) => {
            const isUsual = actor.isPac
                ? actors.fadingFor(playView.game) >= 0
                : actor.frightened || actor.state == GhostState.Eyes
            if (isUsual) drawUsualAtSize(actor, x, y)
            else stampWhole(actor, look.pictureAt(board.skin.side, actor.size, actor.dir == Dir.Left), x, y)
        }
    }

    export function resize(actor: Actor, percent: number): void {
        actor.size = percent
        if (!actor.draw) actor.draw = (x, y) => drawUsualAtSize(actor, x, y)
    }

    function drawUsualAtSize(actor: Actor, x: number, y: number): void {
        if (actor.size == 100) return actors.drawUsual(playView.game, actor, x, y)
        const side = board.skin.side
        const large = Math.idiv(side * actor.size, 100)
        const usual = image.create(side, side)
        canvas = usual
        actors.drawUsual(playView.game, actor, side >> 1, side >> 1)
        canvas = display
        const picture = image.create(large, large)
        picture.blit(0, 0, large, large, usual, 0, 0, side, side, true, false)
        stampWhole(actor, picture, x, y)
    }

    /** A large actor by the border is moved in, so that none of it is cut off or lies over the panel. */
    function stampWhole(actor: Actor, picture: Image, x: number, y: number): void {
        if (actor.size > 100 && !camera.scrolls()) {
            const reach = Math.max(picture.width, picture.height) >> 1
            x = Math.clamp(reach, camera.areaWidth - 1 - reach, x)
            y = Math.clamp(camera.areaTop + reach, camera.areaBottom - 1 - reach, y)
        }
        stamp(picture, x, y)
    }
}
