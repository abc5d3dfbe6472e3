// Story cards. The game stands still under each until it has been read.
namespace pocket.remix {
    const MOST_CARDS = 8
    const MOST_LETTERS = 500
    const LINES = 6
    /** A card stays for this many ticks whatever is pressed, since the player may have been pressing already. */
    const LEAST_TICKS = 15

    export class Cards {
        /** The first is on view. */
        texts: string[] = []
        /** Its lines that are yet to be read. */
        lines: string[] = []
        shownAt = 0
        /** The remix was holding the game itself, and goes on doing so afterwards. */
        wasHeld = false
        /** What the play screen does with a press at other times. */
        usualPress: (button: Button) => void = nothing

        // Static TypeScript sets fields only in a class that has a constructor.
        constructor() {}
    }

    /** A handler waits until its card has been read. Other code cannot, as it may be what draws the frames. */
    export function say(text: string): void {
        const words = text.substr(0, MOST_LETTERS)
        if (words != text) warn("A card shows at most 500 letters")
        hook(onFrame, drawCard)
        commandInPlay(Each.Game, session => addCard(session, words))
        for (let run = ownRun(); run && !run.isThinking && isWaiting(words); run = ownRun()) pause(20)
    }

    function isWaiting(words: string): boolean {
        const session = sessionInPlay()
        return !!session && !!session.cards && session.cards.texts.indexOf(words) >= 0 && play.isUnderway()
    }

    function addCard(session: Session, words: string): void {
        const cards = session.cards || new Cards()
        if (cards.texts.indexOf(words) >= 0) return
        if (cards.texts.length >= MOST_CARDS) return warn("At most 8 cards can wait to be read")
        if (!hasRoom(session, 2 * words.length, "another card")) return
        if (!session.cards) cards.wasHeld = session.isHeld && session.heldFrames == 0
        cards.texts.push(words)
        session.cards = cards
        keepHeld(session)
    }

    function keepHeld(session: Session): void {
        session.isHeld = true
        session.heldFrames = 0
    }

    function drawCard(): void {
        const session = sessionInPlay()
        if (!session || !session.cards || !play.isOnView()) return
        const cards = session.cards
        const screen = shell.currentScreen()
        keepHeld(session)
        if (screen.onPress != goOn) cards.usualPress = screen.onPress
        screen.onPress = goOn
        if (cards.lines.length == 0) {
            cards.lines = page.wrap(cards.texts[0])
            cards.shownAt = shell.ticks
        }
        const count = Math.min(LINES, cards.lines.length)
        const height = 10 * count + 19
        const top = (HEIGHT - height) >> 1
        roundBox(1, top - 1, WIDTH - 2, height + 2, Colour.Night, Colour.Night)
        roundBox(2, top, WIDTH - 4, height, Colour.Cream, Colour.Night)
        for (let i = 0; i < count; i++) {
            // The remixer's own words are not translated.
            const line = cards.lines[i]
            display.print(line, (WIDTH >> 1) - 3 * line.length, top + 6 + 10 * i, Colour.White, image.font8)
        }
        centredLabel("A:GO ON", WIDTH >> 1, top + height - 9, Colour.Cyan)
    }

    function goOn(button: Button): void {
        const session = sessionInPlay() as Session
        const cards = session.cards as Cards
        if (button < Button.A || shell.ticks - cards.shownAt < LEAST_TICKS || cards.lines.length == 0) return
        sound.play(sounds.click)
        cards.shownAt = shell.ticks
        cards.lines = cards.lines.slice(LINES)
        if (cards.lines.length == 0) cards.texts.shift()
        if (cards.texts.length > 0) return
        session.cards = undefined
        shell.currentScreen().onPress = cards.usualPress
        if (!cards.wasHeld) release(session)
    }
}
