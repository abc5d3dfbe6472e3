// A game as pixels. What it shows depends on the game's ticks alone, never on the frame rate.
namespace pocket.view {
    /** The camera looks up to this many pixels ahead of Pac. */
    const LEAD = 16
    /** Five flashes, changing every 14 ticks. */
    const FLASH_TICKS = 126

    /** For so many ticks more, the game stands still under READY after a pause. */
    export let readyTicks = 0

    let game: Game
    let leadX = 0
    let leadY = 0
    /** Where `locate` found an actor, on the screen. */
    let x = 0
    let y = 0

    /** Draws the maze and its panel on the backdrop. With a `footer`, the game draws a panel of its own there. */
    export function open(shown: Game, zoom: Zoom, footer: number): void {
        game = shown
        board.open(game.maze, zoom, footer)
        for (let i = 0; i < Frame.Body; i++) board.skin.frames[i].replace(Colour.Yellow, game.pac.colour)
        leadX = leadY = 0
        follow(true)
        board.draw()
        if (board.hasPanel) panel.drawLabels()
    }

    export function close(): void {
        game = board.maze = board.skin = board.markers = null as never
        readyTicks = 0
    }

    function locate(actor: Actor): void {
        const along = Math.idiv((actor.dir < Dir.Down ? -actor.along : actor.along) * board.size, TILE)
        const aside = Math.idiv(actor.aside * board.size, TILE)
        x = board.xOf(actor.cell) + (actor.dir & 1 ? along : aside)
        y = board.yOf(actor.cell) + (actor.dir & 1 ? aside : along)
    }

    function follow(atOnce: boolean): void {
        const dir = game.pac.dir
        if (game.phase == Phase.Playing && (game.ticks & 1) == 0) {
            leadX = Math.clamp(-LEAD, LEAD, leadX + stepX(dir))
            leadY = Math.clamp(-LEAD, LEAD, leadY + stepY(dir))
        }
        locate(game.pac)
        board.look(x - board.xOf(0) + leadX, y - board.yOf(0) + leadY, atOnce)
    }

    /** Follows one tick of the game on the backdrop. */
    export function tick(): void {
        if (game.events & Happened.Dot) board.erase(game.pac.cell, 1)
        if (game.events & Happened.PowerPellet) board.erase(game.pac.cell, (board.size >> 2) + 1)
        if (!board.hasPanel) follow(false)
        if (game.phase == Phase.Cleared) {
            if (game.phaseLeft % 16 == 0) board.recolour(game.phaseLeft & 16 ? Colour.Black : Colour.White)
        } else if ((game.ticks & 15) == 0) board.pulse((game.ticks >> 4) & 1)
    }

    /** Draws a frame: the backdrop, brought up to date with the game's own `footer`, and then all that moves. */
    export function draw(footer: () => void): void {
        if (board.hasPanel) panel.update(game)
        else board.scroll()
        footer()
        showBackdrop()
        const phase = game.phase
        const dyingFor = phase == Phase.Dying ? DYING_TICKS - game.phaseLeft : 0
        if (game.fruitCell >= 0)
            stamp(panel.fruit[game.fruit & 7], board.xOf(game.fruitCell), board.yOf(game.fruitCell))
        if (game.ticks < game.popupUntil) drawPopup()
        if (phase != Phase.Frozen) drawPac(dyingFor)
        if (phase < Phase.Cleared) {
            if (dyingFor < 25) for (let i = game.ghosts.length - 1; i >= 0; i--) drawGhost(game.ghosts[i])
        }
        if (board.areaTop > 0) panel.drawBar(game)
        if (phase == Phase.Ready) {
            // Below Pac, or above him where there is no room.
            locate(game.pac)
            drawReady(y + (y < board.areaBottom - 30 ? 9 : -29))
        } else if (readyTicks > 0) {
            // Far from Pac, where it hides no ghost that is after him.
            locate(game.pac)
            drawReady(2 * y < board.areaBottom ? board.areaBottom - 22 : board.areaTop + 1)
        }
    }

    function drawReady(top: number): void {
        x = board.areaWidth >> 1
        frame(x - 25, top, 50, board.hasPanel ? 13 : 21, Colour.Yellow, Colour.Black)
        if (!board.hasPanel) label("B:PAUSE", x - 20, top + 13, Colour.Grey)
        text("READY!", x - 17, top + 3, Colour.Yellow)
    }

    function drawPopup(): void {
        const reach = 2 * digitCount(game.popup)
        x = Math.clamp(reach, board.areaWidth - 1 - reach, board.xOf(game.popupCell))
        y = Math.clamp(3, HEIGHT - 4, board.yOf(game.popupCell))
        box(x - reach, y - 3, 2 * reach + 1, 7, Colour.Black)
        figure(game.popup, x + reach - 2, y, tinyDigits)
    }

    function drawPac(dyingFor: number): void {
        const pac = game.pac
        if (game.phase == Phase.Lost) return
        if (game.safe & 4) if (game.phase == Phase.Playing) if (readyTicks == 0) return
        locate(pac)
        if (dyingFor < 25)
            stamp(
                pac.picture ? pac.picture(board.skin.side) : board.skin.pac(pac.dir, pac.along == 0 ? 0 : pac.strides),
                x,
                y
            )
        else if (dyingFor < 89) stamp(board.skin.frames[Frame.Dying + ((dyingFor - 25) >> 4)], x, y)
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
            if (game.power <= FLASH_TICKS) if ((game.power - 1) % 28 < 14) colour = Colour.White
        } else if (ghost.state == GhostState.Roaming) if (options.isOn(Option.ShowTargets)) drawTarget(ghost)
        if (!board.hasPanel) {
            // A ghost out of sight is a marker at the edge.
            const edgeX = Math.clamp(2, WIDTH - 3, x)
            const edgeY = Math.clamp(board.areaTop + 2, board.areaBottom - 3, y)
            if (Math.abs(edgeX - x) + Math.abs(edgeY - y) > 6) return frame(edgeX - 2, edgeY - 2, 5, 5, colour, colour)
        }
        if (ghost.picture && colour == ghost.colour) stamp(ghost.picture(skin.side), x, y)
        else skin.drawGhost(x, y, colour, face, game.ticks)
    }

    /** A target beyond the screen is shown at its edge. Each ghost's has its own size, so that all four can be seen. */
    function drawTarget(ghost: Actor): void {
        if (game.rules.status == "") return
        if (!ghost.driver) game.rules.aim(ghost)
        const reach = 2 + ghost.personality
        const left = Math.clamp(3, board.areaWidth - 4, board.xOf(0) + ghost.targetColumn * board.size) - reach
        const top = Math.clamp(board.areaTop + 3, HEIGHT - 4, board.yOf(0) + ghost.targetRow * board.size) - reach
        screen.drawRect(left, top, 2 * reach + 1, 2 * reach + 1, ghost.colour)
    }
}
