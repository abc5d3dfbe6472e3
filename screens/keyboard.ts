namespace pocket.keyboard {
    const COLUMNS = 7
    const KEYS = 28
    const DELETE = 26
    const DONE = 27

    /** Asks for up to `most` capitals. B rubs one out, or leaves when there is none. */
    export function ask(
        title: string,
        value: string,
        most: number,
        masked: boolean,
        done: (value: string) => void
    ): void {
        let key = value.length > 0 ? DONE : 0
        shell.show(
            () => {
                page.heading(title)
                frame(44, 21, 72, 16, Colour.White, Colour.Black)
                centred(mask(value, masked) + (value.length < most ? "_" : ""), 25, Colour.White)
                for (let i = 0; i < KEYS; i++) {
                    const x = 3 + (i % COLUMNS) * 22
                    const y = 43 + Math.idiv(i, COLUMNS) * 16
                    const name = i < DELETE ? String.fromCharCode(65 + i) : i == DELETE ? "DEL" : "OK"
                    if (i == key) frame(x, y, 22, 15, Colour.Yellow, Colour.Blue)
                    text(name, x + 11 - 3 * name.length, y + 4, i < DELETE ? Colour.White : Colour.Green)
                }
                page.hints(value.length > 0 ? "A:PRESS KEY  B:RUB OUT" : "A:PRESS KEY  B:BACK")
            },
            button => {
                shell.redraw()
                sound.play(Sound.Click)
                if (button < Button.A) {
                    const column = (key + COLUMNS + stepX(button as number)) % COLUMNS
                    key = (key - (key % COLUMNS) + column + KEYS + COLUMNS * stepY(button as number)) % KEYS
                    return
                }
                const pressed = button == Button.A ? key : value.length > 0 ? DELETE : DONE
                if (pressed == DONE) done(value)
                else if (pressed == DELETE) value = value.substr(0, value.length - 1)
                else if (value.length < most) {
                    value += String.fromCharCode(65 + key)
                    if (value.length == most) key = DONE
                }
            },
            showBackdrop,
            nothing
        )
    }

    export function mask(value: string, masked: boolean): string {
        return masked ? "********".substr(0, value.length) : value
    }
}
