// A remix's own name, on the title screen and over the start of each game.
namespace pocket.remix {
    const MOST_LETTERS = 24
    /** The longest title that fits at twice the size. */
    const LARGE_LETTERS = 12

    /** The longest that a menu has room for. */
    const MENU_LETTERS = 18

    /** A story card with more lines would run into the banner. */
    const LINES_BESIDE_BANNER = 3

    let given: string
    let name: string

    export function setTitle(text: string): void {
        if (text === given) return
        given = text
        name = text.split("\n").join(" ").substr(0, MOST_LETTERS)
        if (text.length > MOST_LETTERS) warn("A title shows at most 24 letters")
        title.drawName = () => {
            nameTheGame()
            drawName(16)
        }
        hook(onFrame, drawBanner)
        hook(onNewRules, nameTheGame)
        if (!playView.game) shell.redraw()
    }

    /** The menus and the score table of a remix that has one maze game take its name. */
    function nameTheGame(): void {
        const games = mazeGames()
        if (games.length == 1 && name != "") games[0].title = name.substr(0, MENU_LETTERS)
    }

    function drawName(middle: number): void {
        const scale = name.length <= LARGE_LETTERS ? 2 : 1
        const left = (WIDTH >> 1) - 3 * scale * name.length
        canvas.print(name, left, middle - 4 * scale + 1, Colour.Yellow, image.scaledFont(image.font8, scale))
    }

    /** In the half of the screen that Pac is not in, until just before he moves. */
    function drawBanner(): void {
        if (!play.isOnView()) return
        const game = play.game
        const cards = sessionOf(game).cards
        if (cards && cards.lines.length > LINES_BESIDE_BANNER) return
        if (name == "" || game.playTicks > 0 || game.phase != Phase.Ready || game.phaseLeft < 30) return
        const middle = camera.yOf(game.pac.cell) < 50 ? 96 : 22
        roundBox(2, middle - 12, WIDTH - 4, 24, Colour.Yellow, Colour.Night)
        drawName(middle)
    }
}
