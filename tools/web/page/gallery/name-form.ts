import { MOST_NAME_LETTERS } from "../../names.ts"
import { element } from "../dom.ts"
import { action } from "../notices.ts"

/** A field for a name, a button that takes it, and Cancel. */
export function nameForm(
    name: string,
    words: string,
    take: (name: string) => void,
    cancel: () => void
): HTMLFormElement {
    const field = element("input", {
        value: name,
        ariaLabel: "Name",
        placeholder: "Name",
        maxLength: MOST_NAME_LETTERS
    })
    const submit = element("button", { className: "action main" }, words)
    const back = Object.assign(action("Cancel", cancel), { type: "button" })
    const onsubmit = (event: Event): void => {
        event.preventDefault()
        take(field.value.trim())
    }
    return element("form", { className: "row", onsubmit }, field, submit, back)
}
