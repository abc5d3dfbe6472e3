// Tells a remixer of a limit that they have passed, on the screen and in the console. The game goes on.
namespace pocket.remix {
    const WARNING_MS = 6000

    let warning: string | undefined
    let shownUntil: number

    /** The screen has room for two lines of 24 letters. */
    export function warn(words: string): void {
        if (warning === undefined) game.onShade(drawWarning)
        if (words != warning) console.log(words)
        warning = words
        shownUntil = control.millis() + WARNING_MS
    }

    function drawWarning(): void {
        if (control.millis() < shownUntil) page.note(warning as string)
    }
}
