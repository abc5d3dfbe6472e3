namespace pocket.keyboard {
    const KEY_WIDTH = 22
    const KEY_HEIGHT = 16
    const KEYS_TOP = 43
    const DIGITS = "0123456789"
    /** A field with room for more letters than this may hold several words. */
    const LONGEST_WORD = 8

    let heading: string
    let typed: string
    /** What the next letter is added to. It is empty while `typed` is only a suggestion. */
    let kept: string
    let most: number
    let masked: boolean
    let done: (value: string) => void
    /** What the keys type. DEL and OK come after them. */
    let keys: string
    let deleteKey: number
    let doneKey: number
    let columns: number
    /** The key under the cursor. */
    let key: number
    let screen: Screen

    /** Asks for up to `letters` capitals. Typing replaces `value`. B rubs a letter out, or leaves when there is none. */
    export function ask(
        title: string,
        value: string,
        letters: number,
        secret: boolean,
        then: (value: string) => void
    ): void {
        heading = title
        typed = value
        kept = ""
        most = letters
        masked = secret
        done = then
        layOut("ABCDEFGHIJKLMNOPQRSTUVWXYZ", 7)
        key = value ? doneKey : 0
        screen = shell.show(drawStill, onPress)
    }

    /** The same for up to `count` digits, which leave room for a note. */
    export function askDigits(title: string, count: number, note: string, then: (value: string) => void): void {
        ask(title, "", count, false, then)
        layOut(DIGITS, 6)
        screen.drawStill = () => {
            drawStill()
            page.note(note)
        }
    }

    function layOut(characters: string, across: number): void {
        keys = characters
        deleteKey = characters.length
        doneKey = deleteKey + 1
        columns = across
    }

    export function isOpen(): boolean {
        return !!screen && shell.isShowing(screen)
    }

    /** A key of a real keyboard: a letter, a digit, " ", "Backspace" or "Enter". Any other does nothing. */
    export function typeKey(name: string): void {
        const letter = name.toUpperCase()
        const allowed = keys == DIGITS ? DIGITS : " " + keys + DIGITS
        if (name == "Enter") type(doneKey)
        else if (name == "Backspace") type(deleteKey)
        // Where no space can go, it is button A.
        else if (name == " " && (most <= LONGEST_WORD || typed.length == most)) type(key)
        else if (letter.length == 1 && allowed.indexOf(letter) >= 0) {
            typed = kept = (kept + letter).substr(0, most)
            // Button A then confirms what was typed.
            key = doneKey
        } else return
        shell.redraw()
        sound.play(sounds.click)
    }

    /** For a mouse or a finger: moves the cursor to the key at this place. Gives false if there is none. */
    export function pointAt(x: number, y: number): boolean {
        const column = Math.floor((x - ((WIDTH - columns * KEY_WIDTH) >> 1)) / KEY_WIDTH)
        const pointed = Math.floor((y - KEYS_TOP) / KEY_HEIGHT) * columns + column
        if (column < 0 || column >= columns || pointed < 0 || pointed > doneKey) return false
        key = pointed
        shell.redraw()
        return true
    }

    export function mask(value: string): string {
        return "********".substr(0, value.length)
    }

    function drawStill(): void {
        page.heading(heading)
        roundBox(38, 21, 84, 16, Colour.White, Colour.Black)
        // A suggestion is grey, like the placeholder of a web page's field.
        centred(
            (masked ? mask(typed) : typed) + (typed.length < most ? "_" : ""),
            25,
            kept ? Colour.White : Colour.Grey
        )
        const left = (WIDTH - columns * KEY_WIDTH) >> 1
        for (let i = 0; i <= doneKey; i++) {
            const x = left + (i % columns) * KEY_WIDTH
            const y = KEYS_TOP + Math.idiv(i, columns) * KEY_HEIGHT
            const name = i < deleteKey ? keys.charAt(i) : i == deleteKey ? "DEL" : "OK"
            if (i == key) roundBox(x, y, KEY_WIDTH, 15, Colour.Yellow, Colour.Blue)
            text(name, x + 11 - 3 * name.length, y + 4, i < deleteKey ? Colour.White : Colour.Green)
        }
        page.hints(typed ? "A:PRESS KEY  B:RUB OUT" : "A:PRESS KEY  B:BACK")
    }

    function onPress(button: Button): void {
        shell.redraw()
        sound.play(sounds.click)
        if (button < Button.A) key = stepInGrid(key, button as number, columns, doneKey + 1)
        else if (button == Button.A) type(key)
        else type(typed ? deleteKey : doneKey)
    }

    function type(pressed: number): void {
        if (pressed == doneKey) done(typed)
        else if (pressed == deleteKey) typed = kept = typed.substr(0, typed.length - 1)
        else if (kept.length < most) {
            typed = kept = kept + keys.charAt(pressed)
            if (typed.length == most) key = doneKey
        }
    }
}
