// Ghosts that see along corridors.
namespace pocket.remix {
    const SEEN = "Pac seen"
    /** The dashes that show where a ghost looks, in pixels. */
    const DASH = 3
    const DASH_STEP = 8

    export function listenForSight(code: Action): void {
        listen(SEEN, code)
        hook(onTick, look)
        drawOverActors(drawSights)
    }

    function canSee(ghost: Actor): boolean {
        return ghost.state == GhostState.Roaming && !ghost.frightened
    }

    /** A handler runs as a ghost catches sight of Pac, and not again until it has lost him. */
    function look(session: Session): void {
        const game = session.game
        if (game.phase != Phase.Playing) return
        for (const ghost of game.ghosts) {
            const isSeen =
                canSee(ghost) &&
                (sees(game, ghost, game.pac) || (!!game.secondPac && sees(game, ghost, game.secondPac)))
            if (isSeen && !extrasOf(ghost).seesPac) tell(session, SEEN, ghost)
            extrasOf(ghost).seesPac = isSeen
        }
    }

    function drawSights(session: Session): void {
        const game = session.game
        if (game.phase >= Phase.Cleared || actors.fadingFor(game) >= 0) return
        for (const ghost of game.ghosts) if (canSee(ghost)) drawSight(game, ghost)
    }

    function drawSight(game: Game, ghost: Actor): void {
        const side = camera.tileSize
        const dx = stepX(ghost.dir)
        const dy = stepY(ghost.dir)
        const x = camera.xOf(ghost.cell)
        const y = camera.yOf(ghost.cell)
        // The dashes keep to the floor, and do not slide with the ghost.
        const from = Math.idiv(ghost.along * side, TILE) + (board.skin.side >> 1) + DASH
        const most = sightOf(game, ghost) * side + (side >> 1) - DASH
        for (let far = Math.min(most, 2 * WIDTH); far > from; far -= DASH_STEP) {
            const left = x + dx * far - 1
            const top = y + dy * far - 1
            if (left < 0 || left >= camera.areaWidth || top < camera.areaTop || top >= camera.areaBottom) continue
            box(left, top, dx == 0 ? 2 : DASH, dx == 0 ? DASH : 2, ghost.colour)
        }
    }
}
