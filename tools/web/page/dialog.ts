// A dialog over the page, with a heading and a way to close it.
import { element } from "./dom.ts"

export function closeDialog(): void {
    document.querySelector<HTMLDialogElement>("dialog[open]")?.close()
}

/** It takes the place of any other, and leaves the page when it is closed. */
export function openDialog(id: string, heading: string, ...content: Node[]): HTMLDialogElement {
    const close = element("button", { className: "close", ariaLabel: "Close", onclick: () => dialog.close() }, "×")
    const dialog = element(
        "dialog",
        { id, className: "page-dialog", ariaLabel: heading },
        element("h2", {}, heading),
        ...content,
        close
    )
    dialog.addEventListener("close", () => dialog.remove())
    closeDialog()
    document.body.append(dialog)
    dialog.showModal()
    return dialog
}
