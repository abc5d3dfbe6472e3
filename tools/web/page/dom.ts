/** An element of index.html. */
export function byId<E extends HTMLElement = HTMLElement>(id: string): E {
    return document.getElementById(id) as E
}

/** A new element. Strings among its content stay text, whatever they hold. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
    tag: Tag,
    properties: Partial<HTMLElementTagNameMap[Tag]>,
    ...content: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
    const made = Object.assign(document.createElement(tag), properties)
    made.append(...content)
    return made
}

let downloadAddress = ""

/** Hands a file to the browser's downloads, which replace whatever a name may not hold. */
export function download(name: string, file: Blob): void {
    URL.revokeObjectURL(downloadAddress)
    downloadAddress = URL.createObjectURL(file)
    element("a", { href: downloadAddress, download: name }).click()
}
