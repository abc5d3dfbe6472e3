// The one menu of every screen. A screen gives a function that lists its items, and that runs again after each press.
namespace pocket.menu {
    const ROW_HEIGHT = 10
    const BOTTOM = 110

    /** The item that Pac points at. */
    export let cursor: number
    let list: Action
    let goBack: Action | undefined
    let decorate: Action
    let actions: ((step: number) => void)[] = []
    let adjustable: boolean
    let left: number
    let top: number
    let rows: number
    let first: number
    /** Each menu's title and where its cursor was, for coming back to it. */
    const titles: string[] = []
    const cursors: number[] = []
    let place: number

    /** Shows a menu. Without a title it draws no heading, and without `back` B does nothing. */
    export function open(title: string, items: Action, back: Action | undefined): Screen {
        place = placeIn(titles, title)
        cursor = cursors[place] || 0
        list = items
        goBack = back
        decorate = nothing
        first = 0
        const shown = shell.show(draw, press)
        shown.drawFrame = drawFrame
        return shown
    }

    /** The same, with the cursor on the first item wherever it was last time. */
    export function openAtTop(title: string, items: Action, back: Action): void {
        open(title, items, back)
        cursor = 0
    }

    export function pointAt(index: number): void {
        cursors[place] = cursor = index
    }

    /** For the list to call first, to put its items elsewhere than under the heading. */
    export function moveTo(x: number, y: number): void {
        left = x
        top = y
        rows = Math.idiv(BOTTOM - y, ROW_HEIGHT)
        first = Math.clamp(cursor - rows + 1, cursor, first)
    }

    /** Draws something in each frame, beside the cursor. */
    export function animate(drawing: Action): void {
        decorate = drawing
    }

    /** An item that A chooses. */
    export function item(words: string, action: (step: number) => void): void {
        const row = actions.length - first
        if (row >= 0 && row < rows)
            text(words, left, top + row * ROW_HEIGHT, row + first == cursor ? Colour.Yellow : Colour.White)
        targets.noteItem(words)
        actions.push(action)
    }

    /** How many items the list has given so far. */
    export function itemCount(): number {
        return actions.length
    }

    /** An item whose value left and right change, by a step of -1 or 1. */
    export function choice(name: string, value: string, change: (step: number) => void): void {
        if (actions.length == cursor) adjustable = true
        item(name + "<" + value + ">", change)
    }

    export function toggle(name: string, option: Option, off: string, on: string): void {
        choice(name, options.isOn(option) ? on : off, () => options.toggle(option))
    }

    // The next four are for a mouse or a finger. Only the web player calls them, so they take no flash.

    export function isOpen(): boolean {
        return shell.currentScreen().drawStill == draw
    }

    export function leftEdge(): number {
        return left
    }

    /** The item whose row is at this height on the screen, or -1. */
    export function itemAtHeight(y: number): number {
        const row = Math.floor((y - top + 1) / ROW_HEIGHT)
        return row >= 0 && row < rows && first + row < actions.length ? first + row : -1
    }

    /** Moves the list, and takes the cursor along if it would go out of view. */
    export function scrollBy(lines: number): void {
        first = Math.clamp(0, Math.max(0, actions.length - rows), first + lines)
        pointAt(Math.clamp(first, first + rows - 1, cursor))
        shell.redraw()
    }

    function draw(): void {
        actions = []
        adjustable = false
        moveTo(22, 22)
        if (titles[place]) page.heading(titles[place])
        list()
        page.scrollBar(first, rows, actions.length)
        page.hints((adjustable ? "LEFT/RIGHT:CHANGE" : "UP/DOWN  A:OK") + (goBack ? "  B:BACK" : ""))
    }

    function drawFrame(): void {
        showBackdrop()
        stamp(smallSkin.pac(Dir.Right, shell.ticks >> 2), left - 8, top + (cursor - first) * ROW_HEIGHT + 3)
        decorate()
    }

    function press(button: Button): void {
        shell.redraw()
        sound.play(button == Button.A ? sounds.confirm : sounds.click)
        if (button == Button.A) {
            const chosen = actions[cursor]
            // The items are listed anew for the next press. If this one starts a game, that needs their heap.
            actions = []
            chosen(1)
        } else if (button == Button.B) {
            if (goBack) goBack()
        } else if (isHorizontal(button as number)) {
            if (adjustable) actions[cursor](stepX(button as number))
        } else cursors[place] = cursor = stepInGrid(cursor, button as number, 1, actions.length)
    }
}
