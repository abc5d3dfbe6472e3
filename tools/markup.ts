// HTML in which a user's words stay text.
import { escapeUTF8 } from "entities"

export class Markup {
    constructor(readonly text: string) {}
}

type Content = string | number | Markup | undefined | Content[]

function textOf(content: Content): string {
    if (content instanceof Markup) return content.text
    if (Array.isArray(content)) return content.map(textOf).join("")
    return escapeUTF8(String(content ?? ""))
}

/** A template whose values are escaped, but for those that are markup themselves. */
export function html(parts: TemplateStringsArray, ...values: Content[]): Markup {
    return new Markup(String.raw({ raw: parts }, ...values.map(textOf)))
}
