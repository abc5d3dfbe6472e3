// Rush's bar above the maze: the score, the score to beat, the clock, the speed, a dot's worth or the chain, and the lives.
namespace pocket.rushHud {
    const SPEED_MARKS = 6

    /** @param toBeat 0 for none */
    export function draw(rules: RushRules, toBeat: number): void {
        const game = rules.game
        const y = camera.hudTop + 4
        box(0, 0, WIDTH, camera.areaTop, Colour.Night)
        drawNumberFrom(game.score, 4, y, digits)
        const ticksLeft = Math.max(0, ticksLeftIn(rules))
        box(68, y - 4, 27, 9, ticksLeft <= HURRY_TICKS ? Colour.Red : Colour.Black)
        drawClock(secondsIn(ticksLeft), 89, y)
        drawPower(game, y + 5)
        if (toBeat > 0) {
            stamp(game.score > toBeat ? art.tickMark : art.flag, 41, y)
            drawNumberFrom(toBeat, 46, y, tinyDigits)
        }
        drawSpeed(rules, y)
        if (game.chain > 0) {
            smallSkin.drawGhost(123, y, Colour.Blue, Frame.FrightenedFace, 0)
            drawNumberFrom(game.chain, 131, y, digits)
        } else {
            box(124, y - 1, 2, 2, Colour.Cream)
            drawNumberFrom(rules.dotPoints(), 129, y, tinyDigits)
        }
        hud.drawLives(game.lives, hud.NUMBER_ONLY, 154 - 6 * digitCount(game.lives), y)
        if (ticksLeft == 0) drawBanner("TIME UP!")
        if (game.playTicks == 0) if (toBeat > 0) drawBanner("Beat " + toBeat + "!")
    }

    function drawBanner(words: string): void {
        const reach = 3 * words.length + 6
        roundBox((WIDTH >> 1) - reach, 26, 2 * reach, 15, Colour.Yellow, Colour.Black)
        centred(words, 30, Colour.Yellow)
    }

    /** Bars of rising height, as on a speedometer. */
    function drawSpeed(rules: RushRules, y: number): void {
        const first = rules.speeds[RushSpeed.First]
        const risen = (rules.pacSpeed - first) * (SPEED_MARKS - 1)
        for (let i = 0; i < SPEED_MARKS; i++) {
            // Two each of green, yellow and red. One that is not lit is only a stub.
            if (risen >= i * (rules.speeds[RushSpeed.Most] - first))
                box(99 + 3 * i, y + 2 - i, 2, i + 2, hex`07 05 02`[i >> 1])
            else box(99 + 3 * i, y + 3, 2, 1, Colour.Grey)
        }
    }

    /** A line under the bar, which shrinks towards the middle as the power runs out. */
    function drawPower(game: Game, y: number): void {
        if (game.power == 0) return
        const reach = Math.min(WIDTH >> 1, 1 + Math.idiv(game.power, 5))
        box((WIDTH >> 1) - reach, y, 2 * reach, 1, Colour.Yellow)
    }
}
