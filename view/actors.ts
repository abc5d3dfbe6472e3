// Pac and the ghosts, and the ghosts' targets.
namespace pocket.actors {
    /** Five flashes, changing every 14 ticks. */
    const FLASH_TICKS = 126
    /** Of Pac's death: the ticks before he begins to fade, and those after which he is gone. */
    const FADE_STARTS = 25
    const FADE_ENDS = 89
    /** Pac blinks for the last two seconds in which no ghost can catch him. */
    const BLINK_TICKS = 2 * TICKS_PER_SECOND

    /** Where `locate` found an actor, on the screen. */
    export let x: number
    export let y: number

    export function locate(actor: Actor): void {
        const cell = actor.cell
        const dir = actor.dir
        const along = Math.idiv((dir < Dir.Down ? -actor.along : actor.along) * camera.tileSize, TILE)
        const sideways = actor.sideways == 0 ? 0 : Math.idiv(actor.sideways * camera.tileSize, TILE)
        const horizontal = isHorizontal(dir)
        x = camera.xOf(cell) + (horizontal ? along : sideways)
        y = camera.yOf(cell) + (horizontal ? sideways : along)
    }

    /** The ticks since Pac began to fade, which are below 0 until then. */
    export function fadingFor(game: Game): number {
        return (game.phase == Phase.Dying ? DYING_TICKS - game.phaseLeft : 0) - FADE_STARTS
    }

    function showsPac(game: Game, waiting: boolean): boolean {
        const phase = game.phase
        if (phase == Phase.Frozen) return false
        if (phase != Phase.Playing) return phase != Phase.Lost
        if ((game.safe & 4) == 0) return true
        return game.safe > BLINK_TICKS ? true : waiting
    }

    export function drawAll(game: Game, waiting: boolean): void {
        if (showsPac(game, waiting)) {
            if (game.secondPac) draw(game, game.secondPac)
            draw(game, game.pac)
        }
        if (game.phase >= Phase.Cleared) return
        if (fadingFor(game) >= 0) return
        const showsTargets = game.rules.ghostMode == GhostMode.None ? false : options.isOn(Option.ShowTargets)
        for (let i = game.ghosts.length - 1; i >= 0; i--) {
            const ghost = game.ghosts[i]
            if (showsTargets) drawTarget(game, ghost)
            draw(game, ghost)
        }
    }

    export function draw(game: Game, actor: Actor): void {
        locate(actor)
        if (actor.state == GhostState.Waiting) y += (game.ticks >> 4) & 1
        if (camera.scrolls()) {
            // Whoever is out of sight is a marker at the edge.
            if (camera.pinToEdge(x, y, 2)) return drawMarker(game, actor)
        } else {
            // An actor stays whole in the mouth of a tunnel, and on a border that has no wall.
            const reach = board.skin.side >> 1
            x = keepInside(x, reach, camera.areaWidth - reach)
            y = keepInside(y, camera.areaTop + reach, camera.areaBottom - reach)
        }
        if (actor.draw) actor.draw(x, y)
        else drawUsual(game, actor, x, y)
    }

    /** As Math.clamp, which takes three calls, but below `limit`. */
    function keepInside(place: number, least: number, limit: number): number {
        return place < least ? least : place < limit ? place : limit - 1
    }

    function drawMarker(game: Game, actor: Actor): void {
        // The camera catches up with whom it follows, and eyes are no danger.
        if (actor == playView.followed()) return
        if (actor.state == GhostState.Eyes) return
        const colour = colourOf(game, actor)
        roundBox(camera.edgeX - 2, camera.edgeY - 2, 5, 5, actor.frightened ? Colour.White : colour, colour)
    }

    function colourOf(game: Game, actor: Actor): Colour {
        if (actor.frightened) {
            if (game.power > FLASH_TICKS) return Colour.Blue
            return (game.power - 1) % 28 < 14 ? Colour.White : Colour.Blue
        }
        return actor.colour
    }

    /** Draws an actor with the art of sprites.ts. */
    export function drawUsual(game: Game, actor: Actor, atX: number, atY: number): void {
        const skin = board.skin
        if (actor.isPac) {
            const fading = fadingFor(game)
            if (fading >= FADE_ENDS - FADE_STARTS) return
            const stride = actor.along == 0 ? 0 : actor.strides
            const picture = fading < 0 ? skin.pac(actor.dir, stride) : skin.frames[Frame.Dying + (fading >> 4)]
            stampPac(picture, atX, atY, actor.colour)
        } else if (actor.state == GhostState.Eyes) stamp(skin.frames[Frame.Eyes + actor.dir], atX, atY)
        else {
            const face = actor.frightened ? Frame.FrightenedFace : Frame.Eyes + actor.dir
            skin.drawGhost(atX, atY, colourOf(game, actor), face, game.ticks)
        }
    }

    /** A target beyond the screen is shown at its edge. Each ghost's has its own size, so that all four can be seen. */
    function drawTarget(game: Game, ghost: Actor): void {
        if (ghost.state != GhostState.Roaming) return
        if (ghost.frightened) return
        // The rules aim again before the ghost turns, so aiming here changes nothing in play.
        if (!ghost.driver) game.rules.aim(ghost)
        square(
            keepInside(camera.originX + ghost.targetColumn * camera.tileSize, 3, camera.areaWidth - 3),
            keepInside(camera.originY + ghost.targetRow * camera.tileSize, camera.areaTop + 3, HEIGHT - 3),
            2 + ghost.personality,
            ghost.colour
        )
    }
}
