// The ways from a static site to its source, in the MakeCode editor.
import type { Remix } from "../protocol.ts"
import { byId, element } from "./dom.ts"
import { closeNotice, rowOf, showNotice } from "./notices.ts"

const EDITOR = "https://arcade.makecode.com/"

/** The file comes first. By address the editor asks GitHub for each source file, and a class would pass GitHub's limit. */
function explain({ file, address }: Remix): void {
    const steps = "Download the project. Then open MakeCode, press Import, and choose Import File."
    const download = element("a", { className: "action main", href: file, download: "" }, "Download")
    const editor = element("a", { className: "action", href: EDITOR, target: "_blank" }, "Open MakeCode")
    editor.onclick = () => void setTimeout(() => closeNotice("remix"))
    const content: HTMLElement[] = [element("p", {}, steps), rowOf(download, editor)]
    if (address) {
        const direct = element("a", { href: address, target: "_blank" }, "open it from GitHub")
        content.push(element("p", {}, "Or ", direct, ", which a school can do only about ten times an hour."))
    }
    showNotice("remix", "Make it your own", ...content)
}

export function offerRemix(remix: Remix): void {
    const link = Object.assign(byId<HTMLAnchorElement>("remix"), { hidden: false, href: remix.file })
    link.onclick = event => {
        event.preventDefault()
        explain(remix)
    }
    if (remix.teachersPage) Object.assign(byId("teachers"), { hidden: false, href: remix.teachersPage })
}
