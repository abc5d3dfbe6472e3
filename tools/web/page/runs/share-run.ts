// A run on its way out of the page, as a link or as a file.
import { formatRecording } from "../../../run/recording-file.ts"
import { recordingOf, type KeptRun } from "../../runs/shelf.ts"
import { download, element } from "../dom.ts"
import { action, rowOf, showNotice } from "../notices.ts"
import { offerLink } from "../share.ts"

/** Many mail programs and servers cut an address that is longer. */
const MOST_LINK_LETTERS = 8000

export function shareRun(kept: KeptRun): void {
    const run = recordingOf(kept)
    const name = `${kept.title.replace(/[,:]/g, "")} - ${kept.score}.run.json`
    const save = (): void => download(name, new Blob([formatRecording(run)], { type: "application/json" }))
    if (kept.link.length <= MOST_LINK_LETTERS) {
        void offerLink("Send this run to a friend", { run }, rowOf(action("Download it instead", save)))()
    } else {
        const words = element("p", {}, "Send it as a file. Your friend drops that on this page.")
        showNotice("share", "This run is too long for a link", words, rowOf(action("Download", save, true)))
    }
}
