// The question before something is thrown away. It is a card like the others, so it never covers the game.
import { byId, element } from "./dom.ts"
import { action, closeNotice, rowOf, showNotice } from "./notices.ts"

let settle: ((yes: boolean) => void) | undefined

export function isAsking(): boolean {
    return settle !== undefined
}

export function answerQuestion(yes: boolean): void {
    if (!settle) return
    settle(yes)
    settle = undefined
    closeNotice("question")
    byId("screen").focus()
}

/** The focus starts on the safe answer, so a second tap of Space or Enter loses nothing. */
export function ask(heading: string, words: string, no: string, yes: string): Promise<boolean> {
    answerQuestion(false)
    const safe = action(no, () => answerQuestion(false), true)
    const answers = rowOf(
        safe,
        action(yes, () => answerQuestion(true))
    )
    const card = showNotice("question", heading, element("p", {}, words), answers)
    card.setAttribute("role", "alertdialog")
    card.setAttribute("aria-label", `${heading} ${words}`)
    card.addEventListener("close", () => answerQuestion(false))
    safe.focus()
    return new Promise(resolve => (settle = resolve))
}
