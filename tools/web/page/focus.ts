// Who has the keyboard: the game, or a part of the page that has keys of its own.
import { byId } from "./dom.ts"
import { isAsking } from "./question.ts"

const OWN_KEYS = "dialog, [data-own-keys]"

/** It goes by the event's path, since a handler may have taken the target out of the page by now. */
export function hasOwnKeys(event: Event): boolean {
    const isInside = event.composedPath().some(part => part instanceof Element && part.matches(OWN_KEYS))
    // A dialog that loses its focused control leaves the focus on the body.
    return isInside || isBehindDialog()
}

export function isBehindDialog(): boolean {
    return document.querySelector("dialog:modal") !== null
}

/** A small screen shows the studio in the game's place. */
export function isBehindStudio(): boolean {
    return document.body.matches(".studio") && byId("stage").clientWidth <= 1
}

export function isInStudio(): boolean {
    return document.activeElement?.matches("#studio *") ?? false
}

/** After a click, Space and Enter go back to the game, and do not work the same control again. */
export function returnFocusToGame(): void {
    addEventListener("click", event => {
        const isTaken = hasOwnKeys(event) || document.activeElement?.closest(OWN_KEYS)
        const isOnGame = event.target === byId("screen")
        if (!isAsking() && (isOnGame || !isTaken) && !(event.target instanceof HTMLInputElement)) byId("screen").focus()
    })
    // A dialog hands the focus back to the button that opened it. Its event does not bubble.
    const afterDialog = (): void => {
        if (document.activeElement?.closest("header nav")) byId("screen").focus()
    }
    addEventListener("close", afterDialog, { capture: true })
}
