// A game as pixels. What it shows depends on the game's ticks alone, never on the frame rate.
namespace pocket.playView {
    /** The camera looks up to this many pixels ahead of Pac. */
    const LEAD = 16
    /** Five flashes, changing every 14 ticks. */
    const FLASH_TICKS = 126
    /** Of Pac's death: the ticks before he begins to fade, and those after which he is gone. */
    const FADE_STARTS = 25
    const FADE_ENDS = 89

    let game: Game
    let leadX: number
    let leadY: number
    /** Where `locate` found an actor, on the screen. */
    let x: number
    let y: number

    /** Draws the maze and its panel on the backdrop. With a `footer`, the game draws a panel of its own there. */
    export function open(shown: Game, zoom: Zoom, footer: number, highScore: number): void {
        game = shown
        board.open(game.maze, zoom, footer)
        leadX = leadY = 0
        follow(true)
        board.draw()
        hud.open(highScore)
    }

    export function close(): void {
        game = null as never
        board.close()
    }

    function locate(actor: Actor): void {
        const along = Math.idiv((actor.dir < Dir.Down ? -actor.along : actor.along) * camera.tileSize, TILE)
        const sideways = Math.idiv(actor.sideways * camera.tileSize, TILE)
        const horizontal = isHorizontal(actor.dir)
        x = camera.xOf(actor.cell) + (horizontal ? along : sideways)
        y = camera.yOf(actor.cell) + (horizontal ? sideways : along)
    }

    function follow(atOnce: boolean): void {
        const dir = game.pac.dir
        if (game.phase == Phase.Playing && (game.ticks & 1) == 0) {
            leadX = Math.clamp(-LEAD, LEAD, leadX + stepX(dir))
            leadY = Math.clamp(-LEAD, LEAD, leadY + stepY(dir))
        }
        locate(game.pac)
        camera.look(x - camera.xOf(0) + leadX, y - camera.yOf(0) + leadY, atOnce)
    }

    /** Follows one tick of the game on the backdrop. */
    export function tick(): void {
        if (game.events & Happened.Dot) board.erase(game.pac.cell, 1)
        if (game.events & Happened.PowerPellet) board.erase(game.pac.cell, (camera.tileSize >> 2) + 1)
        if (!camera.hasPanel) follow(false)
        if (game.phase == Phase.Cleared) {
            if (game.phaseLeft % 16 == 0) board.recolour(game.phaseLeft & 16 ? Colour.Black : Colour.White)
        } else if ((game.ticks & 15) == 0) board.pulse((game.ticks >> 4) & 1)
    }

    /**
     * Draws a frame: the backdrop, brought up to date with the game's own `footer`, and then all that moves.
     * @param waiting the game stands still under READY, after a pause
     */
    export function draw(footer: () => void, waiting: boolean): void {
        if (camera.hasPanel) hud.update(game)
        else board.scroll()
        footer()
        showBackdrop()
        const phase = game.phase
        const dyingFor = phase == Phase.Dying ? DYING_TICKS - game.phaseLeft : 0
        if (game.fruitCell >= 0)
            stamp(hud.fruit[game.fruit & 7], camera.xOf(game.fruitCell), camera.yOf(game.fruitCell))
        if (game.ticks < game.popupUntil) drawPopup()
        if (phase != Phase.Frozen) drawPac(dyingFor, waiting)
        if (phase < Phase.Cleared) {
            if (dyingFor < FADE_STARTS) for (let i = game.ghosts.length - 1; i >= 0; i--) drawGhost(game.ghosts[i])
        }
        if (camera.areaTop > 0) hud.drawBar(game)
        if (phase == Phase.Ready) {
            // Below Pac, or above him where there is no room.
            locate(game.pac)
            drawReady(y + (y < camera.areaBottom - 30 ? 9 : -29))
        } else if (waiting) {
            // Far from Pac, where it hides no ghost that is after him.
            locate(game.pac)
            drawReady(2 * y < camera.areaBottom ? camera.areaBottom - 22 : camera.areaTop + 1)
        }
    }

    function drawReady(top: number): void {
        x = camera.areaWidth >> 1
        roundBox(x - 25, top, 50, camera.hasPanel ? 13 : 21, Colour.Yellow, Colour.Black)
        if (!camera.hasPanel) label("B:PAUSE", x - 20, top + 13, Colour.Grey)
        text("READY!", x - 17, top + 3, Colour.Yellow)
    }

    function drawPopup(): void {
        const reach = 2 * digitCount(game.popup)
        x = Math.clamp(reach, camera.areaWidth - 1 - reach, camera.xOf(game.popupCell))
        y = Math.clamp(3, HEIGHT - 4, camera.yOf(game.popupCell))
        box(x - reach, y - 3, 2 * reach + 1, 7, Colour.Black)
        drawNumber(game.popup, x + reach - 2, y, tinyDigits)
    }

    function drawPac(dyingFor: number, waiting: boolean): void {
        const pac = game.pac
        const skin = board.skin
        if (game.phase == Phase.Lost) return
        // He blinks while no ghost can catch him.
        if (game.safe & 4 && game.phase == Phase.Playing && !waiting) return
        locate(pac)
        if (dyingFor >= FADE_STARTS) {
            if (dyingFor < FADE_ENDS)
                skin.drawPac(skin.frames[Frame.Dying + ((dyingFor - FADE_STARTS) >> 4)], x, y, pac.colour)
        } else if (pac.draw) pac.draw(x, y, skin.side)
        else skin.drawPac(skin.pac(pac.dir, pac.along == 0 ? 0 : pac.strides), x, y, pac.colour)
    }

    function drawGhost(ghost: Actor): void {
        locate(ghost)
        const skin = board.skin
        let colour = ghost.colour
        let face = Frame.Eyes + ghost.dir
        if (ghost.state == GhostState.Eyes) return stamp(skin.frames[face], x, y)
        if (ghost.state == GhostState.Waiting) y += (game.ticks >> 4) & 1
        if (ghost.frightened) {
            face = Frame.FrightenedFace
            colour = Colour.Blue
            if (game.power <= FLASH_TICKS && (game.power - 1) % 28 < 14) colour = Colour.White
        } else if (ghost.state == GhostState.Roaming) if (options.isOn(Option.ShowTargets)) drawTarget(ghost)
        if (!camera.hasPanel) {
            // A ghost out of sight is a marker at the edge.
            const edgeX = Math.clamp(2, WIDTH - 3, x)
            const edgeY = Math.clamp(camera.areaTop + 2, camera.areaBottom - 3, y)
            if (Math.abs(edgeX - x) + Math.abs(edgeY - y) > 6)
                return roundBox(edgeX - 2, edgeY - 2, 5, 5, colour, colour)
        }
        if (ghost.draw && colour == ghost.colour) ghost.draw(x, y, skin.side)
        else skin.drawGhost(x, y, colour, face, game.ticks)
    }

    /** A target beyond the screen is shown at its edge. Each ghost's has its own size, so that all four can be seen. */
    function drawTarget(ghost: Actor): void {
        if (game.rules.ghostMode == GhostMode.None) return
        if (!ghost.driver) game.rules.aim(ghost)
        const reach = 2 + ghost.personality
        const left = Math.clamp(3, camera.areaWidth - 4, camera.xOf(0) + ghost.targetColumn * camera.tileSize) - reach
        const top =
            Math.clamp(camera.areaTop + 3, HEIGHT - 4, camera.yOf(0) + ghost.targetRow * camera.tileSize) - reach
        screen.drawRect(left, top, 2 * reach + 1, 2 * reach + 1, ghost.colour)
    }
}
