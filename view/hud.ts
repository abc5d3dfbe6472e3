// The HUD: the score, the high score, the level, the lives and the power left: beside the maze, or in a bar above it.
namespace pocket.hud {
    const LEFT = camera.PANEL_X + 4
    const LAST_DIGIT = WIDTH - 6

    /** For `drawLives`: the number is shown even for none. */
    export const NUMBER_ONLY = -1

    export const fruit = cut(art.fruitSheet(), 7, 7)
    /** "HI" and "Lv", for the bar. */
    export const marks = cut(art.markSheet(), 7, 5)
    /** What stands for a life. A remix whose hero is no Pac changes it. */
    export let lifeIcon = smallSkin.frames[Frame.PacOpen]
    /** What pauses the game. A remix that uses B changes it. */
    export let pauseHint = "B:PAUSE"
    export let highScore: number
    /** What the panel on the backdrop shows. It is drawn again only when one of them changes. */
    let shownScore: number
    let shownLives: number
    let shownSeconds: number
    let shownStatus: string

    export function fruitOf(game: Game): Image {
        return fruit[game.fruit & 7]
    }

    /** The top of a label in the panel. The rows close up when they start lower. */
    function rowTop(row: number): number {
        return 3 + camera.hudTop + row * (camera.hudTop > 0 ? 18 : 20)
    }

    /** Clears the box under a label, and gives its middle. */
    function clearRow(row: number, colour: Colour): number {
        box(LEFT - 1, rowTop(row) + 7, 44, 9, colour)
        return rowTop(row) + 11
    }

    export function drawPauseHint(middle: number, y: number): void {
        centredLabel(pauseHint, middle, y, Colour.Grey)
    }

    /** Draws the side panel's words on the backdrop, if there is room for it. */
    export function open(scoreToBeat: number): void {
        highScore = scoreToBeat
        if (!camera.hasPanel) return
        box(LEFT - 3, 0, WIDTH - LEFT + 3, HEIGHT, Colour.Night)
        for (let i = 0; i < 4; i++) label(nthLine("SCORE\nBEST\nLEVEL\nLIVES", i), LEFT, rowTop(i), Colour.Cyan)
        drawPauseHint(WIDTH - 23, 112)
        shownScore = -1
        shownStatus = ""
    }

    /** What the ghosts are up to, if the option asks for it. */
    function ghostModeText(game: Game, scatter: string): string {
        const mode = options.isOn(Option.ShowTargets) ? game.rules.ghostMode : GhostMode.None
        return mode == GhostMode.Scatter ? scatter : mode == GhostMode.Chase ? "CHASE" : ""
    }

    /** A Pac for each life, from x on; or, if there are more than `mostPacs`, one Pac and the number. */
    export function drawLives(lives: number, mostPacs: number, x: number, y: number): void {
        const pacs = lives > mostPacs ? 1 : lives
        for (let i = 0; i < pacs; i++) stamp(lifeIcon, x + 8 * i, y)
        if (lives > mostPacs) drawNumberFrom(lives, x + 8, y, digits)
    }

    function drawNumbers(game: Game, seconds: number): void {
        shownScore = game.score
        shownLives = game.lives
        shownSeconds = seconds
        drawNumber(shownScore, LAST_DIGIT, clearRow(0, Colour.Black), digits)
        drawNumber(Math.max(highScore, shownScore), LAST_DIGIT, clearRow(1, Colour.Black), digits)
        let y = clearRow(2, Colour.Black)
        drawNumber(game.level, LAST_DIGIT, y, digits)
        if (game.fruit >= 0) stamp(fruitOf(game), LEFT + 3, y)
        drawLives(shownLives, 5, LEFT + 4, clearRow(3, Colour.Black))
        y = clearRow(4, seconds > 0 ? Colour.Black : Colour.Night)
        if (seconds == 0) return
        box(LEFT, y - 2, Math.min(3 * seconds, 28), 5, Colour.Yellow)
        drawNumber(seconds, LAST_DIGIT, y, digits)
    }

    /** Brings the side panel on the backdrop up to date. */
    export function update(game: Game): void {
        const seconds = secondsIn(game.power)
        if (game.score != shownScore) drawNumbers(game, seconds)
        else if (game.lives != shownLives) drawNumbers(game, seconds)
        else if (seconds != shownSeconds) drawNumbers(game, seconds)
        const status = seconds > 0 ? "POWER" : ghostModeText(game, "SCATTER")
        if (status == shownStatus) return
        shownStatus = status
        box(LEFT, rowTop(4), 44, 5, Colour.Night)
        label(status, LEFT, rowTop(4), Colour.Yellow)
    }

    /** Draws an empty bar with the score at its left, and gives the bar's middle line. */
    export function beginBar(game: Game): number {
        const y = camera.hudTop + 4
        box(0, 0, WIDTH, camera.areaTop, Colour.Night)
        drawNumberFrom(game.score, 4, y, digits)
        return y
    }

    /** Draws the bar, if the maze has one. It has pictures for words, since it is drawn in every frame. */
    export function drawBar(game: Game): void {
        if (camera.areaTop == 0) return
        const y = beginBar(game)
        stamp(marks[0], 49, y)
        drawNumberFrom(Math.max(highScore, game.score), 54, y, tinyDigits)
        stamp(marks[1], 85, y)
        drawNumberFrom(game.level, 93, y, digits)
        drawLives(game.lives, NUMBER_ONLY, 110, y)
        if (game.power > 0) {
            stamp(smallSkin.frames[Frame.Pellet], 142, y)
            drawNumber(secondsIn(game.power), LAST_DIGIT, y, digits)
        } else if (options.isOn(Option.ShowTargets)) label(ghostModeText(game, "SCAT."), 130, y - 2, Colour.Cyan)
    }
}
