// Links in and out: the card that offers one, and those that the page is opened with or that are pasted into it.
import { findFragment, fragmentOf, parseFragment, type Link, type Shared } from "../links.ts"
import { byId, element } from "./dom.ts"
import { isOnItch } from "./itch.ts"
import { action, findNotice, rowOf, showNotice } from "./notices.ts"

const LOCAL_ADVICE =
    "This address works on this computer only. A friend can paste the link into any Pocket Pac page to open it."

const ITCH_ADVICE = "It opens this upload of the game. A friend can also paste it into the game on itch.io."

function pageAddress(): string {
    return location.href.split("#")[0]
}

function isLocal(): boolean {
    return ["", "127.0.0.1", "localhost"].includes(location.hostname)
}

/** itch.io passes no fragment from a game's page to its frame, so a link names the frame, less its cache-busting query. */
export function linkAddress(): string {
    return isOnItch ? location.origin + location.pathname : pageAddress()
}

/** Shows the card. It gives what its Copy button does. */
export function offerLink(heading: string, link: Shared, ...more: Node[]): () => Promise<void> {
    const field = element("input", { readOnly: true, value: linkAddress() + fragmentOf(link), ariaLabel: "Link" })
    field.onfocus = () => field.select()
    const copy = async (): Promise<void> => {
        try {
            await navigator.clipboard.writeText(field.value)
            button.textContent = "Copied"
        } catch {
            // A page on plain HTTP or in a frame may not use the clipboard. It may copy a selection, or the player can.
            field.focus()
            const isCopied = document.execCommand("copy")
            button.textContent = isCopied ? "Copied" : "Now copy it"
            if (isCopied) byId("screen").focus()
        }
    }
    const button = action("Copy link", copy, true)
    const words = isLocal() ? LOCAL_ADVICE : isOnItch && ITCH_ADVICE
    const advice = words ? [element("p", {}, words)] : []
    showNotice("share", heading, rowOf(field, button), ...more, ...advice).dataset.kind = "run" in link ? "run" : "maze"
    return copy
}

export function isOfferingMaze(): boolean {
    return findNotice("share")?.dataset.kind === "maze"
}

/** What the page's address holds. Throws an InputError for a link that cannot be read. */
export function linkInAddress(): Link | undefined {
    return parseFragment(location.hash)
}

/** The player has gone on to something else, which a reload must not replace. */
export function dropLinkFromAddress(): void {
    if (location.hash) history.replaceState(null, "", pageAddress())
}

export function listenForLinks(open: () => void): void {
    addEventListener("hashchange", open)
    addEventListener("paste", ({ clipboardData, target }) => {
        if (target instanceof HTMLInputElement && !target.readOnly) return
        const fragment = findFragment(clipboardData?.getData("text") ?? "")
        if (!fragment) return
        history.replaceState(null, "", pageAddress() + fragment)
        open()
    })
}
