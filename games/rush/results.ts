// The middle of Rush's results screen: the score and its sources, and a chart of the points in each ten seconds.
namespace pocket.rushResults {
    const CHART_LEFT = 83
    const CHART_BOTTOM = 80
    const CHART_HEIGHT = 34
    const BAR_WIDTH = 4

    function colourOf(source: Source): Colour {
        return source == Source.Dots ? Colour.Cream : source == Source.Fruit ? Colour.Red : Colour.Green
    }

    /** @param toBeat 0 for none */
    export function draw(rules: RushRules, toBeat: number): void {
        const score = rules.game.score
        roundBox(0, 30, WIDTH, 60, Colour.Blue, Colour.Night)
        text("Score", 4, 34, Colour.Cyan)
        drawNumber(score, 76, 37, digits)
        text("Course " + courseEntry.digitsOf(rules.course), 89, 34, Colour.Cyan)
        // In the order of the chart's layers, so that they are not told by colour alone.
        drawSource(rules, Source.Ghosts, "GHOST", 48)
        drawSource(rules, Source.Fruit, "FRUIT", 58)
        drawSource(rules, Source.Dots, "DOTS", 68)
        label("LEVEL", 4, 80, Colour.Cyan)
        drawNumber(rules.game.level, 76, 82, digits)
        drawChart(rules.tally)
        if (toBeat == 0) return
        if (score > toBeat) centred("You beat " + toBeat + "!", 92, Colour.Yellow)
        else centred(score == toBeat ? "A tie with " + toBeat : toBeat - score + " short of " + toBeat, 92, Colour.Cream)
    }

    function drawSource(rules: RushRules, source: Source, name: string, y: number): void {
        label(name, 4, y, colourOf(source))
        drawNumber(rules.tally.total(source), 76, y + 2, digits)
    }

    function pointsUpTo(tally: Tally, bar: number, last: Source): number {
        let points = 0
        for (let source = 0; source <= last; source++) points += tally.inBar(bar, source)
        return points
    }

    function drawChart(tally: Tally): void {
        const bars = Math.idiv(RUSH_TICKS, BAR_TICKS)
        let most = 1
        for (let bar = 0; bar < bars; bar++) most = Math.max(most, pointsUpTo(tally, bar, Source.Ghosts))
        for (let bar = 0; bar < bars; bar++) {
            // From the top layer down, each over the one before. Any points at all get a pixel.
            for (let source: number = Source.Ghosts; source >= 0; source--) {
                const height = Math.idiv(pointsUpTo(tally, bar, source) * CHART_HEIGHT + most - 1, most)
                box(CHART_LEFT + BAR_WIDTH * bar, CHART_BOTTOM - height, BAR_WIDTH - 1, height, colourOf(source))
            }
        }
        box(CHART_LEFT, CHART_BOTTOM, BAR_WIDTH * bars - 1, 1, Colour.Grey)
        for (let minute = 0; minute < 3; minute++) {
            const x = CHART_LEFT + 6 * BAR_WIDTH * (minute + 1) - 2
            box(x, CHART_BOTTOM, 1, 2, Colour.Grey)
            drawNumber(minute + 1, x, CHART_BOTTOM + 5, tinyDigits)
        }
        label("MIN", CHART_LEFT, CHART_BOTTOM + 3, Colour.Grey)
    }
}
