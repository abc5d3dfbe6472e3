// The screen on which a player dials a course's four digits, as on a bicycle lock.
namespace pocket.courseEntry {
    const DIGITS = 4

    export function digitsOf(number: number): string {
        return ("" + (course.COURSES + number)).substr(1)
    }

    /** B gives the number that it began with. */
    export function open(first: number, then: (chosen: number) => void): void {
        let number = first
        let place = 0
        shell.show({
            drawStill: () => draw(digitsOf(number), place),
            onPress: button => {
                shell.redraw()
                sound.play(button == Button.A ? sounds.confirm : sounds.click)
                if (button >= Button.A) return then(button == Button.A ? number : first)
                place = (place + DIGITS + stepX(button as number)) % DIGITS
                number = turnDigit(number, place, -stepY(button as number))
            }
        })
    }

    function turnDigit(number: number, place: number, step: number): number {
        let worth = 1
        for (let i = place + 1; i < DIGITS; i++) worth *= 10
        const digit = Math.idiv(number, worth) % 10
        return number + (((digit + step + 10) % 10) - digit) * worth
    }

    function draw(shown: string, place: number): void {
        page.heading("Course")
        for (let i = 0; i < DIGITS; i++) {
            const x = 41 + 26 * i
            const colour = i == place ? Colour.Yellow : Colour.White
            roundBox(x - 11, 38, 22, 26, i == place ? Colour.Yellow : Colour.Blue, Colour.Night)
            canvas.print(shown.charAt(i), x - 6, 44, colour, image.scaledFont(image.font8, 2))
        }
        // An arrow above and below the digit that turns.
        for (let row = 0; row < 4; row++) {
            box(40 + 26 * place - row, 31 + row, 2 * row + 2, 1, Colour.Yellow)
            box(40 + 26 * place - row, 70 - row, 2 * row + 2, 1, Colour.Yellow)
        }
        page.note("The same number gives a friend the same mazes")
        page.hints("ARROWS:DIAL  A:OK  B:BACK")
    }
}
