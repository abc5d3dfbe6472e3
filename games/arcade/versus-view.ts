// What Versus adds to the picture of a game: a badge on the steered ghost, and both players' totals.
namespace pocket.versus {
    /** The part of the panel, or of the bar, where the totals cover the HUD's score, best score and level. */
    const PANEL_HEIGHT = 62
    const BAR_WIDTH = 104

    /** @param caught the ghost's player has made the latest catch */
    export function drawOver(game: Game, match: Match, caught: boolean): void {
        const ghost = game.ghosts[0]
        const dying = game.phase == Phase.Dying
        if (ghost && game.phase < Phase.Cleared && actors.fadingFor(game) < 0)
            twoPlayers.drawBadge(ghost, match.ghostPlayer())
        if (game.phase == Phase.Ready) twoPlayers.drawBadge(game.pac, match.pacPlayer())
        if (camera.hasPanel) drawPanel(match)
        else drawBar(match)
        if (dying && caught) drawNews(game, "Got you! +" + CATCH_POINTS, match.ghostPlayer())
        if (game.phase == Phase.Cleared)
            drawNews(game, "Life bonus +" + match.forLives[match.pacPlayer()], match.pacPlayer())
    }

    function drawFigure(match: Match, player: number, x: number, y: number): void {
        const colour = twoPlayers.colourOf(player)
        if (player == match.pacPlayer()) stampPac(smallSkin.frames[Frame.PacOpen], x, y, colour)
        else smallSkin.drawGhost(x, y, colour, Frame.Eyes + Dir.Right, 0)
    }

    function drawPanel(match: Match): void {
        const left = camera.PANEL_X + 4
        box(left - 3, 0, WIDTH, PANEL_HEIGHT + camera.hudTop, Colour.Night)
        for (let player = 0; player < 2; player++) {
            const top = camera.hudTop + 2 + 30 * player
            drawFigure(match, player, left + 3, top + 3)
            text("P" + (player + 1), left + 10, top, twoPlayers.colourOf(player))
            label(twoPlayers.seatOf(player).toUpperCase(), left, top + 10, Colour.Grey)
            box(left - 1, top + 17, 44, 9, Colour.Black)
            drawNumber(match.total(player), WIDTH - 6, top + 21, digits)
        }
    }

    function drawBar(match: Match): void {
        const y = camera.hudTop + 4
        box(0, 0, BAR_WIDTH, camera.areaTop, Colour.Night)
        for (let player = 0; player < 2; player++) {
            const left = player * (BAR_WIDTH >> 1)
            label("" + (player + 1), left, y - 2, twoPlayers.colourOf(player))
            drawFigure(match, player, left + 10, y)
            drawNumberFrom(match.total(player), left + 18, y, digits)
        }
    }

    /** A line in a player's colour, in the half of the maze where Pac is not. */
    function drawNews(game: Game, words: string, player: number): void {
        actors.locate(game.pac)
        const top = actors.y > HEIGHT >> 1 ? 24 : 84
        const left = (camera.areaWidth >> 1) - 3 * words.length
        roundBox(left - 5, top, 6 * words.length + 9, 14, twoPlayers.colourOf(player), Colour.Black)
        text(words, left, top + 3, twoPlayers.colourOf(player))
    }
}
