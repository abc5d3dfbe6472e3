namespace pocket.question {
    /** Asks before something is thrown away. The cursor starts on the safe answer, so a double tap loses nothing. */
    export function ask(title: string, yes: Action, no: Action): void {
        const list = (): void => {
            menu.item("No, keep it", no)
            menu.item("Yes", yes)
            page.note("This cannot be undone")
        }
        menu.openAtTop(title, list, no)
    }
}
