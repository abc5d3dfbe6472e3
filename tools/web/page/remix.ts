// The way from a static site to its source, in the MakeCode editor.
import type { Remix } from "../protocol.ts"
import { byId, element } from "./dom.ts"
import { closeNotice, rowOf, showNotice } from "./notices.ts"

const EDITOR = "https://arcade.makecode.com/"

function explain(file: string): void {
    const steps = "Download the project. Then open MakeCode, press Import, and choose Import File."
    const download = element("a", { className: "action main", href: file, download: "" }, "Download")
    const editor = element("a", { className: "action", href: EDITOR, target: "_blank" }, "Open MakeCode")
    editor.onclick = () => void setTimeout(() => closeNotice("remix"))
    showNotice("remix", "Make it your own", element("p", {}, steps), rowOf(download, editor))
}

export function offerRemix(remix: Remix): void {
    const link = byId<HTMLAnchorElement>("remix")
    link.hidden = false
    if ("address" in remix) link.href = remix.address
    else {
        link.href = remix.file
        link.onclick = event => {
            event.preventDefault()
            explain(remix.file)
        }
    }
}
