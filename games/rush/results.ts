// The middle of Rush's results screen: the score and its sources, and a chart of the points in each ten seconds.
namespace pocket.rushResults {
    const CHART_LEFT = 84
    const CHART_BOTTOM = 73
    const CHART_HEIGHT = 28
    const BARS = 18
    const BAR_WIDTH = 4

    function colourOf(source: Source): Colour {
        // Cream, pink and green.
        return hex`0d 03 07`[source]
    }

    /** @param toBeat 0 for none */
    export function draw(rules: RushRules, toBeat: number): void {
        const score = rules.game.score
        roundBox(0, 30, WIDTH, 60, Colour.Blue, Colour.Night)
        text("Score", 4, 34, Colour.Cyan)
        drawNumber(score, 76, 37, digits)
        text(course.nameOf(rules.course), 89, 34, Colour.Cyan)
        // In the order of the chart's layers, so that they are not told by colour alone.
        for (let source = 0; source < SOURCES; source++) drawSource(rules, source, 68 - 10 * source)
        drawRow("LEVEL", rules.game.level, 80, Colour.Cyan)
        drawChart(rules)
        if (toBeat == 0) return
        if (score > toBeat) centred("You beat " + toBeat + "!", 92, Colour.Yellow)
        else centred("You did not beat " + toBeat, 92, Colour.Cream)
    }

    function pointsIn(rules: RushRules, bar: number, source: Source): number {
        return rules.earned[bar * SOURCES + source] || 0
    }

    function drawSource(rules: RushRules, source: Source, y: number): void {
        let total = 0
        for (let bar = 0; bar < BARS; bar++) total += pointsIn(rules, bar, source)
        drawRow(nthLine("DOTS\nFRUIT\nGHOSTS", source), total, y, colourOf(source))
    }

    function drawRow(name: string, value: number, y: number, colour: Colour): void {
        label(name, 4, y, colour)
        drawNumber(value, 76, y + 2, digits)
    }

    /** The points from this source and those under it in the chart. */
    function pointsUpTo(rules: RushRules, bar: number, source: Source): number {
        return source < 0 ? 0 : pointsIn(rules, bar, source) + pointsUpTo(rules, bar, source - 1)
    }

    function drawChart(rules: RushRules): void {
        let most = 1
        for (let bar = 0; bar < BARS; bar++) most = Math.max(most, pointsUpTo(rules, bar, Source.Ghosts))
        for (let bar = 0; bar < BARS; bar++) {
            // From the top layer down, each over the one before. Any points at all get a pixel.
            for (let source: number = Source.Ghosts; source >= 0; source--) {
                const height = Math.idiv(pointsUpTo(rules, bar, source) * CHART_HEIGHT + most - 1, most)
                box(CHART_LEFT + BAR_WIDTH * bar, CHART_BOTTOM - height, BAR_WIDTH - 1, height, colourOf(source))
            }
        }
        box(CHART_LEFT, CHART_BOTTOM, BAR_WIDTH * BARS - 1, 1, Colour.Grey)
        label("1   2   3\n MINUTES", CHART_LEFT + 21, CHART_BOTTOM + 2, Colour.Grey)
    }
}
