// What every screen but play shares: the heading, the line of button hints, and text that wraps and scrolls.
namespace pocket.page {
    const LINES = 9
    const COLUMNS = 24

    /** Says what the buttons do, in at most 26 capitals. */
    export function hints(words: string): void {
        box(0, 111, WIDTH, 9, Colour.Night)
        centredLabel(words, WIDTH >> 1, 113, Colour.Cyan)
    }

    export function heading(title: string): void {
        roundBox(0, 0, WIDTH, 16, Colour.Blue, Colour.Night)
        for (let x = 6; x < 74 - halfWidth(title); x += 6) {
            box(x, 7, 2, 2, Colour.Cream)
            box(WIDTH - 2 - x, 7, 2, 2, Colour.Cream)
        }
        centred(title, 4, Colour.Yellow)
    }

    /** Shows how much of a list is in view, if not all of it is. */
    export function scrollBar(first: number, shown: number, count: number): void {
        targets.noteScroll(first, shown, count)
        if (count <= shown) return
        box(156, 19, 2, 89, Colour.Plum)
        box(156, 19 + Math.idiv(88 * first, count), 2, Math.idiv(88 * shown, count) + 1, Colour.Cyan)
    }

    /** Breaks text into lines at spaces. */
    export function wrap(words: string): string[] {
        const lines: string[] = []
        let start = 0
        let space = -1
        for (let i = 0; i <= words.length; i++) {
            const letter = i < words.length ? words.charAt(i) : "\n"
            if (letter == " ") space = i
            if (letter == "\n") space = i
            else if (i - start < COLUMNS) continue
            // A word that is longer than a line goes on in the next.
            const end = space < start ? i : space
            lines.push(words.substr(start, end - start))
            start = end == space ? end + 1 : end
        }
        return lines
    }

    /** Up to two lines of help in a box, above the hints. */
    export function note(words: string): void {
        noteAt(87, Colour.Plum, words)
    }

    export function noteAt(top: number, outline: Colour, words: string): void {
        roundBox(4, top, 152, 23, outline, Colour.Black)
        let y = top + 3
        for (const line of wrap(words)) {
            centred(line, y, Colour.Cream)
            y += 9
        }
    }

    /** A page of text, which scrolls if it is long. A line that ends in a colon is a heading. */
    export function open(title: string, words: string, back: Action): void {
        const lines = wrap(inOwnWords(words))
        const last = Math.max(0, lines.length - LINES)
        let first = 0
        const drawStill = (): void => {
            heading(title)
            for (let i = Math.min(LINES, lines.length) - 1; i >= 0; i--) {
                const line = lines[first + i]
                text(line, 6, 20 + 10 * i, line.charAt(line.length - 1) == ":" ? Colour.Yellow : Colour.White)
            }
            scrollBar(first, LINES, lines.length)
            hints(last > 0 ? "UP/DOWN:SCROLL  B:BACK" : "B:BACK")
        }
        const onPress = (button: Button): void => {
            if (button >= Button.A) return back()
            first = Math.clamp(0, last, first + stepY(button as number))
            shell.redraw()
        }
        shell.show(drawStill, onPress)
    }
}
