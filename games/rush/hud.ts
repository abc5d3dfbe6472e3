// Rush's bar above the maze: the score, the score to beat, the clock, the speed, a dot's worth or the chain, and the lives.
namespace pocket.rushHud {
    const SPEED_MARKS = 6
    /** Where the speed's marks and a dot's points begin. */
    export const SPEED_X = 99
    export const DOT_POINTS_X = 129

    /** @param toBeat 0 for none */
    export function draw(rules: RushRules, toBeat: number): void {
        const game = rules.game
        const y = hud.beginBar(game)
        const ticksLeft = Math.max(0, ticksLeftIn(rules))
        box(68, y - 4, 27, 9, ticksLeft <= HURRY_TICKS ? Colour.Red : Colour.Black)
        drawClock(secondsIn(ticksLeft), 89, y)
        drawPower(game.power, y + 5)
        if (toBeat > 0) {
            stamp(game.score > toBeat ? art.tickMark : art.flag, 41, y)
            drawNumberFrom(toBeat, 46, y, tinyDigits)
            if (game.playTicks == 0) drawBanner("Beat " + toBeat + "!")
        }
        drawSpeed(rules, y)
        if (game.chain > 0) {
            smallSkin.drawGhost(123, y, Colour.Blue, Frame.FrightenedFace, 0)
            drawNumberFrom(game.chain, 131, y, digits)
        } else {
            box(124, y - 1, 2, 2, Colour.Cream)
            drawNumberFrom(rules.dotPoints(), DOT_POINTS_X, y, tinyDigits)
        }
        const lives = game.lives
        hud.drawLives(lives, hud.NUMBER_ONLY, 154 - 6 * digitCount(lives), y)
        if (ticksLeft == 0) drawBanner("TIME UP!")
    }

    function drawBanner(words: string): void {
        const reach = 3 * words.length + 6
        roundBox((WIDTH >> 1) - reach, 26, 2 * reach, 15, Colour.Yellow, Colour.Black)
        centred(words, 30, Colour.Yellow)
    }

    /** Bars of rising height, as on a speedometer. */
    function drawSpeed(rules: RushRules, y: number): void {
        for (let mark = 0; mark < SPEED_MARKS; mark++) {
            // Two each of green, yellow and red. One that is not lit is only a stub.
            const lit = isLit(rules, mark)
            const height = lit ? mark + 2 : 1
            box(SPEED_X + 3 * mark, y + 4 - height, 2, height, lit ? hex`07 05 02`[mark >> 1] : Colour.Grey)
        }
    }

    /** The first of the speed's marks is always lit, and the last at Pac's top speed. */
    export function isLit(rules: RushRules, mark: number): boolean {
        const speeds = rules.speeds
        const first = speeds[RushSpeed.First]
        return (rules.pacSpeed - first) * (SPEED_MARKS - 1) >= mark * (speeds[RushSpeed.Most] - first)
    }

    /** A line under the bar, which shrinks towards the middle as the power runs out. */
    function drawPower(power: number, y: number): void {
        if (power == 0) return
        const reach = Math.min(WIDTH >> 1, 1 + Math.idiv(power, 5))
        box((WIDTH >> 1) - reach, y, 2 * reach, 1, Colour.Yellow)
    }
}
