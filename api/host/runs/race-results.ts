// The middle of a race's results screen: who won, and a chart of both scores against time.
namespace pocket.host {
    const CHART_LEFT = 6
    const CHART_WIDTH = 148
    const CHART_BOTTOM = 86
    const CHART_HEIGHT = 39

    /** @param scores the player's, at each tick of play */
    export function drawRaceResults(game: Game, scores: number[], rival: Replay): void {
        const lead = game.score - rival.score()
        page.heading(lead > 0 ? "You win the race!" : lead < 0 ? "Your rival wins" : "A dead heat!")
        roundBox(0, 31, WIDTH, 67, Colour.Blue, Colour.Night)
        drawScore("YOU", game.score, 8, Colour.Yellow)
        drawScore("RIVAL", rival.score(), 80, RIVAL_COLOUR)
        const ticks = Math.max(1, Math.max(game.playTicks, rival.playTicks()))
        const most = Math.max(1, Math.max(game.score, rival.score()))
        box(CHART_LEFT, CHART_BOTTOM + 1, CHART_WIDTH + 1, 1, Colour.Blue)
        label("0:00", CHART_LEFT, CHART_BOTTOM + 5, Colour.Cyan)
        const end = clockText(ticks)
        label(end, CHART_LEFT + CHART_WIDTH + 2 - 6 * end.length, CHART_BOTTOM + 5, Colour.Cyan)
        drawCurve(tick => rival.momentAt(tick).score, rival.playTicks(), ticks, most, RIVAL_COLOUR)
        drawCurve(
            tick => (tick < game.playTicks ? scores[tick] : game.score),
            game.playTicks,
            ticks,
            most,
            Colour.Yellow
        )
        if (lead < 0) centred(-lead + " behind", 101, Colour.Cream)
    }

    function drawScore(name: string, score: number, x: number, colour: Colour): void {
        stampPac(smallSkin.frames[Frame.PacOpen], x, 38, colour)
        // Seven digits leave no room for the name.
        label((score < 1000000 ? name + " " : "") + score, x + 6, 36, colour)
    }

    /** The rival's line is dashed, so that the two are not told apart by colour alone. */
    function drawCurve(
        scoreAt: (tick: number) => number,
        last: number,
        ticks: number,
        most: number,
        colour: Colour
    ): void {
        let before = CHART_BOTTOM
        for (let x = 0; x <= Math.idiv(CHART_WIDTH * last, ticks); x++) {
            const tick = x == Math.idiv(CHART_WIDTH * last, ticks) ? last : Math.idiv(x * ticks, CHART_WIDTH)
            const y = CHART_BOTTOM - Math.round((CHART_HEIGHT * scoreAt(tick)) / most)
            if (colour != RIVAL_COLOUR || x % 4 < 3) box(CHART_LEFT + x, y, 1, Math.max(1, before - y), colour)
            before = y
        }
        stampPac(smallSkin.frames[Frame.PacOpen], CHART_LEFT + Math.idiv(CHART_WIDTH * last, ticks), before, colour)
    }
}
