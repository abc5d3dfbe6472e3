// The hints, such as "B:BACK", in the web player: they name the keys that the player has, and they can be clicked.
namespace pocket.host {
    /** As many letters as fit across the screen. */
    const MOST_LETTERS = 26
    const MOST_REMEMBERED = 12
    const LETTER_WIDTH = 6
    const LETTER_HEIGHT = 5
    /** The letters are small, so a click this far from them counts. */
    const REACH = 3

    /** A hint as the game wrote it, and where it was printed. */
    interface Hint {
        words: string
        x: number
        y: number
        colour: Colour
        screen: Screen
    }

    let nameOfA: string
    let nameOfB: string
    /** What `inOwnWords` was before the names came into it. */
    let translate: (words: string) => string
    /** The latest is first. */
    let hints: Hint[]

    /** Gives A and B other names in the hints. A keyboard's are "ENTER" and "ESC". */
    export function nameButtons(a: string, b: string): void {
        nameOfA = a
        nameOfB = b
        hints = hints || []
        onLabel = noteHint
        keepButtonNames()
        shell.redraw()
    }

    /** A remix's `setWords` may take the hook at any time. This puts the names back, on top of the remix's words. */
    export function keepButtonNames(): void {
        if (!nameOfA || inOwnWords == withButtonNames) return
        translate = inOwnWords
        inOwnWords = withButtonNames
        shell.redraw()
    }

    export function hintsNameKeys(): boolean {
        return nameOfA == "ENTER"
    }

    function isHint(words: string): boolean {
        const spaced = " " + words
        const namesButton = [" A:", " B:", " AB:", " PRESS A", "/RIGHT:"].some(mark => spaced.indexOf(mark) >= 0)
        return namesButton && words == words.toUpperCase()
    }

    /** The keys for A and B that this hint should name. In play, Enter is B. */
    function namesFor(words: string): string[] {
        if (!hintsNameKeys()) return [nameOfA, nameOfB]
        return words.indexOf("B:PAUSE") >= 0 ? ["SPACE", "P"] : [nameOfA, nameOfB]
    }

    function withButtonNames(words: string): string {
        if (!isHint(words)) return translate(words)
        const hasKeys = hintsNameKeys()
        // Enter does not press the key under the cursor: it ends the typing.
        const english = hasKeys ? words.replace("A:PRESS KEY", "A:DONE") : words
        if (words.indexOf(":") < 0) {
            if (words.indexOf("PRESS ANY") >= 0) return translate(words)
            return translate(english.replace("PRESS A", hasKeys ? "ANY KEY" : "PRESS " + nameOfA))
        }
        const [a, b] = namesFor(words)
        const rename = (word: string): string => {
            if (word.indexOf("A:") == 0) return a + word.substr(1)
            if (word.indexOf("B:") == 0) return b + word.substr(1)
            if (word.indexOf("AB:") == 0) return (hasKeys ? b : a + b) + word.substr(2)
            return word
        }
        return shorten(translate(english).split(" ").map(rename), a)
    }

    /** Joins the words. If they are too long it closes the gaps, and then leaves out what is said of the arrows. */
    function shorten(words: string[], a: string): string {
        if (words.join(" ").length > MOST_LETTERS) words = words.filter(word => word != "")
        const isForA = words.map(word => word.indexOf(a + ":") == 0)
        if (words.join(" ").length > MOST_LETTERS) words = words.slice(Math.max(0, isForA.indexOf(true)))
        return words.join(" ")
    }

    function noteHint(words: string, x: number, y: number, colour: Colour): void {
        if (!isHint(words)) return
        hints = hints.filter(hint => hint.x != x || hint.y != y).slice(0, MOST_REMEMBERED)
        hints.unshift({ words, x, y, colour, screen: shell.currentScreen() })
    }

    /** Nothing says when a hint is drawn over, so this looks for its letters in the picture. */
    function isOnView(hint: Hint, shown: string): boolean {
        const letters = image.create(LETTER_WIDTH * shown.length, LETTER_HEIGHT)
        letters.print(shown, 0, 0, Colour.White, image.font5)
        for (let x = Math.max(0, -hint.x); x < Math.min(letters.width, WIDTH - hint.x); x++) {
            for (let y = 0; y < LETTER_HEIGHT; y++) {
                const isInk = display.getPixel(hint.x + x, hint.y + y) == hint.colour
                if (isInk != letters.getPixel(x, y) > 0) return false
            }
        }
        return true
    }

    /** The button that the hint at this place names, or -1. */
    export function hintAt(x: number, y: number): number {
        for (const hint of hints || []) {
            const shown = inOwnWords(hint.words)
            if (y < hint.y - REACH || y >= hint.y + LETTER_HEIGHT + REACH) continue
            if (x < hint.x - REACH || x >= hint.x + LETTER_WIDTH * shown.length + REACH) continue
            if (isOnView(hint, shown)) return buttonAt(hint.words, shown, Math.idiv(x - hint.x, LETTER_WIDTH))
        }
        return -1
    }

    /** Each button's part of a hint runs from its name to the next name. */
    function buttonAt(words: string, shown: string, letter: number): number {
        if (words.indexOf("AB:") == 0) return Button.B
        const [a, b] = namesFor(words)
        // In the order of Button.
        const names = ["UP/", "LEFT/", "/DOWN", "/RIGHT", a + ":", b + ":"]
        let found = -1
        let foundAt = -1
        names.forEach((name, button) => {
            const at = button < Button.A ? shown.indexOf(name) : (" " + shown).indexOf(" " + name)
            if (at <= foundAt || at > letter) return
            found = button
            foundAt = at
        })
        return found
    }

    /** The button that goes on from this screen, by its hint. */
    export function buttonToGoOn(): number {
        const hint = (hints || [])[0]
        if (!hint || !shell.isShowing(hint.screen)) return Button.A
        return hint.words == "B:BACK" ? Button.B : Button.A
    }
}
