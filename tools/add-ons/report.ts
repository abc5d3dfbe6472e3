// How an add-on tells the command line what has happened. tools/run/add-on.ts reads the lines.
namespace pocket.addOn {
    /** The mark sets the line apart from what the program itself prints. */
    export function report(line: string): void {
        console.log("pocket-pac: " + line)
    }

    // This comes before main.ts, which may open a dialog in its first line.
    if (settings.exists("run-answers-dialogs")) host.answerDialogs()
}
