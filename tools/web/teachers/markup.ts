// HTML in which a project's words stay text.

export class Markup {
    constructor(readonly text: string) {}
}

type Content = string | number | Markup | undefined | Content[]

function textOf(content: Content): string {
    if (content instanceof Markup) return content.text
    if (Array.isArray(content)) return content.map(textOf).join("")
    return String(content ?? "").replace(/[&<>"']/g, mark => `&#${mark.charCodeAt(0)};`)
}

/** A template whose values are escaped, but for those that are markup themselves. */
export function html(parts: TemplateStringsArray, ...values: Content[]): Markup {
    return new Markup(String.raw({ raw: parts }, ...values.map(textOf)))
}
