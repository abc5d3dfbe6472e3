namespace pocket.keyboard {
    const COLUMNS = 7
    const KEYS = 28
    const DELETE = 26
    const DONE = 27
    /** A field with room for more letters than this may hold several words. */
    const LONGEST_WORD = 8

    let heading: string
    let typed: string
    let most: number
    let masked: boolean
    let done: (value: string) => void
    /** The key under the cursor. */
    let key: number
    let screen: Screen

    /** Asks for up to `letters` capitals. B rubs one out, or leaves when there is none. */
    export function ask(
        title: string,
        value: string,
        letters: number,
        secret: boolean,
        then: (value: string) => void
    ): void {
        heading = title
        typed = value
        most = letters
        masked = secret
        done = then
        key = value ? DONE : 0
        screen = shell.show({ drawStill, onPress })
    }

    export function isOpen(): boolean {
        return !!screen && shell.isShowing(screen)
    }

    /** A key of a real keyboard: a letter, a digit, " ", "Backspace" or "Enter". Any other does nothing. */
    export function typeKey(name: string): void {
        const letter = name.toUpperCase()
        if (name == "Enter") type(DONE)
        else if (name == "Backspace") type(DELETE)
        // Where no space can go, it is button A.
        else if (name == " " && (most <= LONGEST_WORD || typed.length == most)) type(key)
        else if (letter.length == 1 && " ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789".indexOf(letter) >= 0) {
            typed = (typed + letter).substr(0, most)
            // Button A then confirms what was typed.
            key = DONE
        } else return
        shell.redraw()
        sound.play(sounds.click)
    }

    export function mask(value: string): string {
        return "********".substr(0, value.length)
    }

    function drawStill(): void {
        page.heading(heading)
        roundBox(38, 21, 84, 16, Colour.White, Colour.Black)
        centred((masked ? mask(typed) : typed) + (typed.length < most ? "_" : ""), 25, Colour.White)
        for (let i = 0; i < KEYS; i++) {
            const x = 3 + (i % COLUMNS) * 22
            const y = 43 + Math.idiv(i, COLUMNS) * 16
            const name = i < DELETE ? capital(i) : i == DELETE ? "DEL" : "OK"
            if (i == key) roundBox(x, y, 22, 15, Colour.Yellow, Colour.Blue)
            text(name, x + 11 - 3 * name.length, y + 4, i < DELETE ? Colour.White : Colour.Green)
        }
        page.hints(typed ? "A:PRESS KEY  B:RUB OUT" : "A:PRESS KEY  B:BACK")
    }

    function onPress(button: Button): void {
        shell.redraw()
        sound.play(sounds.click)
        if (button < Button.A) key = stepInGrid(key, button as number, COLUMNS, KEYS)
        else if (button == Button.A) type(key)
        else type(typed ? DELETE : DONE)
    }

    function type(pressed: number): void {
        if (pressed == DONE) done(typed)
        else if (pressed == DELETE) typed = typed.substr(0, typed.length - 1)
        else if (typed.length < most) {
            typed += capital(pressed)
            if (typed.length == most) key = DONE
        }
    }
}
