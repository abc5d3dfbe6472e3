// A mouse or a finger on the picture, in the web player. Places are in the pixels of Arcade's screen.
namespace pocket.host {
    const LETTER_WIDTH = 6
    /** Pac, the cursor, stands this far to the left of a menu's words. */
    const CURSOR_WIDTH = 14
    const SCROLL_BAR_LEFT = 153

    /** The screen that the last click was on. */
    let clickedScreen: Screen

    /** Whether the buttons now choose and go back. Otherwise they play a game: ours, PacLife or a remix's own. */
    export function isInMenu(): boolean {
        if (scenes.isCovered()) return true
        if (game.currentScene() != scenes.home || shell.currentScreen().onPress == nothing) return false
        return menu.isOpen() || !(play.isOnView() || paclife.cloud)
    }

    function isOwnScreen(): boolean {
        return game.currentScene() == scenes.home
    }

    function gameX(x: number): number {
        return Math.floor((x - remix.screenLeft()) / remix.screenScale())
    }

    function gameY(y: number): number {
        return Math.floor((y - remix.screenTop()) / remix.screenScale())
    }

    /** Presses the real button, so that the stock menu, Arcade's dialogs and a remix all hear it. */
    function tap(button: number): void {
        const real = [controller.up, controller.left, controller.down, controller.right, controller.A, controller.B]
        if (button < 0) return
        real[button].setPressed(true)
        pause(1)
        real[button].setPressed(false)
        if (isOwnScreen()) awaitFrame()
        else pause(1)
    }

    /** The menu's item at a place, or -1. */
    function itemAt(x: number, y: number): number {
        const item = menu.isOpen() && targets.items ? menu.itemAtHeight(y) : -1
        if (item < 0 || x < menu.leftEdge() - CURSOR_WIDTH) return -1
        let letters = 0
        for (const words of targets.items) letters = Math.max(letters, inOwnWords(words).length)
        const isField = targets.fieldItems.indexOf(item) >= 0
        return isField || x < menu.leftEdge() + LETTER_WIDTH * (letters + 1) ? item : -1
    }

    /** A choice such as "Level <3>" steps back at its "<". Anywhere else, A steps it on. */
    function buttonForItem(item: number, x: number): Button {
        const words = inOwnWords(targets.items[item])
        const arrow = words.charAt(words.length - 1) == ">" ? words.indexOf("<") : -1
        const fromArrow = x - menu.leftEdge() - LETTER_WIDTH * arrow
        return arrow >= 0 && fromArrow >= -LETTER_WIDTH && fromArrow < LETTER_WIDTH + 2 ? Button.Left : Button.A
    }

    /** The scroll bar of the screen on view, if it has one. */
    function scrollBar(): targets.Scroll | undefined {
        const bar = targets.scroll
        return bar && isOwnScreen() && shell.isShowing(bar.screen) && bar.count > bar.shown ? bar : undefined
    }

    /** The mouse has moved. The cursor follows it over a menu and over the keyboard. */
    export function hover(screenX: number, screenY: number): void {
        if (!isOwnScreen()) return
        const item = itemAt(gameX(screenX), gameY(screenY))
        if (keyboard.isOpen()) keyboard.pointAt(gameX(screenX), gameY(screenY))
        if (item < 0 || item == menu.cursor) return
        menu.pointAt(item)
        shell.redraw()
    }

    /** @param isRepeat it is the second of a double click, which must not choose on a screen that the first opened */
    export function click(screenX: number, screenY: number, isFinger: boolean, isRepeat: boolean): void {
        if (scene.systemMenu.isVisible()) return clickStockMenu(screenX, screenY)
        if (!isOwnScreen()) return tap(Button.A)
        if (isRepeat && !shell.isShowing(clickedScreen)) return
        clickedScreen = shell.currentScreen()
        const x = gameX(screenX)
        const y = gameY(screenY)
        const item = itemAt(x, y)
        const bar = scrollBar()
        const hinted = hintAt(x, y)
        hover(screenX, screenY)
        if (!isInMenu()) clickInPlay(hinted, isFinger)
        else if (bar && x >= SCROLL_BAR_LEFT && hinted < 0) scrollBy(y < HEIGHT / 2 ? 1 - bar.shown : bar.shown - 1)
        else if (item >= 0) tap(buttonForItem(item, x))
        else if (keyboard.isOpen()) clickKeyboard(x, y, hinted)
        else if (hinted >= 0 || menu.isOpen()) tap(hinted)
        else if (bar && bar.first + bar.shown < bar.count) scrollBy(bar.shown - 1)
        else tap(buttonToGoOn())
    }

    function clickKeyboard(x: number, y: number, hinted: number): void {
        if (keyboard.pointAt(x, y)) tap(Button.A)
        else if (hinted == Button.A && hintsNameKeys()) typeKeys(["Enter"])
        else tap(hinted)
    }

    /** A mouse has no B, so a click pauses. A finger's tap may be a swipe that fell short, so it has to hit the hint. */
    function clickInPlay(hinted: number, isFinger: boolean): void {
        const session = play.isOnView() ? remix.sessionInPlay() : undefined
        const isOurGame = play.isOnView() || !!paclife.cloud
        if (!isOurGame || hinted == Button.A || (session && session.cards)) return tap(Button.A)
        if (watching && !watching.isPractice() && hinted != Button.B) return tap(Button.A)
        if (isFinger && hinted != Button.B) return
        if (play.isOnView()) pauseGame()
        else tap(Button.B)
    }

    /** The stock menu keeps its cursor to itself, so this walks it to the first card, and from there to the clicked one. */
    function clickStockMenu(x: number, y: number): void {
        const theme = scene.systemMenu.buildMenuTheme(scene.systemMenu.CARD_NORMAL.width, 3)
        const pitch = theme.cardWidth + theme.cardSpacing
        const column = Math.floor((x - theme.padding) / pitch)
        const row = Math.floor((y + game.currentScene().camera.offsetY - theme.cardsTop) / pitch)
        const card = row * theme.cardsPerRow + column
        const count = scene.systemMenu.buildOptionList().length
        if (column < 0 || column >= theme.cardsPerRow || row < 0 || card >= count) return
        for (let i = 1; i < count; i++) tap(Button.Left)
        for (let i = 0; i < card; i++) tap(Button.Right)
        tap(Button.A)
    }

    /** Scrolls a menu or a page by some lines: down if they are positive. */
    export function scrollBy(lines: number): void {
        if (!scrollBar()) return
        if (menu.isOpen()) menu.scrollBy(lines)
        else
            for (let i = 0; i < Math.abs(lines); i++) shell.currentScreen().onPress(lines > 0 ? Button.Down : Button.Up)
    }

    /** One line's length of a swipe outside play. It drags what can be scrolled, and is an arrow anywhere else. */
    export function swipe(direction: string): void {
        const button = ["up", "left", "down", "right"].indexOf(direction)
        if (scrollBar() && !isHorizontal(button)) scrollBy(-stepY(button))
        else if (isInMenu()) tap(button)
    }
}
