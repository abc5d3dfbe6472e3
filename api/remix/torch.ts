// Darkness, but for a circle round Pac.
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
        const reach = heights.length * STRIP
        darken(0, actors.x - reach, 0)
        darken(actors.x + reach, WIDTH, 0)
        for (let strip = 0; strip < heights.length; strip++) {
            darken(actors.x + strip * STRIP, actors.x + (strip + 1) * STRIP, heights[strip])
            darken(actors.x - (strip + 1) * STRIP, actors.x - strip * STRIP, heights[strip])
        }
    }

    /** The columns from `left` up to `right`, but for `lit` pixels above and below Pac. */
    function darken(left: number, right: number, lit: number): void {
        if (left < 0) left = 0
        if (right > camera.areaWidth) right = camera.areaWidth
        if (left >= right) return
        const below = actors.y + lit
        if (actors.y > lit) box(left, 0, right - left, actors.y - lit, Colour.Night)
        if (below < camera.areaBottom) box(left, below, right - left, camera.areaBottom - below, Colour.Night)
    }
}
