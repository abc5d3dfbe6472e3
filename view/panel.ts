// The score, the best score, the level, the lives and the power left: beside the maze, or in a bar above it.
namespace pocket.panel {
    const LEFT = board.PANEL_X + 4
    const ROW = 20
    const LAST_DIGIT = WIDTH - 6

    export const fruit = cut(art.fruitSheet(), 7, 7)
    const marks = cut(art.markSheet(), 7, 5)
    /** The score to beat. */
    export let best = 0
    /** The backdrop's panel is drawn again only when this changes. */
    let shown = 0
    let shownStatus = ""

    function powerSeconds(game: Game): number {
        return Math.idiv(game.power + TICKS_PER_SECOND - 1, TICKS_PER_SECOND)
    }

    /** Draws the side panel's words on the backdrop. */
    export function drawLabels(): void {
        const labels = ["SCORE", "BEST", "LEVEL", "LIVES"]
        box(LEFT - 3, 0, WIDTH - LEFT + 3, HEIGHT, Colour.Night)
        for (let i = 0; i < 4; i++) label(labels[i], LEFT, 3 + ROW * i, Colour.Cyan)
        label("B:PAUSE", LEFT, 112, Colour.Grey)
        shown = -1
        shownStatus = ""
    }

    /** Brings the side panel on the backdrop up to date. */
    export function update(game: Game): void {
        const seconds = powerSeconds(game)
        const state = (game.score & 0xffff) | (game.lives << 16) | (seconds << 23)
        if (state != shown) {
            shown = state
            for (let i = 0; i < 4; i++) box(LEFT - 1, 10 + ROW * i, 44, 9, Colour.Black)
            figure(game.score, LAST_DIGIT, 14, digits)
            figure(Math.max(best, game.score), LAST_DIGIT, 14 + ROW, digits)
            figure(game.level, LAST_DIGIT, 14 + 2 * ROW, digits)
            if (game.fruit >= 0) stamp(fruit[game.fruit & 7], LEFT + 3, 14 + 2 * ROW)
            const icons = game.lives > 5 ? 1 : game.lives
            for (let i = 0; i < icons; i++) stamp(smallSkin.frames[2], LEFT + 4 + 8 * i, 14 + 3 * ROW)
            if (game.lives > 5) figure(game.lives, LAST_DIGIT, 14 + 3 * ROW, digits)
            box(LEFT - 1, 10 + 4 * ROW, 44, 9, seconds > 0 ? Colour.Black : Colour.Night)
            if (seconds > 0) {
                box(LEFT, 12 + 4 * ROW, Math.min(3 * seconds, 28), 5, Colour.Yellow)
                figure(seconds, LAST_DIGIT, 14 + 4 * ROW, digits)
            }
        }
        const status = seconds > 0 ? "POWER" : options.isOn(Option.ShowTargets) ? game.rules.status : ""
        if (status == shownStatus) return
        shownStatus = status
        box(LEFT, 3 + 4 * ROW, 44, 5, Colour.Night)
        label(status, LEFT, 3 + 4 * ROW, Colour.Yellow)
    }

    /** Draws the bar on the screen. It has pictures for words, since it is drawn in every frame. */
    export function drawBar(game: Game): void {
        box(0, 0, WIDTH, board.BAR_HEIGHT, Colour.Night)
        const most = Math.max(best, game.score)
        figure(game.score, 6 * digitCount(game.score) - 2, 4, digits)
        stamp(marks[0], 49, 4)
        figure(most, 50 + 4 * digitCount(most), 4, tinyDigits)
        stamp(marks[1], 85, 4)
        figure(game.level, 87 + 6 * digitCount(game.level), 4, digits)
        stamp(smallSkin.frames[2], 111, 4)
        figure(game.lives, 112 + 6 * digitCount(game.lives), 4, digits)
        if (game.power > 0) {
            stamp(smallSkin.frames[Frame.Pellet], 142, 4)
            figure(powerSeconds(game), LAST_DIGIT, 4, digits)
        } else if (options.isOn(Option.ShowTargets))
            label(game.rules.status == "SCATTER" ? "SCAT." : game.rules.status, 130, 2, Colour.Cyan)
    }
}
