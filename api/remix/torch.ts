// Darkness, but for a circle round each Pac.
namespace pocket.remix {
    /** The edge of the light goes in steps of this many pixels. */
    const STRIP = 2
    /** The light grows and shrinks by this many pixels in a frame. */
    const FADE = 2

    /** The light's radius on the screen, and its half height for each strip from its middle outward. */
    let shownRadius: number
    let heights: Buffer | undefined

    /** @param radius in sixteenths of a tile, or 0 for no darkness */
    export function setTorch(session: Session, radius: number): void {
        drawOverActors(drawDarkness, true)
        if (!session.torch) heights = undefined
        session.torch = radius
    }

    function shapeLight(radius: number): Buffer {
        const shape = Buffer.create(Math.idiv(radius, STRIP) + 1)
        let height = radius
        for (let strip = 0; strip < shape.length; strip++) {
            const across = strip * STRIP + 1
            while (height > 0 && height * height + across * across > radius * radius) height--
            shape[strip] = height
        }
        return shape
    }

    function drawDarkness(session: Session): void {
        const game = session.game
        // A level that is won is shown in full.
        if (!session.torch || (game.phase >= Phase.Cleared && game.phase <= Phase.Won)) return
        const wanted = Math.clamp(board.skin.side, 200, (session.torch * camera.tileSize) >> 4)
        if (!heights || wanted != shownRadius) {
            shownRadius = heights ? shownRadius + Math.clamp(-FADE, FADE, wanted - shownRadius) : wanted
            heights = shapeLight(shownRadius)
        }
        actors.locate(playView.followed())
        const x = actors.x
        const y = actors.y
        // With one Pac, the two circles are the same.
        if (game.secondPac) actors.locate(game.secondPac)
        const reach = heights.length * STRIP
        const from = Math.min(x, actors.x) - reach
        const to = Math.min(camera.areaWidth, Math.max(x, actors.x) + reach)
        let left = Math.max(from, from & 1 ? -1 : 0)
        darken(0, left, 0, HEIGHT)
        for (; left < to; left += STRIP) {
            const lit = litAt(left - x)
            const otherLit = game.secondPac ? litAt(left - actors.x) : lit
            darken(left, STRIP, 0, Math.min(y - lit, actors.y - otherLit))
            if (y < actors.y) darken(left, STRIP, y + lit, actors.y - otherLit)
            else if (y > actors.y) darken(left, STRIP, actors.y + otherLit, y - lit)
            darken(left, STRIP, Math.max(y + lit, actors.y + otherLit), HEIGHT)
        }
        darken(left, WIDTH, 0, HEIGHT)
    }

    /** How far the light reaches up and down, in the strip that begins this far right of its middle. */
    function litAt(across: number): number {
        const shape = heights as Buffer
        const strip = (across < 0 ? -1 - across : across) >> 1
        return strip < shape.length ? shape[strip] : 0
    }

    /** As far as it is in the maze's area. */
    function darken(left: number, width: number, top: number, bottom: number): void {
        if (left + width > camera.areaWidth) width = camera.areaWidth - left
        if (bottom > camera.areaBottom) bottom = camera.areaBottom
        if (width > 0 && top < bottom) box(left, top, width, bottom - top, Colour.Night)
    }
}
