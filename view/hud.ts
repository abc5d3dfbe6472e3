// The HUD: the score, the high score, the level, the lives and the power left: beside the maze, or in a bar above it.
namespace pocket.hud {
    const LEFT = camera.PANEL_X + 4
    const ROW = 20
    const LAST_DIGIT = WIDTH - 6

    export const fruit = cut(art.fruitSheet(), 7, 7)
    const marks = cut(art.markSheet(), 7, 5)
    let highScore: number
    /** What the panel on the backdrop shows. It is drawn again only when one of them changes. */
    let shownScore: number
    let shownLives: number
    let shownSeconds: number
    let shownStatus: string

    function powerSeconds(game: Game): number {
        return Math.idiv(game.power + TICKS_PER_SECOND - 1, TICKS_PER_SECOND)
    }

    /** Draws the side panel's words on the backdrop, if there is room for it. */
    export function open(scoreToBeat: number): void {
        highScore = scoreToBeat
        if (!camera.hasPanel) return
        const labels = ["SCORE", "BEST", "LEVEL", "LIVES"]
        box(LEFT - 3, 0, WIDTH - LEFT + 3, HEIGHT, Colour.Night)
        for (let i = 0; i < 4; i++) label(labels[i], LEFT, 3 + ROW * i, Colour.Cyan)
        label("B:PAUSE", LEFT, 112, Colour.Grey)
        shownScore = -1
        shownStatus = ""
    }

    /** What the ghosts are up to, if the option asks for it. */
    function ghostModeText(game: Game, scatter: string): string {
        const mode = options.isOn(Option.ShowTargets) ? game.rules.ghostMode : GhostMode.None
        return mode == GhostMode.Scatter ? scatter : mode == GhostMode.Chase ? "CHASE" : ""
    }

    function drawNumbers(game: Game, seconds: number): void {
        shownScore = game.score
        shownLives = game.lives
        shownSeconds = seconds
        for (let i = 0; i < 4; i++) box(LEFT - 1, 10 + ROW * i, 44, 9, Colour.Black)
        drawNumber(game.score, LAST_DIGIT, 14, digits)
        drawNumber(Math.max(highScore, game.score), LAST_DIGIT, 14 + ROW, digits)
        drawNumber(game.level, LAST_DIGIT, 14 + 2 * ROW, digits)
        if (game.fruit >= 0) stamp(fruit[game.fruit & 7], LEFT + 3, 14 + 2 * ROW)
        const icons = game.lives > 5 ? 1 : game.lives
        for (let i = 0; i < icons; i++) stamp(smallSkin.frames[Frame.PacOpen], LEFT + 4 + 8 * i, 14 + 3 * ROW)
        if (game.lives > 5) drawNumber(game.lives, LAST_DIGIT, 14 + 3 * ROW, digits)
        box(LEFT - 1, 10 + 4 * ROW, 44, 9, seconds > 0 ? Colour.Black : Colour.Night)
        if (seconds == 0) return
        box(LEFT, 12 + 4 * ROW, Math.min(3 * seconds, 28), 5, Colour.Yellow)
        drawNumber(seconds, LAST_DIGIT, 14 + 4 * ROW, digits)
    }

    /** Brings the side panel on the backdrop up to date. */
    export function update(game: Game): void {
        const seconds = powerSeconds(game)
        if (game.score != shownScore || game.lives != shownLives || seconds != shownSeconds) drawNumbers(game, seconds)
        const status = seconds > 0 ? "POWER" : ghostModeText(game, "SCATTER")
        if (status == shownStatus) return
        shownStatus = status
        box(LEFT, 3 + 4 * ROW, 44, 5, Colour.Night)
        label(status, LEFT, 3 + 4 * ROW, Colour.Yellow)
    }

    /** Draws the bar on the screen. It has pictures for words, since it is drawn in every frame. */
    export function drawBar(game: Game): void {
        box(0, 0, WIDTH, camera.BAR_HEIGHT, Colour.Night)
        const most = Math.max(highScore, game.score)
        drawNumber(game.score, 6 * digitCount(game.score) - 2, 4, digits)
        stamp(marks[0], 49, 4)
        drawNumber(most, 50 + 4 * digitCount(most), 4, tinyDigits)
        stamp(marks[1], 85, 4)
        drawNumber(game.level, 87 + 6 * digitCount(game.level), 4, digits)
        stamp(smallSkin.frames[Frame.PacOpen], 111, 4)
        drawNumber(game.lives, 112 + 6 * digitCount(game.lives), 4, digits)
        if (game.power > 0) {
            stamp(smallSkin.frames[Frame.Pellet], 142, 4)
            drawNumber(powerSeconds(game), LAST_DIGIT, 4, digits)
        } else if (options.isOn(Option.ShowTargets)) label(ghostModeText(game, "SCAT."), 130, 2, Colour.Cyan)
    }
}
