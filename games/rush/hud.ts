// Rush's bar above the maze: the score, the score to beat, the clock, the speed, a dot's worth or the chain, and the lives.
namespace pocket.rushHud {
    const SPEED_MARKS = 6

    /** @param toBeat 0 for none */
    export function draw(rules: RushRules, toBeat: number): void {
        const game = rules.game
        const y = camera.hudTop + 4
        box(0, 0, WIDTH, camera.areaTop, Colour.Night)
        drawNumber(game.score, 6 * digitCount(game.score) - 2, y, digits)
        drawClock(game, y)
        drawPower(game, y + 5)
        if (game != play.game) return label("DEMO       PRESS A", 42, y - 2, Colour.Yellow)
        if (toBeat > 0) {
            stamp(game.score > toBeat ? art.tickMark() : art.flag(), 41, y)
            drawNumber(toBeat, 42 + 4 * digitCount(toBeat), y, tinyDigits)
        }
        drawSpeed(rules, y)
        if (rules.chain > 0) {
            smallSkin.drawGhost(123, y, Colour.Blue, Frame.FrightenedFace, 0)
            drawNumber(rules.chain, 125 + 6 * digitCount(rules.chain), y, digits)
        } else {
            box(124, y - 1, 2, 2, Colour.Cream)
            drawNumber(rules.dotPoints(), 125 + 4 * digitCount(rules.dotPoints()), y, tinyDigits)
        }
        stamp(smallSkin.frames[Frame.PacOpen], 154 - 6 * digitCount(game.lives), y)
        drawNumber(game.lives, 156, y, digits)
        if (game.playTicks >= RUSH_TICKS) drawBanner("TIME UP!")
        if (game.playTicks == 0 && toBeat > 0) drawBanner("Beat " + toBeat + "!")
    }

    function drawClock(game: Game, y: number): void {
        const seconds = Math.idiv(RUSH_TICKS - game.playTicks + TICKS_PER_SECOND - 1, TICKS_PER_SECOND)
        box(69, y - 4, 26, 9, game.playTicks >= HURRY_TICKS ? Colour.Red : Colour.Black)
        drawNumber(Math.idiv(seconds, 60), 74, y, digits)
        box(78, y - 2, 1, 1, Colour.White)
        box(78, y + 2, 1, 1, Colour.White)
        drawNumber(Math.idiv(seconds % 60, 10), 83, y, digits)
        drawNumber(seconds % 10, 89, y, digits)
    }

    /** Bars of rising height, as on a speedometer. */
    function drawSpeed(rules: RushRules, y: number): void {
        const first = rules.paces[PaceColumn.First]
        const risen = (rules.pace - first) * (SPEED_MARKS - 1)
        for (let i = 0; i < SPEED_MARKS; i++) {
            // Two each of green, yellow and red. One that is not lit is only a stub.
            if (risen >= i * (rules.paces[PaceColumn.Most] - first))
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

    function drawBanner(words: string): void {
        const reach = 3 * words.length + 6
        roundBox((WIDTH >> 1) - reach, 26, 2 * reach, 15, Colour.Yellow, Colour.Black)
        centred(words, 30, Colour.Yellow)
    }
}
